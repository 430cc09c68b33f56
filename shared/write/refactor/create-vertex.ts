import type { LoadedStory } from '../../formats/load-story';
import type { Texts } from '../texts';
import type { Created } from './results';

export function createVertex({ main }: Texts, loaded: LoadedStory, name: string): Created {
  if (loaded.format !== 'pipe') return { refused: 'Only pipe text can be added to yet.' };
  const insert = `\n${name}|| `;
  const end = main.trimEnd().length;
  return { edits: { main: [{ from: end, to: end, insert }] }, cursor: end + insert.length };
}

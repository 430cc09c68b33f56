import type { LoadedStory } from '../../formats/load-story';
import type { Texts } from '../texts';
import type { Renamed } from './results';

export function renameVertex(
  _texts: Texts,
  loaded: LoadedStory,
  from: string,
  to: string,
): Renamed {
  return { refused: `${from} cannot be renamed ${to} in a ${loaded.format} story yet.` };
}

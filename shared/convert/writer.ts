import type { LoadedStory } from '../formats/load-story';
import type { Story, Vertex } from '../story/story';

/** A page as the player reads it. */
export interface Wording {
  readonly text: string;
  readonly labels: readonly string[];
}

export interface Written {
  /** Of no use unless nothing is refused. */
  readonly text: string;
  readonly refused: readonly string[];
  /** What the author should know about the result. */
  readonly notes?: readonly string[];
  /** Pages that the format words its own way, by name. All else must read back as it was. */
  readonly reworded?: ReadonlyMap<string, Wording>;
  readonly heading?: Pick<Story, 'author' | 'description'>;
}

export type Writer = (loaded: LoadedStory) => Written;

/** The names that the links lead to. A broken link keeps the name that it was given. */
export function targetsOf(story: Story, { adjacent }: Readonly<Vertex>): string[] {
  return adjacent.map(({ to, target }) => story.byId[to]?.name ?? target ?? '');
}

/** A text without the spaces and extra blank lines that play never shows. */
export function visibleText(text: string): string {
  const lines = text.split('\n').map((line) => line.trimEnd());
  return lines.filter((line, at) => line !== '' || lines[at - 1] !== '').join('\n');
}

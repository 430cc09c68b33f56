import type { LoadedStory } from '../../formats/load-story';
import { choicesOf } from '../../story/labels';
import type { Vertex } from '../../story/story';
import { letterAt } from '../../util/text/prose';
import { mismatchAt, needsOption, optionsAt } from '../option-mismatches';

export interface ForkOption {
  readonly letter: string;
  /** `null` for a link that the text does not offer. */
  readonly label: string | null;
  /** `null` for an option that has no link. */
  readonly target: string | null;
}

/** A vertex with several choices. Only a reader can tell whether each label fits its target. */
export interface Fork {
  readonly vertex: string;
  readonly line: number | null;
  readonly matches: boolean;
  readonly options: readonly ForkOption[];
}

function pairUp(vertex: Readonly<Vertex>): Pick<Fork, 'matches' | 'options'> {
  const choices = choicesOf(vertex);
  const written = optionsAt(vertex, choices.length).flat();
  const labels = new Map(written.map(({ letter, label }) => [letter, label]));
  const linked = choices.map(({ link, position, label }): ForkOption => {
    const letter = letterAt(position) ?? String(position + 1);
    const isOffered = labels.delete(letter) || link.label !== null;
    return { letter, label: isOffered ? label : null, target: link.target ?? 'the end' };
  });
  const spare = [...labels].map(([letter, label]) => ({ letter, label, target: null }));
  const isLettered = written.length > 0 || !choices.some((c) => needsOption(c.link, c.position));
  return { matches: isLettered && mismatchAt(vertex) === null, options: [...linked, ...spare] };
}

/** Every vertex with two or more choices, and any other whose options do not match its links. */
export function forksOf({ story, draft }: LoadedStory): Fork[] {
  return story.byId.flatMap((vertex) => {
    const choices = vertex.adjacent.filter(({ verb }) => verb === null).length;
    if (choices < 2 && (story.controls !== 'choices' || mismatchAt(vertex) === null)) return [];
    const { name } = vertex;
    return { vertex: name, line: draft.locate([name]).line ?? null, ...pairUp(vertex) };
  });
}

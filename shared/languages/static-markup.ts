import { choicesOf } from '../story/labels';
import type { Story, Vertex } from '../story/story';
import type { TwineDialect } from '../story/twine';
import { cleanName } from '../util/text/clean';
import type { MarkupPart } from '../util/text/markup';
import { linesOfSource, wordsOf } from './twine/page';
import { blocksOf } from './twine/paragraphs';

// A Twine story with no macros needs no `ScriptEngine`, but its vertices keep their markup in
// `source`. The rest of Wayfork reads that markup only through these functions.

/** A vertex's styled text, with its links in their sentences. `null` if it has no markup. */
export function markupOf({ twine }: Story, vertex: Readonly<Vertex>): MarkupPart[] | null {
  if (!twine || vertex.source === undefined) return null;
  const choices = choicesOf(vertex);
  const isTakenAsTyped = (target: string, isBare: boolean): boolean =>
    isBare && choices.some(({ label }) => label === cleanName(target));
  const { all } = linesOfSource(vertex.source, twine.dialect, isTakenAsTyped);
  // A link to a missing passage is not a choice, so it is shown as plain words.
  const positions = new Map(choices.map(({ index, position }) => [index, position]));
  for (const { runs } of all) for (const run of runs) run.link = positions.get(run.link) ?? -1;
  return blocksOf(all, true);
}

/** The plain words of a vertex's markup, if it has any. */
export function wordsOfMarkup({ twine }: Story, { source }: Readonly<Vertex>): string | undefined {
  return twine && source !== undefined ? wordsOf(linesOfSource(source, twine.dialect)) : undefined;
}

/** A link's label without its markup. */
export function plainLabel(label: string, dialect: TwineDialect): string {
  return linesOfSource(`[[${label}->?]]`, dialect).labels[0] ?? cleanName(label);
}

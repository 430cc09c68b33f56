import type { LoadedStory } from '../formats/load-story';
import { languageOf } from '../languages/languages';
import { cleanName } from '../util/text/clean';

/** The fields that a player reads. Names, verbs, conditions and effects are not prose. */
const PROSE_FIELDS = new Set(['text', 'short', 'label', 'locked', 'say', 'description']);
/** A picture, a counter's value and a choice's letter, as in `![A map](map.png)`, `{gold}` and `a)`. */
const NOT_WORDS = /!\[[^[\]]*\]\([^()]*\)|\{\w+\}|(?<!\S)\(?[a-z]\)/g;
/** Chinese and Japanese have no spaces, and are counted by the character. */
const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}'’-])*/gu;

export interface WordCounts {
  readonly total: number;
  /** One count for each of the `Outline`'s vertices, in the same order. */
  readonly byVertex: Uint32Array;
}

function wordsIn(value: unknown, key = 'text'): number {
  if (typeof value === 'string')
    return PROSE_FIELDS.has(key) ? (value.replace(NOT_WORDS, ' ').match(WORD)?.length ?? 0) : 0;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.entries(value).reduce((sum, [field, each]) => sum + wordsIn(each, field), 0);
}

export function wordCountsOf({ story, draft }: LoadedStory, names: readonly string[]): WordCounts {
  // A Twine passage's text already holds the labels of its links.
  const counts = new Map(
    draft.vertices.map(({ name, fields }) => [name, wordsIn(story.twine ? fields.text : fields)]),
  );
  const scripted = story.script && languageOf(story.script).proseOf?.(story.script.program);
  for (const [name, prose] of scripted ?? []) counts.set(cleanName(name), wordsIn(prose));
  const byVertex = Uint32Array.from(names, (name) => counts.get(name) ?? 0);
  const elsewhere = wordsIn([draft.items, draft.settings.actions, draft.settings.everyTurn]);
  return { total: byVertex.reduce((sum, count) => sum + count, elsewhere), byVertex };
}

// Advice for an author who has made up a field: how to write in Wayfork what they seem to mean.

import { ruleName } from '../../story/rules/lexer';
import type { DraftPath } from '../../story/draft';
import { fieldAt } from '../../story/fields';
import { nearest } from '../../util/text/nearest';
import { clip, listOf, quoted, spokenName } from '../../util/text/prose';

/** The author's own names, to be used in an example. */
interface ExampleNames {
  /** The vertex that has the field. */
  readonly here: string;
  /** The name in the field's value, if it has one. */
  readonly given: string | undefined;
}

const json = (text: string): string => JSON.stringify(text);
const has = ({ given = 'key' }: ExampleNames): string => json(`has ${ruleName(given)}`);
const link = (to: string, test: string): string => `{ "to": ${json(to)}, "if": ${test} }`;
const swept = ({ here }: ExampleNames): string => json(`clean ${ruleName(here)}`);

export const LINK_WORDS =
  /\b(next|choices?|options?|links?|exits?|neighbou?rs?|children|edges|paths?|goto)\b/;
const CONDITION = /\b(requir|need|lock|key|condition|prereq|if\b|when\b|unless)/;

/** Each row is a pattern for a made-up name, the real field, and advice. The first match wins. */
const MEANINGS: readonly (readonly [RegExp, field: string, (names: ExampleNames) => string])[] = [
  [
    /\b(clean|swept|sweep|dirty|dust)\w*\b.*\b(text|desc\w*|message)\b|\b(text|desc\w*|message)\b.*\b(clean|swept|sweep|dirty)/,
    'details',
    (names) =>
      `For text that sweeping brings out, write "details": [{ "if": ${swept(names)}, "text": "…" }].`,
  ],
  [
    /\b(hidden|secret|reveal|unlock|clean|swept|sweep)/,
    'adjacent',
    (names) =>
      `For a way that opens later, as after sweeping, put ${link(names.given ?? 'NAME', swept(names))} in "adjacent".`,
  ],
  [CONDITION, 'if', (names) => `Write a condition, as in "if": ${has(names)}.`],
  [
    CONDITION,
    'adjacent',
    (names) =>
      `A condition goes on each link that leads here: put ${link(names.here, has(names))} in its "adjacent".`,
  ],
  [
    /\b(gives?|rewards?|grants?|effects?|sets?|consumes?|removes?|on (enter|entry|visit))\b/,
    'do',
    () => 'Write effects, as in "do": ["give rope", "remove key", "set found"].',
  ],
  [
    /\b(score|points|gold|money|coins|cost|price|health|heal)\b/,
    'do',
    () => 'Change a counter with an effect, as in "do": ["score += 1"].',
  ],
  [
    LINK_WORDS,
    'adjacent',
    () => 'List where it leads, as in "adjacent": ["HALL", { "to": "YARD", "label": "Go out" }].',
  ],
  [
    /^(north|south|east|west|up|down)$/,
    'adjacent',
    ({ given = 'NAME' }) =>
      `For a passage, put { "verb": "north", "to": ${json(given)} } in "adjacent", with its direction.`,
  ],
  [/\b(next|target|goto|dest\w*)\b/, 'to', () => 'Say where it leads with "to".'],
  [
    /\b(win|won|victory|lose|lost|dead|death|end|final|terminal|game over)\b/,
    'ending',
    () => 'To end the game here, write "ending": "win" or "ending": "lose".',
  ],
  [
    /\b(objects?|inventory|things?|loot|contains|broom|pickups?)\b/,
    'items',
    () => 'List what lies here, as in "items": ["broom"].',
  ],
  [
    /\b(enemy|enemies|boss|foe|creature)\b/,
    'monster',
    () => 'Write "monster": { "name": "rat", "hp": 3, "damage": [1, 2] }.',
  ],
  [/^(name|title|heading)$/, 'short', () => 'Give it a title with "short".'],
  [/^(text|desc\w*|message|body|prompt|story)$/, 'label', () => 'Its words go in "label".'],
  [/^(text|desc\w*|message|response)$/, 'say', () => 'Its words go in "say".'],
  [/^(desc\w*|message|body|prompt|story|content)$/, 'text', () => 'Its words go in "text".'],
];

/**
 * Names that other systems have for a field, each with the real field and advice. These are tried before a name is
 * taken for a typo, since "contains" is spelt much like "container" but means "items".
 */
const OTHER_NAMES: readonly (readonly [RegExp, field: string, advice: string])[] = [
  [
    /^(is )?(openable|opened|closed|closable|shut)$/,
    'open',
    'Write "open": false for a thing that starts closed, or "open": true.',
  ],
  [/^(contains|contents|holds|inside)$/, 'items', 'List them in "items", as in "items": ["key"].'],
  [
    /^(is )?(switchable|switch|switched on|device|off)$/,
    'on',
    'Write "on": false for a thing that starts switched off, or "on": true.',
  ],
  [/^(is )?(lockable|lock|unlocked)$/, 'key', 'Write "locked": true or false, and name its "key".'],
  [
    /^(is )?(lit|light source|lights)$/,
    'light',
    'Write "light": true, with "on": false if it has a switch.',
  ],
  [/^(is )?surface$/, 'supporter', 'Write "supporter": true.'],
  [/^door$/, 'through', 'Name the door with "through".'],
  [/^(is )?door$/, 'container', 'An item is a door once a link names it, as in "through": "door".'],
  [/^(path|patrol|walks?)$/, 'route', 'List the places in "route".'],
  [/^((each|on|per) ?turn|daemons?|timers?)$/, 'everyTurn', 'List those rules in "everyTurn".'],
  [/^then$/, 'do', 'Its effects go in "do".'],
  [
    /^(else|otherwise)$/,
    'do',
    'Write another entry, with the opposite condition, as in "if": "not (has key)".',
  ],
];

/** The places that hold fields, used to advise on a real field that is in the wrong place. */
const HOMES: readonly (readonly [path: readonly string[], words: string])[] = [
  [['V'], 'a page'],
  [['V', 'adjacent'], 'a link in "adjacent"'],
  [['V', 'actions'], 'an entry of "actions"'],
  [['V', 'monster'], '"monster"'],
  [['$story'], '"$story"'],
  [['$story', 'hero'], '"hero" in "$story"'],
  [['$items', 'item'], 'an entry of "$items"'],
  [['$counters', 'counter'], 'an entry of "$counters"'],
];

function nameIn(value: unknown): string | undefined {
  const last: unknown = Array.isArray(value) ? value.at(-1) : value;
  return typeof last === 'string' && last.trim() !== '' ? clip(last, 40) : undefined;
}

export function wordsOfField(key: string): string {
  return spokenName(key.slice(0, 100).replaceAll('-', ' '));
}

/** Advice on the unknown field `key`, found in the object at `path`, which may hold only `fields`. */
export function adviceOn(
  key: string,
  value: unknown,
  path: DraftPath,
  fields: readonly string[],
): string | { readonly near: string } {
  const words = wordsOfField(key);
  const other = OTHER_NAMES.find(([name, field]) => fields.includes(field) && name.test(words));
  if (other) return other[2];
  const meant = MEANINGS.find(([pattern, field]) => fields.includes(field) && pattern.test(words));
  const near = nearest(key, fields);
  // "next" is one letter from "text", but is not a typo for it.
  if (near !== null && words !== 'next') return { near };
  const owner = String(path[0]);
  const here = owner.startsWith('$') ? 'NAME' : clip(owner, 40);
  if (meant) return meant[2]({ here, given: nameIn(value) });
  const home = HOMES.find(([place]) => fieldAt(place)?.fields.has(key));
  // An empty path is the top of a Twine story's StoryWayfork, which has none of those places.
  if (home && path.length > 0) return `It belongs in ${home[1]}.`;
  const known = listOf(fields.map(quoted), 'and');
  return `The fields here are ${known}. A note of your own can go after //.`;
}

import type { TweeCopy } from '../../story/draft';
import { listOf, quoted, someOf } from '../../util/text/prose';
import { endOfLastLine } from '../format';
import { escapeBody, escapeName, HEADER_MARK } from '../twee/passages';
import type { PublishedStory, StoredPassage } from './stories-in-page';

const MOST_NAMED = 5;
const LINE_END = /[\n\r\v\x85\u2028\u2029]/g;
const OUTER_SPACES = /^\s+|(?<!\s)\s+$/g;

/** Each row is a test for something that Twee cannot hold exactly, and the start of a note about it. */
const LIMITS_OF_TWEE: readonly (readonly [(passage: StoredPassage) => boolean, string])[] = [
  [
    ({ body }) => endOfLastLine(body) < body.length,
    'Twee ignores the blank lines at the end of a passage, as in',
  ],
  [
    ({ body }) => escapeBody(body) !== body,
    'A line that starts with "::" has a backslash put before it, which some tools will show, in',
  ],
  [
    ({ name }) => name !== name.trim(),
    'Spaces round a name are written after a backslash, which some tools will misread, in',
  ],
];

function blockOf({ name, tags, metadata, body }: StoredPassage): string {
  const header = [
    HEADER_MARK,
    escapeName(name).replace(OUTER_SPACES, (spaces) => spaces.replace(/[^\ufeff]/g, '\\$&')),
    tags.length > 0 && `[${tags.map(escapeName).join(' ').replace(LINE_END, ' ')}]`,
    // Other readers find the metadata by its braces, so none may stand inside it.
    metadata.replace(
      /(?!^)[{}\x85\u2028\u2029](?!$)/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  ];
  return `${header.filter(Boolean).join(' ')}\n${escapeBody(body)}\n`;
}

/** Writes a published story as Twee, character for character wherever Twee allows it. */
export function copyAsTwee({ heading, assets, passages }: PublishedStory): TweeCopy {
  const notes = LIMITS_OF_TWEE.flatMap(([applies, words]) => {
    const names = passages.filter(applies).map(({ name }) => quoted(name));
    return names.length > 0 ? `${words} ${listOf(someOf(names, MOST_NAMED), 'and')}.` : [];
  });
  const taken = new Set([...heading, ...passages].map(({ name }) => name));
  const lastNumbers = new Map<string, number>();
  const unused = (wanted: string): string => {
    let [name, number] = [wanted, lastNumbers.get(wanted) ?? 1];
    while (taken.has(name)) name = `${wanted} ${++number}`;
    taken.add(name);
    lastNumbers.set(wanted, number);
    return name;
  };
  const own = passages.map((passage) => {
    const { name } = passage;
    const oneLine = name.replace(LINE_END, ' ');
    const isReserved = heading.some((each) => each.name === name.trim());
    if (name === oneLine && name.trim() !== '' && !isReserved) return passage;
    const other = unused(oneLine.trim() || 'Untitled Passage');
    notes.push(`Twee cannot call a passage ${quoted(name)}, so it is now ${quoted(other)}.`);
    return { ...passage, name: other };
  });
  const named = assets.map((asset) => ({ ...asset, name: unused(asset.name) }));
  const text = [...heading, ...named, ...own].map(blockOf).join('\n');
  return notes.length > 0 ? { text, notes } : { text };
}

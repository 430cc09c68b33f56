import assert from 'node:assert/strict';
import { escapeUTF8 } from 'entities';
import { Compiler } from 'inkjs/full';
import { loadStory, type LoadedStory } from '../../shared/formats/load-story';
import { orThrow } from '../../shared/story/diagnostics';
import type { Story } from '../../shared/story/story';
import { prose, seededPicker } from './stories';

// A "book" is a generated story of any length. This file writes one in each format, and in ink.

interface BookPage {
  readonly name: string;
  readonly text: string;
  readonly next: readonly string[];
}

const LABELS = ['go on', 'turn back', 'wait'];
const VERBS = ['NORTH', 'SOUTH', 'DOWN'];

const labelAt = (index: number): string => LABELS[index] ?? 'leave';
export const pageName = (index: number): string => (index === 0 ? 'START' : `P${index}`);

/** Makes pages of about 300 characters, each leading to the next and to one or two others. */
export function book(length: number): BookPage[] {
  const pick = seededPicker(4);
  return Array.from({ length }, (_, index) => {
    const others = Array.from({ length: 1 + pick(2) }, () => pick(length));
    const next = [(index + 1) % length, ...others].map(pageName);
    return { name: pageName(index), text: prose(pick), next };
  });
}

export const LAST_WORDS = 'It is over.';

export function bookThatEnds(length: number): BookPage[] {
  return [...book(length).slice(0, -1), { name: pageName(length - 1), text: LAST_WORDS, next: [] }];
}

function withOptions({ text, next }: BookPage): string {
  const options = next.map((_, at) => `${'abc'.charAt(at)}) ${labelAt(at)}`);
  return next.length > 1 ? `${text} Do you ${options.join(' or ')}?` : text;
}

function inJson(page: BookPage): string {
  return `"${page.name}": ${JSON.stringify({ adjacent: page.next, text: withOptions(page) })}`;
}

function inPipe(page: BookPage): string {
  return `${page.name}| ${page.next.join(', ')}| ${withOptions(page)}`;
}

function inRooms({ name, text, next }: BookPage): string {
  const passages = next.map((to, at) => `${VERBS[at] ?? 'UP'}: ${to}\n`);
  return `${name}\n-\n${text}\n-----\n${passages.join('')}`;
}

function inTwee({ name, text, next }: BookPage): string {
  return `:: ${name}\n${text}\n${next.map((to, at) => `[[${labelAt(at)}->${to}]]\n`).join('')}`;
}

export function harloweBody({ text, next }: BookPage, index: number): string {
  const links = next.map((to, at) =>
    at === 0
      ? `[[${labelAt(at)}->${to}]]`
      : `(if: $steps > ${at})[(link-goto: "${labelAt(at)}", "${to}")]`,
  );
  return `(set: $steps to it + 1, $seen${index % 50} to true)${text} //So far//, $steps.\n${links.join('\n')}`;
}

function inHarlowe(page: BookPage, index: number): string {
  return `<tw-passagedata pid="${index}" name="${page.name}">${escapeUTF8(harloweBody(page, index))}</tw-passagedata>`;
}

/** A page as Twine publishes it, with variables and conditions in every passage. */
function published(pages: readonly BookPage[]): string {
  const data = '<tw-storydata name="Book" startnode="0" format="Harlowe">';
  return `${data}${pages.map(inHarlowe).join('')}</tw-storydata>`;
}

function inQuiz({ name, text, next }: BookPage): string {
  return `${name}\n${text} Which?\n-----\n${next.map((to, at) => `${at}: ${to}\n`).join('')}`;
}

function inTable(pages: readonly BookPage[]): string {
  const id = (name: string): number => (Number(name.slice(1)) || 0) + 1;
  const ways = ({ next }: BookPage): string =>
    next.map((to, at) => `\t${VERBS[at] ?? 'UP'}\t${id(to)}`).join('');
  const rooms = pages.map(({ name, text }) => `${id(name)}\t-\t${text}\n`);
  return `${rooms.join('')}\n${pages.map((page) => `${id(page.name)}${ways(page)}\n`).join('')}`;
}

function inMarkup({ name, text, next }: BookPage): string {
  const passages = next.map((to, at) => `<passage dir="${VERBS[at] ?? 'UP'}" room="${to}" />`);
  return `<room name="${name}">${text}${passages.join('')}</room>\n`;
}

export const WRITERS = {
  json: (pages) => `{\n${pages.map(inJson).join(',\n')}\n}`,
  pipe: (pages) => pages.map(inPipe).join('\n'),
  rooms: (pages) => pages.map(inRooms).join('\n'),
  twee: (pages) => `:: StoryData\n{ "start": "START" }\n\n${pages.map(inTwee).join('\n')}`,
  Harlowe: published,
  quiz: (pages) => pages.map(inQuiz).join('\n'),
  table: inTable,
  markup: (pages) => pages.map(inMarkup).join(''),
} satisfies Record<string, (pages: readonly BookPage[]) => string>;

export type BookFormat = keyof typeof WRITERS;

/** The formats that every suite measures. Of the others, only loading is measured. */
export const FORMATS = ['json', 'pipe', 'rooms', 'twee'] as const;

export function bytesOf(format: BookFormat, pages: readonly BookPage[]): Uint8Array {
  return Buffer.from(WRITERS[format](pages));
}

/** Loads a story and fails on any diagnostic, so no figure comes from a load that gave up early. */
export function load(bytes: Uint8Array): LoadedStory {
  // The name .dat marks a table, whose passages start beyond the part that format detection reads.
  const loaded = orThrow(loadStory({ main: { name: 'book.dat', bytes } }));
  assert.equal(loaded.diagnostics[0], undefined);
  return loaded;
}

export const storyFrom = (bytes: Uint8Array): Story => load(bytes).story;
export const loadJson = (source: object): LoadedStory => load(Buffer.from(JSON.stringify(source)));

export function inkSource(pages: readonly BookPage[]): string {
  const knots = pages.flatMap(({ name, text, next }) => [
    `=== ${name}\n${text}`,
    ...next.map((to, at) => `+ [${labelAt(at)}] -> ${to}`),
  ]);
  return ['-> START', ...knots].join('\n');
}

function compiledKnot({ text, next }: BookPage): unknown {
  const offers = next.flatMap((_, at) => [
    ...['ev', 'str', `^${labelAt(at)}`, '/str', '/ev'],
    { '*': `.^.c-${at}`, flg: 4 },
  ]);
  const branches = next.map((to, at) => [`c-${at}`, ['^ ', { '->': to }, '\n', null]]);
  return [[`^${text}`, '\n', ...offers, Object.fromEntries(branches)], null];
}

function compiled(pages: readonly BookPage[]): string {
  const knots = Object.fromEntries(pages.map((page) => [page.name, compiledKnot(page)]));
  const opening = [{ '->': 'START' }, ['done', { '#n': 'g-0' }], null];
  return JSON.stringify({ inkVersion: 21, root: [opening, 'done', knots], listDefs: {} });
}

/** Imitates ink's compiler, which is too slow for a large book. A small one checks that they agree. */
export function compiledInk(pages: readonly BookPage[]): string {
  // The compiler has a shorthand for a link from a page to itself.
  const sample = book(20).map((p) => ({ ...p, next: p.next.filter((to) => to !== p.name) }));
  assert.equal(compiled(sample), new Compiler(inkSource(sample)).Compile().ToJson());
  return compiled(pages);
}

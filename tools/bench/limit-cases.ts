import { CAPACITY } from '../../shared/formats/capacity';
import { weightOf } from '../../shared/languages/harlowe/syntax/weight';
import { LIMITS } from '../../shared/util/limits';
import { book, FORMATS, harloweBody, LAST_WORDS, pageName, WRITERS } from './books';

export interface LimitInput {
  readonly story: string | Uint8Array;
  readonly commands?: string;
}

/** `attempt` makes input that is at the limit or `over` it by one. Going over must print `refusal`. */
type LimitCase = [name: string, refusal: string, attempt: (over: 0 | 1) => LimitInput];

const END = `\nEND|| ${LAST_WORDS}`;

/** The first page also leads to the last, so that one command reaches it. */
function chain(format: keyof typeof WRITERS, length: number): LimitInput {
  const pages = Array.from({ length }, (_, index) => {
    const isLast = index === length - 1;
    const next = isLast ? [] : [index + 1, ...(index === 0 ? [length - 1] : [])];
    return { name: pageName(index), text: isLast ? LAST_WORDS : 'On.', next: next.map(pageName) };
  });
  return { story: WRITERS[format](pages), commands: format === 'rooms' ? 'south' : 'b' };
}

function longLine(bytes: number): LimitInput {
  const story = Buffer.alloc(bytes, 'a long line ');
  // One curly quote doubles the memory that the whole text takes.
  story.write('START| END| It’s ');
  story.write(END, bytes - END.length);
  return { story };
}

/** The nesting comes last, in a story large enough for its loading to outweigh starting Node. */
function nested(levels: number): LimitInput {
  const { story, commands } = chain('json', 20_000);
  const value = `${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}`;
  return { story: `${String(story).slice(0, -1)}, "$schema": ${value}}`, commands };
}

function longCommands(length: number): LimitInput {
  const command = `${'look then '.repeat(99)}look`.padEnd(length);
  return { story: `START| END| On.${END}`, commands: `${command}\n`.repeat(100) + 'a' };
}

function tinyLines(lines: number): LimitInput {
  return { story: `START| END| It’s${`\r\n${'a line '.repeat(4)}on`.repeat(lines - 2)}${END}` };
}

function links(count: number): LimitInput {
  const each = CAPACITY['links from one page'];
  const lines: string[] = [];
  for (let left = count; left > 0; left -= each) {
    lines.push(`${pageName(lines.length)}|${'END,'.repeat(Math.min(left, each) - 1)}END| On.`);
  }
  return { story: lines.join('\n') + END };
}

const HARLOWE_WEIGHT = CAPACITY['points of weight in a Harlowe story'];

/** Makes 20 MB of passages with macros, padded to within 100 points of `weight` (see `weightOf`). */
function harloweStory(weight: number): LimitInput {
  const bodies = book(42_000).map(harloweBody);
  bodies[0] = `[[P1]]`;
  bodies[1] = LAST_WORDS;
  const [hooks, room] = ['[]'.repeat(5), weight - weightOf(bodies, weight)];
  const each = weightOf([hooks], 100);
  const all = bodies.concat(Array<string>(Math.floor(room / each)).fill(hooks));
  return { story: all.map((body, at) => `:: ${pageName(at)}\n${body}`).join('\n') };
}

export const LIMIT_CASES: readonly LimitCase[] = [
  ['64 MB, nearly all in one line', '64 MB', (over) => longLine(LIMITS.fileBytes + over)],
  ...FORMATS.map((format): LimitCase => [
    `A chain of 200,000 pages in ${format}`,
    '200,000 pages',
    (over) => chain(format, LIMITS.vertices + over),
  ]),
  ['50 levels of nesting', '50 levels', (over) => nested(LIMITS.nesting + over)],
  [
    '1,000 characters in each of 100 lines of commands',
    '1,000 characters',
    (over) => longCommands(LIMITS.commandLength + over),
  ],
  ['2,000,000 lines, in 61 MB', '2,000,000 lines', (over) => tinyLines(CAPACITY.lines + over)],
  [
    '1,000,000 links, 100,000 from a vertex',
    '1,000,000 links',
    (over) => links(CAPACITY.links + over),
  ],
  [
    'The heaviest Harlowe story, of 20 MB',
    'points of weight',
    (over) => harloweStory(HARLOWE_WEIGHT + 100 * over),
  ],
];

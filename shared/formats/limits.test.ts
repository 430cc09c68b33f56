import { describe, expect, it } from 'vitest';
import { checkStory } from '../check/check-story';
import { LIMITS } from '../util/limits';
import { choicesOf } from '../story/labels';
import { diagnosticsOf, filesOf, open, problemsIn } from './testing/readers';
import { CAPACITY } from './capacity';

const nameOf = (at) => (at === 0 ? 'START' : `V${at}`);
const ring = (length, write) =>
  Array.from({ length }, (_, at) => write(nameOf(at), nameOf((at + 1) % length)));

const CHAINS = {
  pipe: (length) => ring(length, (name, next) => `${name}|${next}|x`).join('\n'),
  json: (length) => `{${ring(length, (name, next) => `"${name}":{"adjacent":["${next}"]}`)}}`,
  rooms: (length) => ring(length, (name, next) => `${name}\n-\n-----\nUP: ${next}\n`).join('\n'),
};

describe.each(Object.entries(CHAINS))('a %s chain', (_, chain) => {
  it('loads with as many vertices as the limit', () => {
    const loaded = open(filesOf(chain(LIMITS.vertices)));
    expect(loaded.story.vertices.size).toBe(LIMITS.vertices);
    expect(checkStory(loaded)).toMatchObject([{ code: 'no-ending' }]);
  });

  it('is refused with more', () => {
    expect(problemsIn(filesOf(chain(LIMITS.vertices + 5)))).toEqual([
      expect.stringContaining('too-many-vertices'),
    ]);
  });
});

describe('the other limits', () => {
  it('let one line fill the largest file', () => {
    const bytes = Buffer.alloc(LIMITS.fileBytes, 'word ');
    bytes.write('START|START|a) go. ');
    const [start] = open(filesOf(bytes)).story.byId;
    expect(start.text.length).toBe(LIMITS.fileBytes - 'START|START|'.length);
    expect(choicesOf(start)[0].label).toBe('go');
  });

  it('leave room to find a fault after a long string of escapes', () => {
    const source = `{"START":{"text":"${'\\"a\\\\'.repeat(500_000)}",\n"adjacent":["X"]}}`;
    expect(problemsIn(filesOf(source))).toEqual(['2 missing-vertex']);
  });

  const pages = (count, links) =>
    ring(count, (name) => `${name}|${'A,'.repeat(links)}A|`).join('\n');
  const zeros = (count) => `{"text":[${'0,'.repeat(count)}0]}`;

  it.each([
    ['2,000,000 lines', () => `START||${'\r\nx'.repeat(CAPACITY.lines)}`],
    ['1,000,000 links', () => pages(11, 99_999)],
    ['100,000 links from one', () => `:: Start\n${'[[A]]'.repeat(100_001)}`],
    ['100,000 links from one', () => ({ START: { adjacent: Array(100_001).fill('A') } })],
    ['100,000 links from one', () => `A\n-\n-----\n${'UP: A\n'.repeat(100_001)}`],
    ['200,000 items', () => ({ START: { items: Array(200_001).fill('key') } })],
    ['500,000 JSON values under', () => `{"START":${zeros(500_000)}}`],
    ['500,000 JSON values under', () => `{"START":{"text"${':'.repeat(500_001)}`],
    ['4,000,000 JSON values', () => `{${ring(11, (name) => `"${name}":${zeros(400_000)}`)}}`],
  ])('refuse more than %s', (limit, write) => {
    expect(diagnosticsOf(filesOf(write()))).toMatchObject([
      { code: 'too-many-parts', message: expect.stringContaining(limit) },
    ]);
  });

  it('let JSON nest 50 levels and no more', () => {
    const nested = (levels) =>
      filesOf(`{"START":{"text":\n${'['.repeat(levels - 2)}${']'.repeat(levels - 2)}}}`);
    expect(problemsIn(nested(50))).toEqual(['1 wrong-type']);
    expect(problemsIn(nested(51))).toEqual(['2 too-deep']);
    expect(problemsIn(nested(1_000_000))).toEqual(['2 too-deep']);
  });
});

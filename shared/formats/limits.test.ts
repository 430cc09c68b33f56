import { describe, expect, it } from 'vitest';
import { checkStory } from '../check/check-story';
import { LIMITS } from '../limits';
import { choicesOf } from '../story/labels';
import { filesOf, open, problemsIn } from '../testing/readers';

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

  it('let JSON nest 50 levels and no more', () => {
    const nested = (levels) =>
      filesOf(`{"START":{"text":\n${'['.repeat(levels - 2)}${']'.repeat(levels - 2)}}}`);
    expect(problemsIn(nested(50))).toEqual(['1 wrong-type']);
    expect(problemsIn(nested(51))).toEqual(['2 too-deep']);
    expect(problemsIn(nested(1_000_000))).toEqual(['2 too-deep']);
  });
});

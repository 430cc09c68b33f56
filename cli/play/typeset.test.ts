import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { wrap } from './typeset';

const textOf = (...parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 150, size: 'max' }).map((all) => all.join(''));

describe('wrap', () => {
  it('breaks lines where the library does, however many pieces the text takes', () => {
    const texts = textOf(
      'a ',
      'bé, ',
      '“Да” ',
      ' ',
      '\n',
      'seventeen-letters ',
      `${'x'.repeat(31)} `,
    );
    const agrees = (text, width) => {
      expect(wrap(text, width)).toBe(wrapAnsi(text, width, { hard: true }));
    };
    fc.assert(fc.property(texts, fc.integer({ min: 10, max: 30 }), agrees), { seed: 1 });
  });

  it('keeps wide characters whole and within the width', () => {
    const rows = wrap(`x${'😀'.repeat(1000)}`, 10).split('\n');
    expect(rows).toEqual([`x${'😀'.repeat(4)}`, ...Array(199).fill('😀'.repeat(5)), '😀']);
  });
});

import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { wrap } from './wrap';

const PARTS = [
  'a ',
  'bé, ',
  '“Да” ',
  '你',
  '好。',
  '「走」',
  'quoi ? ',
  '« oui » ',
  'لا، ',
  '(x) ',
  'x'.repeat(31),
  '\nc ',
];
const texts = fc
  .array(fc.constantFrom(...PARTS), { maxLength: 60, size: 'max' })
  .map((all) => all.join(''));

describe('wrap', () => {
  it('loses nothing, keeps to the width, and starts no row with a closing sign', () => {
    const holds = (text, width) => {
      const wrapped = wrap(text, width);
      expect(wrapped.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(wrapped.split('\n').filter((row) => stringWidth(row) > width)).toEqual([]);
      expect(wrapped).not.toMatch(/^ *[。」?»،,)”]/m);
    };
    fc.assert(fc.property(texts, fc.integer({ min: 10, max: 30 }), holds), {
      seed: 1,
      numRuns: 300,
    });
  });

  it.each([
    ['one two three four', 'one two\nthree four'],
    ['你来到路口。你要「过桥」？', '你来到路\n口。你要\n「过桥」？'],
    ['Tu vas où ? Là.', 'Tu vas\noù ? Là.'],
    ['It is 1234 .5 long', 'It is 1234\n.5 long'],
    ['if x:\n  go()', 'if x:\n  go()'],
  ])('breaks %j', (text, wrapped) => {
    expect(wrap(text, 10)).toBe(wrapped);
  });

  it('keeps wide characters whole and within the width', () => {
    const rows = wrap(`x${'😀'.repeat(1000)}`, 10).split('\n');
    expect(rows).toEqual([`x${'😀'.repeat(4)}`, ...Array(199).fill('😀'.repeat(5)), '😀']);
  });
});

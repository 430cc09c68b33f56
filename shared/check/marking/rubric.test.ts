import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { pairCopies, copySignatureOf, unreadableSignature } from '../report/copies';
import { reportOn } from '../report/report';
import { factsOf } from './facts';
import { rubricFor as rubricOn } from './rubric';

const rubricFor = (loaded, copy, pages) => {
  const facts = factsOf(loaded, copy, Buffer.from(JSON.stringify(pages)));
  return rubricOn({ ...reportOn(loaded), facts });
};

const fork = (...adjacent) => ({
  adjacent,
  text: adjacent.map((name, at) => `${'abc'[at]}) try ${name}`).join(' or '),
});
const PAGES = {
  START: fork('A', 'B', 'C'),
  A: fork('D', 'E'),
  B: fork('F', 'G'),
  C: fork('H', 'I'),
  D: fork('J'),
  E: fork('K'),
  ...Object.fromEntries([...'FGHIJK'].map((name) => [name, { adjacent: [], text: "It's over." }])),
};
const asPipe = (pages) =>
  Object.entries(pages)
    .map(([name, { adjacent, text }]) => `${name}| ${adjacent}| ${text}`)
    .join('\n');
const without = (name) => Object.fromEntries(Object.entries(PAGES).filter(([key]) => key !== name));
const rubricOf = (pages, copy = pages) =>
  rubricFor(load(pages, 'a.json'), copy && load(asPipe(copy), 'a.txt'), pages);
const failed = ({ checks }) => checks.filter(({ passed }) => !passed).map(({ rule }) => rule);

describe('the rubric', () => {
  it('passes the smallest story that meets it', () => {
    expect(rubricOf(PAGES)).toMatchObject({ passed: true, bonus: false, checks: { length: 8 } });
  });

  it.each([
    ['twelve-vertices', { ...without('K'), E: fork('J') }],
    ['three-links', { ...PAGES, START: fork('A', 'B') }],
    ['two-links', { ...PAGES, C: fork('H') }],
    ['options', { ...PAGES, A: { ...PAGES.A, text: 'No letters.' } }],
    ['options', { ...PAGES, K: { adjacent: [], text: 'a) stay b) go' } }],
  ])('fails %s alone', (rule, pages) => {
    expect(failed(rubricOf(pages))).toEqual([rule]);
  });

  it('fails a story with no START, which the loader cannot play either', () => {
    const pages = { ...without('START'), BEGIN: PAGES.START };
    expect(failed(rubricOf(pages))).toEqual(['start', 'loads']);
  });

  it('puts each label beside its target', () => {
    const { forks } = rubricOf({ ...PAGES, A: { ...PAGES.A, text: 'a) row or c) fly' } });
    expect(forks.map(({ matches }) => matches)).toEqual([true, false, true, true]);
    expect(forks[1].options).toEqual([
      { letter: 'a', label: 'row', target: 'D' },
      { letter: 'b', label: null, target: 'E' },
      { letter: 'c', label: 'fly', target: null },
    ]);
  });

  it('says how the copies differ, but lets spacing and curly quotes pass', () => {
    const F = { adjacent: [], text: 'It’s   over.' };
    const copy = { ...without('K'), F, D: { ...PAGES.D, adjacent: [] }, G: { ...F, text: 'Fin.' } };
    expect(rubricOf(PAGES, copy).checks.at(-1).detail).toBe(
      '"K" is only in a.json. "D" links to "J" in a.json, but nothing in a.txt. ' +
        '"G" reads "It\'s over." in a.json, but "Fin." in a.txt.',
    );
    expect(failed(rubricOf(PAGES, null))).toEqual(['copies']);
  });

  it('asks a bonus story for a broom and dirt, and for no copy', () => {
    const [A, B] = [
      { ...PAGES.A, items: ['broom'] },
      { ...PAGES.B, dirty: true },
    ];
    expect(rubricOf({ ...PAGES, A, B }, null)).toMatchObject({ passed: true, bonus: true });
    expect(failed(rubricOf({ ...PAGES, A }, null))).toEqual(['dirty']);
    expect(failed(rubricOf({ ...PAGES, B }, null))).toEqual(['broom']);
  });
});

describe('pairing copies', () => {
  const OTHER = { START: fork('X'), X: { adjacent: [], text: 'Fin.' } };
  const BONUS = { ...PAGES, A: { ...PAGES.A, dirty: true } };
  const copyOfFirst = (files) => {
    const signatures = Object.entries(files).map(([name, pages]) =>
      pages
        ? copySignatureOf(name, load(name.endsWith('.txt') ? asPipe(pages) : pages, name))
        : unreadableSignature(name),
    );
    return pairCopies(signatures).get(Object.keys(files)[0]);
  };

  it.each([
    ['by name first', { 'a.txt': PAGES, 'b.json': PAGES, 'a.json': OTHER }, 'a.json'],
    ['by content', { 'a.txt': PAGES, 'b.json': OTHER, 'c.json': PAGES }, 'c.json'],
    ['by likeness', { 'a.txt': PAGES, 'b.json': OTHER, 'c.json': without('K') }, 'c.json'],
    ['whatever is left', { 'a.txt': PAGES, 'b.json': OTHER }, 'b.json'],
    ['with a broken file', { 'a.txt': PAGES, 'a.json': null }, 'a.json'],
    ['with a bonus story', { 'a.txt': PAGES, 'a.json': BONUS }, 'a.json'],
    ["with no one else's", { 'a.txt': PAGES, 'b.txt': PAGES, 'b.json': PAGES }, undefined],
  ])('pairs %s', (_, files, copy) => {
    expect(copyOfFirst(files)).toBe(copy);
  });
});

it('notes sweeping that changes nothing, and fails no rule for it', () => {
  const rubricWith = (more) =>
    rubricFor(
      load({ ...PAGES, A: { ...PAGES.A, items: ['broom'], dirty: true, ...more } }),
      null,
      PAGES,
    );
  expect(rubricWith({})).toMatchObject({
    passed: true,
    notes: ['Sweeping changes nothing at "A".'],
  });
  expect(rubricWith({ details: [{ if: 'clean A', text: 'A coin.' }] }).notes).toEqual([]);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf, problemsIn } from '../formats/testing/readers';

const problems = (...lines) => problemsIn(filesOf(lines.join('\n')));

describe('no-ending', () => {
  it('is said once, without a loop as well', () => {
    expect(problems('START| A|', 'A| START|')).toEqual(['1 no-ending']);
  });

  it('is not said when the ending is only missing, unlinked or left out', () => {
    expect(problems('START| START, END|')).toEqual(['1 missing-vertex']);
    expect(problems('START| START|', 'END||')).toEqual(['2 unreachable-vertex']);
    expect(problems('START| START|', 'END| Fin.')).toEqual(['2 one-bar']);
  });
});

describe('no-way-out', () => {
  it('names each loop once, and not the pages that lead into it', () => {
    const lines = ['START| END, A|', 'A| B, D|', 'B| C|', 'C| B|', 'D| D|', 'END||'];
    expect(problems(...lines)).toEqual(['3 no-way-out', '5 no-way-out']);
  });

  it('is not said of a loop that nobody reaches, or that has a broken link out', () => {
    expect(problems('START||', 'A| A|')).toEqual(['2 unreachable-vertex']);
    expect(problems('START| END, A|', 'A| A, GONE|', 'END||')).toEqual(['2 missing-vertex']);
  });

  it('copes with a loop too long for recursion', () => {
    const ring = Array.from({ length: 30_000 }, (_, at) => `V${at}| V${(at + 1) % 30_000}|`);
    const found = diagnosticsOf(filesOf(['START| END, V0|', 'END||', ...ring].join('\n')));
    expect(found).toMatchObject([{ line: 3, message: expect.stringContaining('29996 more') }]);
  });

  it('agrees with a plain search on random stories', () => {
    const links = fc.array(fc.nat(7), { minLength: 1, maxLength: 2 });
    const property = fc.property(fc.array(links, { minLength: 8, maxLength: 8 }), (graph) => {
      const reach = graph.map((_, from) => {
        const seen = new Set([from]);
        for (const at of seen) for (const to of graph[at]) seen.add(to);
        return [...seen];
      });
      const firsts = reach[0]
        .filter((at) => reach[at].every((other) => other >= at && reach[other].includes(at)))
        .sort();
      const lines = graph.map((to, at) => `V${at}| ${to.map((id) => `V${id}`)}|`);
      const found = problems(...lines, 'START| END, V0|', 'END||');
      expect(found.filter((each) => each.endsWith('no-way-out'))).toEqual(
        firsts.map((at) => `${at + 1} no-way-out`),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("an action's to", () => {
  const codesOf = (source) => diagnosticsOf(filesOf(source)).map(({ code }) => code);
  const leap = (to) => ({ actions: [{ verb: 'leap', to }] });
  const START = { adjacent: ['END', 'PIT'] };
  const PIT = { adjacent: ['PIT'] };

  it.each([
    ['links a vertex', { START: leap('END'), END: {} }, []],
    [
      'links one from anywhere',
      { $story: leap('END'), START: { adjacent: ['START'] }, END: {} },
      [],
    ],
    ['leads out of a loop', { START, PIT: { ...PIT, ...leap('END') }, END: {} }, []],
    ['leads out of every loop', { $story: leap('START'), START, PIT, END: {} }, []],
    ['can close a loop', { START, PIT: leap('PIT'), END: {} }, ['no-way-out']],
    ['can lead every place into one', { $story: leap('PIT'), START, PIT, END: {} }, ['no-way-out']],
    ['is only missing', { START, PIT: leap('GONE'), END: {} }, ['missing-vertex']],
    ['is only missing anywhere', { $story: leap('GONE'), START, PIT, END: {} }, ['missing-vertex']],
  ])('%s', (_, source, codes) => {
    expect(codesOf(source)).toEqual(codes);
  });
});

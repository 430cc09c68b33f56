import { describe, expect, it } from 'vitest';
import { fuzz } from './fuzz';
import { TARGETS } from './targets';

describe('the fuzzer', () => {
  it('finds no fault in a short run, which gets past the first checks of every target', () => {
    const inputs = 150 * Object.keys(TARGETS).length;
    const { done, accepted, findings } = fuzz({ inputs, seed: 1 });
    expect(findings).toEqual([]);
    expect(done).toBe(inputs);
    for (const target of Object.keys(TARGETS)) expect(accepted.get(target)).toBeGreaterThan(10);
  });

  it('reports a crash and a hang with their inputs, and goes on', () => {
    const runaway = `${'a'.repeat(50)}!`;
    const targets = {
      crash: () => ({ input: Buffer.from('{'), run: () => JSON.parse('{') }),
      hang: () => ({ input: runaway, run: () => /^(a+)+$/.test(runaway) }),
      sound: () => ({ input: '', run: () => true }),
    };
    const { accepted, findings } = fuzz({ inputs: 3, seed: 1, targets, patience: 50 });
    expect(findings).toMatchObject([
      { target: 'crash', input: '"{"', fault: expect.stringContaining('SyntaxError') },
      { target: 'hang', input: `"${runaway}"`, fault: expect.stringContaining('still running') },
    ]);
    expect([...accepted.keys()]).toEqual(['sound']);
  });
});

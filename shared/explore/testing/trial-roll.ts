import { onTestFinished } from 'vitest';
import { DICE } from '../../rules/access';
import { EFFECTS } from '../../rules/operators';

/** For the rest of the test, `name = ROLL` sets the counter to a roll of 0 to 2. */
export const ROLL = 99;

export function addTrialRoll() {
  const { assign } = EFFECTS;
  const real = { ...assign };
  Object.assign(assign, {
    writes: (node) =>
      node.amount === ROLL
        ? [{ part: 'variable', key: node.variable, to: [0, 2] }, DICE]
        : real.writes(node),
    run: (node, game) =>
      real.run(node.amount === ROLL ? { ...node, amount: game.roll([0, 2]) } : node, game),
  });
  onTestFinished(() => void Object.assign(assign, real));
}

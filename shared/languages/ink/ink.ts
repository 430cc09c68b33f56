import { engineFor } from './engine';
import { DamageError } from './faults';
import { readKnots } from './knots';

// The only way in to this folder's code, apart from `compiler.ts` and `tags.ts`. The bundles replace this
// file with a stub that loads it on first use (`lazy-libraries.ts`), so other stories never pay for inkjs.
//
// `engine.ts` plays a story: `runner.ts` runs a turn on inkjs, from and to a plain `state.ts`.
// `analysis/` works out what can affect play, and from that `state-key.ts` tells the explorer which
// games play alike.

const INK = { readKnots, engineFor, DamageError };

export function ink(): typeof INK {
  return INK;
}

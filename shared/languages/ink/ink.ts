import { readKnots } from './knots';

// The only way in to this folder's code, apart from `compiler.ts` and `tags.ts`. The bundles replace this
// file with a stub that loads it on first use (`lazy-libraries.ts`), so other stories never pay for inkjs.

const INK = { readKnots };

export function ink(): typeof INK {
  return INK;
}

import { nameUses } from './analysis/passage-names';
import { compile } from './compile';
import { engineFor } from './engine';
import { proseOf } from './syntax/prose';
import { weightOf } from './syntax/weight';

// The only way in to this folder's code. The bundles replace this file with a stub that loads it on
// first use (`lazy-libraries.ts`), so a story without Harlowe's macros never pays for them.
//
// `compile.ts` parses passages into trees (`syntax/`) and works out what can affect play
// (`analysis/`). `engine.ts` plays the result: `runtime/` runs a turn, looking macros up in `macros/`
// and computing with `values/`. That builds a `page/`, whose `timers/` then run. `state-key.ts` tells
// the explorer which games play alike.

const HARLOWE = { weightOf, compile, nameUses, engineFor, proseOf };

export function harlowe(): typeof HARLOWE {
  return HARLOWE;
}

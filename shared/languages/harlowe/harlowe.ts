import { nameUses } from './analysis/passage-names';
import { compile } from './compile';
import { engineFor } from './engine';
import { weightOf } from './syntax/weight';

// The only way in to this folder's code. The bundles replace this file with a stub that loads it on
// first use (`lazy-harlowe.ts`), so a story without Harlowe's macros never pays for them.

const HARLOWE = { weightOf, compile, nameUses, engineFor };

export function harlowe(): typeof HARLOWE {
  return HARLOWE;
}

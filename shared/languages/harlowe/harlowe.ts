import { compile } from './compile';
import { answersAt, stateKeyOf, exactKeyOf, sizeOfState, variablesOf } from './state-key';
import { nameUses } from './analysis/passage-names';
import { displayOf } from './page/page';
import { freshScript, play } from './runtime/play';
import { settledPage } from './page/packed-text';
import { withShortPast } from './runtime/undo';
import { textOf } from './values/values';
import { weightOf } from './syntax/weight';

// The only door to this folder's code. The bundles put a stand-in here, which loads the rest when it
// is first called, so a story without Harlowe's macros never pays for them.

const HARLOWE = {
  weightOf,
  compile,
  nameUses,
  freshScript,
  play,
  displayOf,
  settledPage,
  stateKeyOf: stateKeyOf,
  exactKeyOf,
  variablesOf,
  answersAt,
  sizeOfState,
  textOf,
  withShortPast,
};

export function harlowe(): typeof HARLOWE {
  return HARLOWE;
}

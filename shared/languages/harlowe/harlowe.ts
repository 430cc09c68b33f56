import { compile } from './compile';
import { answersAt, stateKeyOf, exactKeyOf, sizeOfState, variablesOf } from './state-key';
import { nameUses } from './name-uses';
import { displayOf } from './page';
import { freshScript, play } from './play';
import { settledPage } from './settle';
import { withShortPast } from './undo';
import { textOf } from './values';
import { weightOf } from './weight';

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

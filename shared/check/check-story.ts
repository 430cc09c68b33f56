import type { LoadedStory } from '../formats/load-story';
import type { Diagnostic } from '../story/diagnostics';
import { absentItems } from './absent-items';
import { badPictures } from './bad-pictures';
import { actionsOutOfReach, shadowedActions } from './dead-actions';
import { idleLocks, ownVisits } from './idle-rules';
import { idleSweeping } from './idle-sweeping';
import { lockedInKeys } from './locked-in-keys';
import { closedLoops, forcedLoops } from './loops';
import {
  duplicateVertices,
  missingVertices,
  unreachableVertices,
  unwrittenVertices,
} from './vertex-faults';
import { optionMismatches } from './option-mismatches';
import { optionsSwapped } from './options-swapped';
import { growingCounters, loopingEntries } from './runaway-effects';
import { unknownCounters } from './unknown-counters';
import { untypableActions } from './untypable-actions';
import { checkContext, type CheckContext } from './check-context';

/** The checks that need no search. Their order matters, since each may read what the earlier ones found. */
const CHECKS: readonly ((context: CheckContext) => void)[] = [
  missingVertices,
  duplicateVertices,
  unreachableVertices,
  unwrittenVertices,
  forcedLoops,
  loopingEntries,
  optionMismatches,
  optionsSwapped,
  closedLoops,
  absentItems,
  lockedInKeys,
  ownVisits,
  idleLocks,
  idleSweeping,
  shadowedActions,
  actionsOutOfReach,
  untypableActions,
  unknownCounters,
  growingCounters,
  badPictures,
];

/** Sorts diagnostics by file and line, with the story's main file first. */
export function inReadingOrder(diagnostics: readonly Diagnostic[], main: string): Diagnostic[] {
  const fileKey = ({ file }: Diagnostic): string => (file === main ? '' : file);
  return [...diagnostics].sort((a, b) =>
    a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : fileKey(a).localeCompare(fileKey(b)),
  );
}

/** The loader's diagnostics and those of every check that needs no search. */
export function checkStory(loaded: LoadedStory): Diagnostic[] {
  const context = checkContext(loaded);
  for (const check of CHECKS) check(context);
  return inReadingOrder(context.found, loaded.file);
}

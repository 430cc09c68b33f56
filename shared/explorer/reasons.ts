import { LARGEST } from '../story/rules/expression';
import { itemOf } from '../story/story';
import { quoted } from '../util/text/prose';
import type { Exploration } from './exploration';
import type { SearchContext } from './search/search-context';
import type { Gauge } from './space/layout';
import type { Observations } from './space/model';
import { nameOfCounter } from './explain/phrases';

/** A counter that nothing cuts off is taken to be running away once it is this far from 0. */
const FAR = 1000;

/** Whether the search met values far beyond all that is tested, and nothing limits them. */
function isRunaway(
  { index: ways, reachableAtStart: opening }: SearchContext,
  gauge: Gauge,
  [least, most]: readonly [number, number],
): boolean {
  const { kind, key, generous } = gauge;
  const isHigh = most > Math.min(generous.high, FAR);
  if (kind === 'carried') return isHigh && ways.supplyOf(key) === Infinity;
  const [low, high] = opening.spans('variable', key);
  return (isHigh && high === LARGEST) || (least < Math.max(generous.low, -FAR) && low === -LARGEST);
}

/** Why no budget would be enough, if that is plain from what the searches met. */
export function endlessReason(context: SearchContext, observations: Observations): string | null {
  const { story } = context;
  const [gauge] = [...observations.extremes].find((each) => isRunaway(context, ...each)) ?? [];
  if (!gauge) return null;
  if (gauge.kind === 'carried') {
    return `There is no end to the supply of ${quoted(itemOf(story, gauge.key).name)}, so no budget covers every game.`;
  }
  return `${quoted(nameOfCounter(story, gauge.key))} has no limit, so no budget covers every game. Give it a "min" and a "max" in "$counters".`;
}

const TOO_MANY_STATES = 'The story has too many states to try them all';

/** The app shows these too, so none of them names a flag of the command line. */
export const REASONS = {
  budget: 'The budget ran out before every game had been tried.',
  dice: 'The dice of one move can fall in too many ways to try them all.',
  merge:
    'Two games that Wayfork took to be the same went on differently, so it rules nothing out. That is a fault in Wayfork, not in the story.',
  luck: (what: string): string => `${what} needs rolls that none of the seeds tried will give.`,
  typing: (what: string): string => `${what} needs a move that no command was found for.`,
  size: (move: string): string =>
    `${TOO_MANY_STATES}, and ${move} could not be shown to be harmless.`,
} as const;

/** Whether the search left anything open for want of budget, and not for a reason that would stay. */
export function mayGainFromBudget({ whyIncomplete, endings }: Exploration): boolean {
  const reasons = [whyIncomplete, ...endings.map(({ why }) => why)];
  return reasons.some((why) => why === REASONS.budget || why?.startsWith(TOO_MANY_STATES));
}

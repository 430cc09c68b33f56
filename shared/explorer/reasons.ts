import { LARGEST } from '../story/rules/expression';
import { itemOf } from '../story/story';
import { quoted } from '../util/text/prose';
import { Budget } from './budget';
import { nameOfCounter } from './explain/phrases';
import { endlessRun } from './explain/script';
import { SearchContext } from './search/search-context';
import type { Gauge } from './space/layout';

/** Why an ending is unknown, or why a trap may have been missed. */
export type Reason =
  | { readonly kind: 'budget' | 'dice' | 'merge' }
  /** `what` names a route that the search found, but that could not be played in a real game. */
  | { readonly kind: 'luck' | 'typing' | 'time'; readonly what: string }
  | { readonly kind: 'size'; readonly riskyMove: string }
  | { readonly kind: 'endless-supply' | 'endless-counter'; readonly name: string }
  /** `many-values` is a guess from what the search met. The values may yet run out. */
  | { readonly kind: 'script' | 'many-values'; readonly sentence: string };

/** A counter that nothing cuts off is taken to be running away once it is this far from 0. */
const FAR = 1000;

/** Whether the search met values far beyond all that is tested, and nothing limits them. */
function isRunaway(
  { index, reachableAtStart }: SearchContext,
  gauge: Gauge,
  [least, most]: readonly [number, number],
): boolean {
  const { kind, key, generous } = gauge;
  const isHigh = most > Math.min(generous.high, FAR);
  if (kind === 'carried') return isHigh && index.supplyOf(key) === Infinity;
  const [low, high] = reachableAtStart.spans('variable', key);
  return (isHigh && high === LARGEST) || (least < Math.max(generous.low, -FAR) && low === -LARGEST);
}

/** What made the searches run out of budget or sample the dice, if their observations show a cause. */
export function underlyingReason(context: SearchContext): Reason | null {
  const { story, observations } = context;
  if (observations.script.doubt) return { kind: 'script', sentence: observations.script.doubt };
  if (observations.hasUntriedRolls) return { kind: 'dice' };
  if (story.script) {
    const { scripts } = context.space(context.optimisticDice).codec;
    const sentence = endlessRun(story, scripts?.states ?? []);
    return sentence === null ? null : { kind: 'many-values', sentence };
  }
  // The budget may be spent by now, and this takes only one pass over the story.
  const unlimited = new SearchContext(context, new Budget(Infinity));
  const [gauge] = [...observations.extremes].find((each) => isRunaway(unlimited, ...each)) ?? [];
  if (!gauge) return null;
  return gauge.kind === 'carried'
    ? { kind: 'endless-supply', name: itemOf(story, gauge.key).name }
    : { kind: 'endless-counter', name: nameOfCounter(story, gauge.key) };
}

/** The app shows these sentences too, so none of them names a flag of the command line. */
export function sentenceFor(reason: Reason): string {
  switch (reason.kind) {
    case 'budget':
      return 'The budget ran out before every game had been tried.';
    case 'dice':
      return 'The dice of one move can fall in too many ways to try them all.';
    case 'merge':
      return 'Two games that Wayfork took to be the same went on differently, so it rules nothing out. That is a fault in Wayfork, not in the story.';
    case 'luck':
      return `${reason.what} needs rolls that none of the seeds tried will give.`;
    case 'typing':
      return `${reason.what} needs a move that no command was found for.`;
    case 'time':
      return `${reason.what} takes too many turns by the route that was found, and a quicker one was not ruled out.`;
    case 'size':
      return `The story has too many states to try them all, and ${reason.riskyMove} could not be shown to be harmless.`;
    case 'endless-supply':
      return `There is no end to the supply of ${quoted(reason.name)}, so no budget covers every game.`;
    case 'endless-counter':
      return `${quoted(reason.name)} has no limit, so no budget covers every game. Give it a "min" and a "max" in "$counters".`;
    case 'script':
    case 'many-values':
      return reason.sentence;
  }
}

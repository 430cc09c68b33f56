import { HERO_DAMAGE, mayFall, mayRise, type Range } from '../../story/rules/access';
import { ANY_NUMBER } from '../../story/rules/expression';
import { FORCED, Vertex, type Story } from '../../story/story';
import { verticesThatRunOut } from './acyclic';
import type { Relevance } from './relevance';
import { isTurnRule, ruleIndexOf } from './rule-index';

// Finds where each counter can be cut off, so that a search has finitely many states. A counter that
// only rises can stop just past the largest number that it is compared with: no rule tells larger
// values apart, and it never comes back down. The number carried of an item is treated alike.

/** Whether forced passages could go round in a circle, whatever their conditions. */
function hasForcedCycle(story: Story): boolean {
  const onward = ({ adjacent }: Readonly<Vertex>): number[] =>
    adjacent.flatMap(({ verb, to }) => (verb === FORCED && to >= 0 ? to : []));
  return verticesThatRunOut(story, onward).size < story.byId.length;
}

/** A number is kept between `low` and `high`, each of which stands for everything beyond it. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
  /** How far one move can bring the number back from a bound. Within that, it may really be further out. */
  readonly slack: number;
}

const ANY_CHANGE: Range = [-Infinity, Infinity];
const UNBOUNDED: Bounds = { low: -Infinity, high: Infinity, slack: 0 };

/** The `exact` bounds lose nothing. The `generous` ones allow every real game, and others too. */
export interface Quantity {
  readonly exact: Bounds;
  readonly generous: Bounds;
  /** The largest value, if that is known and the number is never negative. */
  readonly most: number | null;
  /** Whether an effect sets the number to the result of a roll or a sum. */
  readonly isSetAnew?: boolean;
}

type Quantities = Record<'variables' | 'items', Map<number, Quantity>>;

/** How the rules use one counter or item. */
class Usage {
  /** The least and the most of the numbers that it starts at, is set to or is compared with. */
  least = 0;
  most = 0;
  rises = false;
  falls = false;
  isFlag = true;
  isSetAnew = false;
  /** How many of an item the monsters drop. */
  loot = 0;
  /** The largest change by one rule, the largest by one arrival, and the sum of all forced changes. */
  chosen = 0;
  arrival = 0;
  forced = 0;
  /** The sum of the changes by all the turn rules. */
  everyTurn = 0;

  mention(amount: number): void {
    this.least = Math.min(this.least, amount);
    this.most = Math.max(this.most, amount);
  }
}

/** `swing` is the most that one move can change the counter by. */
function ofCounter(usage: Usage, swing: number, [min, max]: Range = ANY_NUMBER): Quantity {
  const { least, most, rises, falls, isFlag, isSetAnew } = usage;
  const exact = { low: rises ? -Infinity : least - 1, high: falls ? Infinity : most + 1, slack: 0 };
  if (!rises || !falls) return { exact, generous: exact, most: isFlag ? 1 : null, isSetAnew };
  const wide = { low: least - 1 - 2 * swing, high: most + 1 + 2 * swing, slack: swing };
  const cutsNothing = wide.low <= min && wide.high >= max;
  return { exact, generous: cutsNothing ? exact : wide, most: null, isSetAnew };
}

function ofItem(usage: Usage, swing: number, hinders: boolean, isPlaced: boolean): Quantity {
  const unbounded = { exact: UNBOUNDED, generous: UNBOUNDED };
  // `put` creates an item that is nowhere, so there can be one even if the story starts with none.
  if (!usage.rises)
    return { ...unbounded, most: Math.max(usage.most, Number(isPlaced)) + usage.loot };
  // The player may need to leave one at every vertex.
  if (hinders && isPlaced) return { ...unbounded, most: null };
  // Two are enough for one to be carried while another lies on the floor.
  const pair = { ...UNBOUNDED, high: 2 };
  if (!usage.falls) return { exact: hinders ? UNBOUNDED : pair, generous: pair, most: null };
  const wide = { ...UNBOUNDED, high: 2 + 2 * swing, slack: swing };
  return { exact: UNBOUNDED, generous: swing === Infinity ? UNBOUNDED : wide, most: null };
}

/** The point beyond which it makes no difference how much effects add to the hero's damage. */
export function mostBoostOf({ byId }: Story, relevance: Relevance): number {
  const isRead = relevance.variableReads.some(({ key }) => key === HERO_DAMAGE);
  const mayWeaken = relevance.isWritten(
    (write) =>
      write.part === 'variable' && write.key === HERO_DAMAGE && (!write.by || mayFall(write)),
  );
  if (isRead || mayWeaken) return Infinity;
  // With this much, any blow beats any monster.
  return byId.flatMap(({ monsters }) => monsters).reduce((most, { hp }) => Math.max(most, hp), 0);
}

/** How to keep each relevant counter, and the number carried of each relevant item, finite. */
export function quantitiesOf(story: Story, relevance: Relevance): Quantities {
  const variables = new Map([...relevance.variables].map((id) => [id, new Usage()]));
  const items = new Map([...relevance.items].map((id) => [id, new Usage()]));
  for (const [id, usage] of items) usage.mention(ruleIndexOf(story).startingItems.get(id) ?? 0);
  for (const usage of relevance.loot.flatMap((item) => items.get(item) ?? [])) usage.loot++;
  for (const [id, usage] of variables) {
    const start = story.counters[id]?.start ?? 0;
    usage.mention(start);
    usage.isFlag = start === 0 || start === 1;
  }
  for (const { key, thresholds = ANY_CHANGE } of relevance.variableReads) {
    for (const amount of thresholds) variables.get(key)?.mention(amount);
  }

  for (const [source, { writes }] of relevance.counted) {
    const changes = new Map<Usage, number>();
    for (const write of writes) {
      const { part, key, to, by = ANY_CHANGE } = write;
      const usage = (part === 'variable' ? variables : part === 'carried' ? items : null)?.get(key);
      if (!usage) continue;
      usage.isFlag &&= to !== undefined && to[0] >= 0 && to[1] <= 1;
      usage.rises ||= mayRise(write);
      usage.falls ||= mayFall(write);
      if (!to) changes.set(usage, (changes.get(usage) ?? 0) + Math.max(-by[0], by[1]));
      else if (to[0] === to[1]) usage.mention(to[0]);
      else usage.isSetAnew = true;
    }
    for (const [usage, change] of changes) {
      if (isTurnRule(source)) usage.everyTurn += change;
      if (relevance.forced.has(source)) usage.forced += change;
      const cause = source instanceof Vertex ? 'arrival' : 'chosen';
      usage[cause] = Math.max(usage[cause], change);
    }
  }

  let loops: boolean | undefined;
  // A turn rule may start a second journey in the same move, by its `to` or by opening a forced passage.
  const journeys = relevance.isTimed ? 2 : 1;
  const swingOf = ({ chosen, arrival, forced, everyTurn }: Usage): number =>
    forced > 0 && (loops ??= hasForcedCycle(story))
      ? Infinity
      : chosen + everyTurn + journeys * (arrival + forced);
  const quantities: Quantities = { variables: new Map(), items: new Map() };
  for (const [id, usage] of variables) {
    quantities.variables.set(id, ofCounter(usage, swingOf(usage), story.counters[id]?.bounds));
  }
  const { hindering, placed } = relevance;
  for (const [id, usage] of items) {
    quantities.items.set(id, ofItem(usage, swingOf(usage), hindering.has(id), placed.has(id)));
  }
  return quantities;
}

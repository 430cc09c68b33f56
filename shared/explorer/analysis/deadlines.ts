import { fairDice } from '../../engine/game/dice';
import { runTurnRules } from '../../engine/game/every-turn';
import { freshState } from '../../engine/game/state';
import type { Read } from '../../story/rules/access';
import { accessOf } from '../../story/rules/meaning';
import type { Effect } from '../../story/rules/syntax-tree';
import {
  endsPlay,
  FORCED,
  NONE,
  STAY,
  vertexOf,
  type Story,
  type TurnRule,
} from '../../story/story';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { isTurnRule, ruleIndexOf } from './rule-index';

// A deadline is a turn rule that ends the game, and reads only clocks. A clock is a counter that
// nothing changes but turn rules with no condition. The player can do nothing about a deadline but
// hurry, so most questions are asked of the story without it, which has far fewer states.

/** A deadline that has not come after this many turns is not counted any further. */
const MOST_TURNS_COUNTED = 100_000;
/** Takes the place of a turn rule that is left out, since `wait` is a move only where there are turn rules. */
export const IDLE_RULE: TurnRule = { condition: null, effects: NONE, to: STAY };

/**
 * The vertices by which a turn rule ends the game whenever it runs: any that forced passages surely
 * lead through, and last the ending. The list is empty if the game may go on.
 */
function pathToEnd(story: Story, { to }: TurnRule): number[] {
  const path = new Set([to]);
  // The loop also visits the vertices that it adds, and stops at one that it has met before.
  for (const at of path) {
    const vertex = story.byId[at];
    if (!vertex || vertex.monsters.length > 0) break;
    if (endsPlay(vertex)) return [...path];
    const forced = vertex.adjacent.find(({ verb }) => verb === FORCED);
    if (forced && !forced.condition) path.add(forced.to);
  }
  return [];
}

/** The ending that a turn rule leads to whenever it runs, or `undefined` if the game may go on. */
export const endingOf = (story: Story, rule: TurnRule): number | undefined =>
  pathToEnd(story, rule).at(-1);

/** The effects that drive a clock, or `null` if it is no clock. The deadline's own effects come too late to count. */
function ticksOf(story: Story, read: Read, deadline: TurnRule): Effect[] | null {
  if (read.part !== 'variable' || read.key < 0) return null;
  const ticks: Effect[] = [];
  for (const [{ source }, write] of ruleIndexOf(story).writersOf(read)) {
    if (source === deadline) continue;
    if (!isTurnRule(source) || source.condition || write.isConditional) return null;
    ticks.push(...source.effects.filter((_, index) => index === write.effect));
  }
  return ticks;
}

/** The turn on which a deadline comes, or `null` if it never does, or if dice or play can shift it. */
function turnOf(story: Story, deadline: TurnRule, firstTicks: readonly Effect[]): number | null {
  const ticks = new Set(firstTicks);
  // The loop also visits the effects that it adds.
  for (const tick of ticks) {
    const { reads, writes } = accessOf({ effects: [tick] });
    const more = reads.map((read) => ticksOf(story, read, deadline));
    if (more.includes(null) || writes.some(({ part }) => part === 'dice')) return null;
    for (const each of more.flat()) if (each) ticks.add(each);
  }
  const everyTurn: TurnRule[] = [];
  let maySkip = false;
  for (const rule of story.everyTurn) {
    const effects = rule.effects.filter((effect) => ticks.has(effect));
    if (rule === deadline || effects.length > 0) {
      if (maySkip) return null;
      everyTurn.push(rule === deadline ? rule : { ...IDLE_RULE, effects });
    }
    // The rules stop at the first `to`, so one that moves the player can make a clock miss a turn.
    maySkip ||= rule.to >= 0 && endingOf(story, rule) === undefined;
  }
  const clocksOnly = { ...story, everyTurn };
  let state = freshState(story, 0);
  for (let turn = 1; turn <= MOST_TURNS_COUNTED; turn++) {
    const next = runTurnRules({ story: clocksOnly, dice: fairDice, events: [] }, state);
    if (next.status !== 'playing') return turn;
    if (next === state) break;
    state = next;
  }
  return null;
}

/** Each of a story's deadlines, with the turn on which it comes, if that is the same in every game. */
export const deadlinesOf = weaklyRemembered((story: Story) => {
  const deadlines = new Map<TurnRule, number | null>();
  for (const rule of story.everyTurn.filter((each) => endingOf(story, each) !== undefined)) {
    const { reads } = accessOf({ condition: rule.condition });
    const ticks = reads.map((read) => ticksOf(story, read, rule));
    if (ticks.every((each) => each !== null))
      deadlines.set(rule, turnOf(story, rule, ticks.flat()));
  }
  return deadlines;
});

/** The deadlines that a player has to beat. */
export interface TimeLimit {
  readonly story: Story;
  /** The same story, in which those deadlines never come. It allows every real game that beats them. */
  readonly untimed: Story;
  /** The endings that the deadlines lead to, the earliest first. */
  readonly endings: readonly number[];
  /** Every vertex that the deadlines lead to or through. */
  readonly places: readonly number[];
  /** The last turn that a game can have, or `null` if that is not known to be the same in every game. */
  readonly turns: number | null;
}

/** To last until a winning ending, or the one that was named as the `goal`, is not to run out of time. */
export function timeLimitOf(story: Story, goal?: number): TimeLimit | null {
  const endOf = (rule: TurnRule): number => endingOf(story, rule) ?? rule.to;
  const deadlines = [...deadlinesOf(story)]
    .filter(([rule]) => endOf(rule) !== goal && vertexOf(story, endOf(rule)).ending !== 'win')
    .sort(([, a], [, b]) => (a ?? 0) - (b ?? 0));
  const [first] = deadlines;
  if (!first) return null;
  const rules = new Set(deadlines.map(([rule]) => rule));
  const everyTurn = story.everyTurn.map((rule) => (rules.has(rule) ? { ...IDLE_RULE } : rule));
  const endings = [...rules].map(endOf);
  const places = [...rules].flatMap((rule) => pathToEnd(story, rule));
  return { story, untimed: { ...story, everyTurn }, endings, places, turns: first[1] };
}

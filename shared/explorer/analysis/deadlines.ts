import { fairDice } from '../../engine/game/dice';
import { passTurn } from '../../engine/game/every-turn';
import { freshState } from '../../engine/game/state';
import type { Read } from '../../story/rules/access';
import { accessOf } from '../../story/rules/meaning';
import type { Effect } from '../../story/rules/syntax-tree';
import { endsPlay, NONE, STAY, vertexOf, type Story, type TurnRule } from '../../story/story';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { isTurnRule, ruleIndexOf } from './rule-index';

// A deadline is a turn rule that ends the game, and reads only clocks. A clock is a counter that
// nothing changes but turn rules with no condition. The player can do nothing about a deadline but
// hurry, so most questions are asked of the story without it, which has far fewer states.

/** A deadline that has not come after this many turns is not counted any further. */
const MOST_TURNS_COUNTED = 100_000;
const IDLE_RULE: TurnRule = { condition: null, effects: NONE, to: STAY };

/** Whether a turn rule ends the game whenever it runs. */
export function endsGame(story: Story, { to }: TurnRule): boolean {
  const vertex = story.byId[to];
  return vertex !== undefined && endsPlay(vertex) && vertex.monsters.length === 0;
}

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
    maySkip ||= rule.to >= 0 && !endsGame(story, rule);
  }
  const clocksOnly = { ...story, everyTurn };
  let state = freshState(story, 0);
  for (let turn = 1; turn <= MOST_TURNS_COUNTED; turn++) {
    const next = passTurn({ story: clocksOnly, dice: fairDice, events: [] }, state);
    if (next.status !== 'playing') return turn;
    if (next === state) break;
    state = next;
  }
  return null;
}

/** Each of a story's deadlines, with the turn on which it comes, if that is the same in every game. */
export const deadlinesOf = weaklyRemembered((story: Story) => {
  const deadlines = new Map<TurnRule, number | null>();
  for (const rule of story.everyTurn.filter((each) => endsGame(story, each))) {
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
  /** The last turn that a game can have, or `null` if that is not known to be the same in every game. */
  readonly turns: number | null;
}

/** To last until a winning ending, or the one that was named as the `goal`, is not to run out of time. */
export function timeLimitOf(story: Story, goal?: number): TimeLimit | null {
  const deadlines = [...deadlinesOf(story)]
    .filter(([{ to }]) => to !== goal && vertexOf(story, to).ending !== 'win')
    .sort(([, a], [, b]) => (a ?? 0) - (b ?? 0));
  const [first] = deadlines;
  if (!first) return null;
  const rules = new Set(deadlines.map(([rule]) => rule));
  // An idle rule takes the place of each, since `wait` is a move only where there are turn rules.
  const everyTurn = story.everyTurn.map((rule) => (rules.has(rule) ? { ...IDLE_RULE } : rule));
  const endings = [...rules].map(({ to }) => to);
  return { story, untimed: { ...story, everyTurn }, endings, turns: first[1] };
}

import type { GameState } from '../../engine/game/state';
import { engineOf } from '../../languages/languages';
import type { ScriptState } from '../../languages/script-engine';
import type { Story } from '../../story/story';
import { clip, quoted } from '../../util/text/prose';
import { addTo } from '../../util/add-to';
import type { Goal } from '../search/goal-memory';
import { NO_PLAIN_CAUSE, noPathFrom, shortList, type Consequence } from './phrases';

// Explains the explorer's answers for a scripted story, whose rules are known only by running them.

const LONGEST_GUARD = 80;
/** A variable that has had this many values is blamed for a search that did not finish. */
const MANY_VALUES = 40;
const MOST_STATES_COUNTED = 5000;

/**
 * Why the goal is never reached. Walks back from it to the pages that play does reach, and names the
 * conditions that hide the links onward from those.
 */
export function whyNeverRun(
  story: Story,
  reached: ReadonlySet<number>,
  isGoal: Goal,
): string | null {
  const leadsOn = new Set(
    story.byId.flatMap(({ id }) => (isGoal(id) && !reached.has(id) ? id : [])),
  );
  const into = new Map<number, number[]>();
  for (const { id, adjacent } of story.byId) for (const { to } of adjacent) addTo(into, to, id);
  const guards = new Set<string>();
  for (const to of leadsOn) {
    for (const from of into.get(to) ?? []) {
      const { name = '', adjacent = [], staticLinks } = story.byId[from] ?? {};
      const guard = staticLinks?.ways[adjacent.findIndex((link) => link.to === to)]?.guard;
      if (!reached.has(from)) leadsOn.add(from);
      else if (guard) guards.add(`${clip(guard.replace(/\s+/g, ' '), LONGEST_GUARD)} at ${name}`);
    }
  }
  if (guards.size === 0) return null;
  return `The way there stands under ${shortList([...guards], 'or')}, which never lets it show.`;
}

/** Why a move put the goal out of reach. Moves with the same `cause` are reported as one kind of trap. */
export function consequenceOfRun(
  story: Story,
  isGoal: Goal,
  before: GameState,
  after: GameState,
): Consequence {
  const ahead = new Set([after.at]);
  for (const at of ahead) for (const { to } of story.byId[at]?.adjacent ?? []) ahead.add(to);
  const hasPath = [...ahead].some((at) => isGoal(at) || story.byId[at]?.staticLinks?.isOpen);
  if (!hasPath && story.script?.frames.length === 0) return noPathFrom(story, after.at);
  const engine = engineOf(story);
  const [was, is] = [before, after].map(
    ({ script }) => new Map(script && engine.variables(script)),
  );
  const live = (after.script && engine.liveValues?.(after.script)) ?? [];
  const changed = live.flatMap(({ name }) => (was?.get(name) === is?.get(name) ? [] : name));
  if (changed.length === 0) return NO_PLAIN_CAUSE;
  const shown = (name: string): string => {
    const value = is?.get(name) ?? 0;
    return `${name} ${typeof value === 'string' ? `as ${quoted(value)}` : `at ${String(value)}`}`;
  };
  return {
    words: `leaves ${shortList(changed.map(shown), 'and')}, which puts the goal out of reach`,
    cause: changed.join(),
  };
}

/** Why the budget ran out, if one variable is plainly to blame. */
export function endlessRun(story: Story, states: readonly ScriptState[]): string | null {
  const values = new Map<string, { isVariable: boolean; seen: Set<string> }>();
  const stride = Math.ceil(states.length / MOST_STATES_COUNTED);
  for (const state of states.filter((_, at) => at % stride === 0)) {
    for (const { name, isVariable, value } of engineOf(story).liveValues?.(state) ?? []) {
      const seen = values.get(name)?.seen ?? new Set();
      values.set(name, { isVariable, seen: seen.add(JSON.stringify(value)) });
    }
  }
  const [worst] = [...values].sort(([, a], [, b]) => b.seen.size - a.seen.size);
  if (!worst || worst[1].seen.size < MANY_VALUES) return null;
  const subject = worst[1].isVariable ? worst[0] : 'The history of visits';
  return `${subject} takes more and more values, and the story can tell them apart, so the search could not try every game.`;
}

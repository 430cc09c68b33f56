import { fairDice } from '../engine/game/dice';
import type { StepContext } from '../engine/game/events';
import { arrive, enter, isForcedLoop } from '../engine/game/movement';
import { freshState } from '../engine/game/state';
import { ruleIndexOf } from '../explorer/analysis/rule-index';
import type { Range } from '../story/rules/access';
import { ANY_NUMBER, LARGEST, within } from '../story/rules/expression';
import { accessOf, evaluateOver, UNKNOWN, type Rule } from '../story/rules/meaning';
import { operatorOf } from '../story/rules/operators';
import type { Effect } from '../story/rules/syntax-tree';
import { FORCED, STAY, Vertex, vertexOf, type Link, type Story } from '../story/story';
import { forEachRule } from './each-rule';
import { flood, linkGraph, marksFor } from './links';
import type { CheckContext } from './check-context';

/** The check gives up after this many arrivals in all, since each loop that it tries makes a thousand. */
const MOST_ARRIVALS = 100_000;

const forcedFrom = ({ adjacent }: Readonly<Vertex>): Link[] =>
  adjacent.filter(({ verb }) => verb === FORCED);

/** Whether a loop may end by itself: it changes something that it tests, and so does another rule. */
function mayCountDown(story: Story, loop: Readonly<Vertex>[]): boolean {
  const rules = loop.flatMap((vertex) => [vertex, ...forcedFrom(vertex)]);
  const inLoop = new Set<unknown>(rules);
  const sources = rules
    .flatMap((rule) => accessOf(rule).reads)
    .flatMap((read) => ruleIndexOf(story).writersOf(read))
    .flatMap(([{ source }, { effect }]) => (effect === undefined ? [] : [source]));
  return sources.some((each) => inLoop.has(each)) && sources.some((each) => !inLoop.has(each));
}

/** Enters each vertex that has effects and a forced passage, and finds those that play never leaves. */
export function loopingEntries({ story, verticesWith, report }: CheckContext): void {
  const starts = story.byId.filter(
    (each) => each.effects.length > 0 && forcedFrom(each).length > 0,
  );
  if (starts.length === 0) return;
  const reported = verticesWith('forced-loop');
  const fresh = freshState(story, 0);
  let arrivals = 0;
  for (const start of starts) {
    if (arrivals > MOST_ARRIVALS) break;
    const context: StepContext = { story, dice: fairDice, events: [] };
    const ruling = arrive(context, fresh, enter(context, fresh, start.id));
    const path = context.events.flatMap((event) =>
      event.type === 'entered' ? event.state.at : [],
    );
    arrivals += path.length;
    if (!isForcedLoop(ruling) || path.lastIndexOf(start.id) === 0) continue;
    const loop = [...new Set(path)].map((id) => vertexOf(story, id));
    if (loop.some(({ name }) => reported.has(name)) || mayCountDown(story, loop)) continue;
    reported.add(start.name);
    report('effects-in-loop', [start.name, 'do'], start.name);
  }
}

/** Runs an effect on one value of its counter, with small values for the others and the highest rolls. */
function resultOf({ counters }: Story, effect: Effect, counter: number, value: number): number {
  let result = value;
  const ignore = (): void => undefined;
  operatorOf(effect).run(effect, {
    get: (_fact, key) =>
      key === counter ? value : counters[key]?.start || within(2, counters[key]?.bounds),
    set: (_variable, to) => (result = to),
    roll: ([, high]) => high,
    ...{ give: ignore, remove: ignore, put: ignore, fetch: ignore, stow: ignore, runIf: ignore },
  });
  return result;
}

const TRIAL_VALUE = 1000;

/** The counter that an effect multiplies into itself with nothing to stop it, if any. */
function multipliedBy(story: Story, effect: Effect): number | null {
  const { reads, writes } = accessOf({ effects: [effect] });
  const counter = writes.find(({ part }) => part === 'variable')?.key ?? -1;
  if (counter < 0 || !reads.some(({ key }) => key === counter)) return null;
  const [min, max] = story.counters[counter]?.bounds ?? ANY_NUMBER;
  const once = resultOf(story, effect, counter, TRIAL_VALUE);
  const twice = resultOf(story, effect, counter, 2 * TRIAL_VALUE);
  const grows = Math.abs(twice - once) > TRIAL_VALUE || twice >= LARGEST;
  return grows && max === LARGEST && (twice > 0 || min === -LARGEST) ? counter : null;
}

/** The counter that an effect overflows at once, from its starting value, if any. */
function overflowedBy(story: Story, effect: Effect): number | null {
  const write = accessOf({ effects: [effect] }).writes.find(({ part }) => part === 'variable');
  const [low, high] = write?.to ?? write?.by ?? ANY_NUMBER;
  // A sum that overflows whatever the counters hold is reported when the story is loaded.
  if (!write || write.key < 0 || low === LARGEST || high === -LARGEST) return null;
  const result = resultOf(story, effect, write.key, story.counters[write.key]?.start ?? 0);
  return Math.abs(within(result, story.counters[write.key]?.bounds)) === LARGEST ? write.key : null;
}

/** Whether the rule's condition fails once it has been used `once`, or the counter is huge. */
function stopsItself({ variables }: Story, { condition }: Rule, counter: number): boolean {
  const late = (fact: string, key: number): Range =>
    fact === 'variable' && (key === counter || variables[key] === '')
      ? [LARGEST, LARGEST]
      : UNKNOWN;
  return !!condition && evaluateOver(condition, late) === false;
}

/** Whether links lead back to the rule, so that it can run again. A monster is beaten only once. */
function comesRound(story: Story, rule: Rule, owner: Readonly<Vertex> | null): boolean {
  const to = 'to' in rule && typeof rule.to === 'number' ? rule.to : null;
  if (!owner || to === STAY) return true;
  if (!(rule instanceof Vertex) && (to === null || to < 0)) return false;
  const graph = linkGraph(story);
  const next =
    to === null
      ? [...graph.ends.subarray(graph.starts[owner.id], graph.starts[owner.id + 1])]
      : [to];
  return flood(graph, next, marksFor(graph)).includes(owner.id);
}

/** Finds each counter with no bound that an effect can multiply over and over, or overflow at once. */
export function growingCounters(context: CheckContext): void {
  const { story, report } = context;
  if (story.variables.length === 0) return;
  const found = new Set<number>();
  forEachRule(context, (rule, owner, pathOf, outer) => {
    for (const effect of rule.effects ?? []) {
      // A conditional entry is visited as a rule of its own.
      if (effect.type === 'when') continue;
      const overflowed = overflowedBy(story, effect);
      const counter = overflowed ?? multipliedBy(story, effect);
      if (counter === null || found.has(counter)) continue;
      const repeats = (): boolean =>
        ![...outer, rule].some((each) => stopsItself(story, each, counter)) &&
        comesRound(story, outer[0] ?? rule, owner);
      if (overflowed === null && !repeats()) continue;
      found.add(counter);
      report('number-overflows', pathOf(), story.variables[counter] ?? '');
    }
  });
}

import { extended } from '../util/extended';
import { groupBy } from '../util/group-by';
import { requiredLiterals } from './rules/conditions';
import type { Condition, Effect, ItemState, StateOfItem } from './rules/syntax-tree';
import { ANY_VERB, isUnique, MISSING, numbered, OFF_ROUTE, OPENING_VERBS, STAY } from './story';
import type { Action, Item, Link, TurnRule, Vertex } from './story';

// Doors, lights and walkers are turned into ordinary conditions and effects when a story is built.
// Play and the explorer then treat them like any rule that an author wrote.

/** The slots of a test or an effect about a state. The thing must be able to have that state. */
export function stateOf(item: number, thing: Item, state: ItemState, amount: number): StateOfItem {
  return { item, state, variable: thing.flags[state] ?? MISSING, amount };
}

/** A test that a thing is (1) or is not (0) in a state. The list is empty if it has no such state. */
export function stateTests(id: number, thing: Item, state: ItemState, amount: number): Condition[] {
  return state in thing.flags ? [{ type: 'is', ...stateOf(id, thing, state, amount) }] : [];
}

function stateEffects(id: number, thing: Item, state: ItemState, amount: number): Effect[] {
  return state in thing.flags ? [{ type: 'make', ...stateOf(id, thing, state, amount) }] : [];
}

/** Adds what follows from an effect on a thing. Nothing is both open and locked, or worn and not carried. */
export function withConsequences(effect: Extract<Effect, { item: number }>, thing: Item): Effect[] {
  const { item } = effect;
  if (effect.type === 'make') {
    const { state, amount } = effect;
    const opposite = state === 'open' ? 'locked' : state === 'locked' ? 'open' : null;
    return opposite && amount ? [effect, ...stateEffects(item, thing, opposite, 0)] : [effect];
  }
  const stopping: Effect[] = thing.walk
    ? [{ type: 'assign', variable: thing.walk.variable, amount: OFF_ROUTE }]
    : [];
  if (effect.type !== 'give') return [...stopping, effect, ...stateEffects(item, thing, 'worn', 0)];
  return [...stopping, isUnique(thing) ? { type: 'fetch', item } : effect];
}

/** A rule for each walker, which counts their steps round and round their route. */
export function walkingRules(items: readonly Item[]): TurnRule[] {
  return items.flatMap(({ walk }, walker): TurnRule[] => {
    if (!walk) return [];
    const { variable, route } = walk;
    const isAtLeast = (amount: number): Condition => {
      return { type: 'compare', variable, operator: '>=', amount };
    };
    const restart: Effect = { type: 'assign', variable, amount: 0 };
    const effects: Effect[] = [
      { type: 'add', variable, amount: 1 },
      { type: 'when', condition: isAtLeast(route.length), effects: [restart] },
    ];
    return [{ walker, condition: isAtLeast(0), effects, to: STAY }];
  });
}

function allOf(parts: readonly Condition[]): Condition | null {
  return parts.length > 1 ? { type: 'and', parts } : (parts[0] ?? null);
}

/** Makes a link need its door unlocked, and open it. `actions` are those on the door that work at the link's vertex. */
function throughDoor(link: Link, door: number, thing: Item, actions: readonly Action[]): Link {
  const needs = link.condition ? [link.condition] : [];
  needs.push(...stateTests(door, thing, 'locked', 0));
  // While an action of the story's stands in for opening the door, the player has to go through that.
  for (const { verb, target, topics, condition } of actions) {
    const isOpening = verb === ANY_VERB || OPENING_VERBS.includes(verb);
    if (!isOpening || target !== null || topics.length > 0) continue;
    const isOver: Condition[] = condition ? [{ type: 'not', part: condition }] : [];
    for (const isOpen of stateTests(door, thing, 'open', 1))
      needs.push({ type: 'or', parts: [isOpen, ...isOver] });
  }
  const effects = [...stateEffects(door, thing, 'open', 1), ...link.effects];
  return extended(link, { condition: allOf(needs), ownCondition: link.condition, effects });
}

/** Holds when the light is on, and is carried or at the vertex with no closed lid over it. */
function shinesAt(vertex: number, item: number, thing: Item): Condition {
  const isNear: Condition = {
    type: 'or',
    parts: [
      { type: 'has', item },
      { type: 'lies', item, vertex },
    ],
  };
  return allOf([...stateTests(item, thing, 'on', 1), isNear]) ?? isNear;
}

/**
 * Adds "and no light shines here" to a vertex's `dark`. The new condition names every light, so it is
 * made only when it is first read. Loading would otherwise take time for each light in each dark place.
 */
function addLights(vertex: Vertex, ownDark: Condition, lights: readonly [number, Item][]): void {
  const build = (): Condition => {
    const parts = lights.map((light) => shinesAt(vertex.id, ...light));
    return { type: 'and', parts: [ownDark, { type: 'not', part: { type: 'or', parts } }] };
  };
  let dark: Condition | undefined;
  vertex.ownDark = ownDark;
  Object.defineProperty(vertex, 'dark', { get: () => (dark ??= build()) });
}

/** Writes doors into the links that go through them, and lights into every `dark`. */
export function applyDoorsAndLights(
  vertices: readonly Vertex[],
  items: readonly Item[],
  anywhere: readonly Action[],
): void {
  const lights = [...items.entries()].filter(([, { isLight }]) => isLight);
  const anywhereOn = groupBy(anywhere, ({ item }) => item);
  for (const vertex of vertices) {
    if (vertex.dark && lights.length > 0) addLights(vertex, vertex.dark, lights);
    if (!vertex.doors) continue;
    const hereOn = groupBy(vertex.actions, ({ item }) => item);
    vertex.adjacent = vertex.adjacent.map((link) => {
      const { through: door } = link;
      if (door === undefined) return link;
      const actions = [hereOn, anywhereOn].flatMap((on) => on.get(door) ?? []);
      return throughDoor(link, door, numbered(items, door), actions);
    });
  }
}

/** Marks the vertices that an `everyTurn` rule leads out of, so that play goes on there without a link. */
export function markLeftInTime(vertices: readonly Vertex[], rules: readonly TurnRule[]): void {
  for (const { condition, to } of rules.filter((rule) => rule.to !== STAY)) {
    for (const [test, holds] of requiredLiterals(condition)) {
      if (holds && test.type === 'at' && test.vertex !== to)
        numbered(vertices, test.vertex).isLeftInTime = true;
    }
  }
}

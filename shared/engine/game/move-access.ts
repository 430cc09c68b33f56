import {
  HEALTH,
  HERO_DAMAGE,
  HERO_HP,
  HERO_LEVEL,
  type Access,
  type Ranges,
} from '../../story/rules/access';
import { accessOf, type Rule } from '../../story/rules/meaning';
import { ANY_VERB, FORCED, itemOf, NONE, vertexOf } from '../../story/story';
import type { Action, Link, Monster, Story, TurnRule, Vertex } from '../../story/story';
import { addTo } from '../../util/add-to';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { mayStandIn } from './actions';
import { isBuiltIn, MOVE_ROWS, rowOf, thingsIn, type Move } from './commands';

// Works out, without playing, which parts of the state a move may read and write (its "access").
// A read of an item stands for all that decides where it is: the holders round it, their lids, and the
// steps of a walker. The explorer adds those, since it knows which holders may have the item.

/** Anything with a condition or effects. Entering a vertex, or beating a monster, triggers its own. */
export type StoryRule = Link | Action | Readonly<Vertex> | Monster | TurnRule;

export function accessOfRule(rule: Rule | Monster, ranges?: Ranges): Access {
  const { reads, writes } = accessOf(rule, ranges);
  const drops = 'drops' in rule ? rule.drops : NONE;
  // Health and damage depend on the hero's level, so a rule that touches them also reads the level.
  const needsLevel = [...reads, ...writes].some(
    ({ part, key }) => part === 'variable' && (key === HERO_HP || key === HERO_DAMAGE),
  );
  return {
    reads: needsLevel ? [...reads, { part: 'variable', key: HERO_LEVEL }] : reads,
    writes: [...writes, ...drops.map((key) => ({ part: 'at-hand', key }) as const)],
  };
}

/** Whether the move is a round of a fight, which may beat the monster here. */
export function isRound(story: Story, move: Move): boolean {
  return rowOf(move)
    .access(story, move)
    .writes.some(({ part }) => part === 'beaten');
}

/** Every move of the given sorts. A move with slots is listed once for each item that could fill them. */
export function movesOfSort(
  story: Story,
  ...sorts: ('plain' | 'retreat' | 'taking' | 'dropping')[]
): Move[] {
  const rows = sorts.flatMap((sort) =>
    Object.entries(MOVE_ROWS).filter(([, row]) => row.sort === sort),
  );
  return rows.flatMap(
    ([type, { slots, candidates }]) =>
      candidates?.(story).map((filled) => ({ ...filled, type })) ??
      Object.keys(slots).reduce(
        (moves, slot) =>
          moves.flatMap((each) => story.items.map((_, item) => ({ ...each, [slot]: item }))),
        [{ type }],
      ),
  ) as Move[];
}

/** The links, actions and monsters at a vertex that a move may set off itself. */
export function rulesSetOff(story: Story, at: number, move: Move): readonly StoryRule[] {
  const { adjacent, actions, monsters } = vertexOf(story, at);
  if (isRound(story, move)) return monsters;
  const { sort } = rowOf(move);
  if (sort === 'action') return [...actions, ...story.actions];
  return sort === 'link' || sort === 'retreat' ? adjacent : NONE;
}

/** The actions at a vertex that may replace a built-in move or refuse it. The move reads their conditions. */
export function standInsAt(story: Story, at: number, move: Move): Action[] {
  if (!isBuiltIn(move)) return [];
  const [item, second] = thingsIn(story, move);
  // A worn thing cannot be put down while an action stands in for taking it off.
  const isWearable = item !== null && 'worn' in itemOf(story, item).flags;
  const types =
    isWearable && rowOf(move).sort === 'dropping' ? [move.type, 'take off'] : [move.type];
  return [...vertexOf(story, at).actions, ...story.actions].filter((action) =>
    types.some((type) => mayStandIn(action, type, item, type === move.type ? second : null)),
  );
}

/** Every action of a story, by its item, or else its target, or else `null`. */
const actionsByThing = weaklyRemembered(({ byId, actions }: Story) => {
  const found = new Map<number | null, Action[]>();
  for (const action of [...byId.flatMap((vertex) => vertex.actions), ...actions]) {
    const thing = action.item ?? action.target;
    if (thing !== null || action.verb === ANY_VERB) addTo(found, thing, action);
  }
  return found;
});

/** The actions, at any vertex, that may replace a built-in move that has an item. */
export function standInsAnywhere(story: Story, move: Move): Action[] {
  const things = thingsIn(story, move);
  return [...new Set([...things, null])]
    .flatMap((thing) => actionsByThing(story).get(thing) ?? [])
    .filter((action) => mayStandIn(action, move.type, ...things));
}

/** What a vertex's `dark` condition reads. It is negated, because being lit is what helps the player. */
export function accessOfDark({ dark }: Readonly<Vertex>, ranges?: Ranges): Access {
  return accessOfRule({ condition: dark && { type: 'not', part: dark } }, ranges);
}

export interface AccessVisitor {
  readonly onRule: (rule: StoryRule) => void;
  readonly onArrival: (vertex: number, access: Access) => void;
}

/**
 * Visits everything that triggering some rules at a vertex may lead to: the rules themselves, each
 * arrival at a vertex with that vertex's effects, the forced passages from any of these vertices,
 * and the turn rules. Apart from this, its row's `access` and its stand-ins, a move touches only
 * `at`, `previous` and `status`.
 */
export function forEachConsequence(
  story: Story,
  at: number,
  rules: readonly StoryRule[],
  { onRule, onArrival }: AccessVisitor,
): void {
  const entered = new Set([at]);
  const follow = (rule: StoryRule): void => {
    onRule(rule);
    if (!('to' in rule) || rule.to < 0) return;
    entered.add(rule.to);
    const vertex = vertexOf(story, rule.to);
    if (vertex.effects.length > 0) onRule(vertex);
  };
  rules.forEach(follow);
  story.everyTurn.forEach(follow);
  for (const key of entered) {
    const vertex = vertexOf(story, key);
    // At a later vertex, darkness matters only because potions are picked up on arrival.
    const needsLight = vertex.dark !== null && (key === at || story.potion !== null);
    onArrival(key, {
      reads: [{ part: 'beaten', key }, ...(needsLight ? accessOfDark(vertex).reads : NONE)],
      writes: [{ part: 'visited', key }, { part: 'potions', key }, HEALTH],
    });
    for (const link of vertex.adjacent) if (link.verb === FORCED) follow(link);
  }
}

import {
  HEALTH,
  HERO_DAMAGE,
  HERO_HP,
  HERO_LEVEL,
  type Access,
  type Ranges,
} from '../../story/rules/access';
import { accessOf, type Rule } from '../../story/rules/meaning';
import { FORCED, NONE, vertexOf } from '../../story/story';
import type { Action, Link, Monster, Story, Vertex } from '../../story/story';
import { mayStandIn } from './actions';
import { isBuiltIn, MOVE_ROWS, rowOf, type Move } from './commands';

/** A vertex is set off by entering it, and a monster by beating it. */
export type StoryRule = Link | Action | Readonly<Vertex> | Monster;

export function accessOfRule(rule: Rule | Monster, ranges?: Ranges): Access {
  const { reads, writes } = accessOf(rule, ranges);
  const drops = 'drops' in rule ? rule.drops : NONE;
  // The hero's level sets the most health, and adds to the damage.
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

/** Every move of some sorts that the story has the things for. Its slots, if any, are items. */
export function movesOfSort(
  story: Story,
  ...sorts: ('plain' | 'retreat' | 'taking' | 'dropping')[]
): Move[] {
  const rows = sorts.flatMap((sort) =>
    Object.entries(MOVE_ROWS).filter(([, row]) => row.sort === sort),
  );
  return rows.flatMap(([type, { slots }]) =>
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

/** The actions at a vertex that may run in place of a built-in move, which therefore reads their conditions. */
export function standInsAt(story: Story, at: number, move: Move): Action[] {
  if (!isBuiltIn(move)) return [];
  const item = 'item' in move ? move.item : null;
  const actions = [...vertexOf(story, at).actions, ...story.actions];
  return actions.filter((action) => mayStandIn(action, move.type, item));
}

/** What decides whether the things at a vertex are in reach. It is the light that helps. */
export function accessOfDark({ dark }: Readonly<Vertex>, ranges?: Ranges): Access {
  return accessOfRule({ condition: dark && { type: 'not', part: dark } }, ranges);
}

export interface AccessVisitor {
  readonly onRule: (rule: StoryRule) => void;
  readonly onArrival: (vertex: number, access: Access) => void;
}

/**
 * Visits all that may follow from setting off some rules at a vertex: the rules, the arrivals that
 * they lead to with their effects, and the forced passages from there or from here. Beyond this, its
 * own row's `access` and its stand-ins, a move touches only where the player is, where they were and whether the game goes on.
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
  for (const key of entered) {
    const vertex = vertexOf(story, key);
    // Beyond the vertex where the move is made, only potions are reached for.
    const needsLight = vertex.dark !== null && (key === at || story.potion !== null);
    onArrival(key, {
      reads: [{ part: 'beaten', key }, ...(needsLight ? accessOfDark(vertex).reads : NONE)],
      writes: [{ part: 'visited', key }, { part: 'potions', key }, HEALTH],
    });
    for (const link of vertex.adjacent) if (link.verb === FORCED) follow(link);
  }
}

import { Supplies } from '../explorer/analysis/supplies';
import { evaluateOver, UNKNOWN } from '../story/rules/meaning';
import type { DraftPath } from '../story/draft';
import { itemOf, withStartingContents, type Action, type Story, type Vertex } from '../story/story';
import { vertexNoun } from '../story/traits';
import { addTo } from '../util/add-to';
import type { CheckContext } from './check-context';

/** The actions of a vertex, or those that work anywhere, whose `owner` is `null`. */
export interface ActionList {
  readonly owner: Readonly<Vertex> | null;
  readonly actions: readonly Action[];
  readonly pathOf: (entry: number) => DraftPath;
}

export function actionListsOf(story: Story): ActionList[] {
  const owners = story.byId.filter(({ actions }) => actions.length > 0);
  return [...owners, ...(story.actions.length > 0 ? [null] : [])].map((owner) => ({
    owner,
    actions: (owner ?? story).actions,
    pathOf: (entry) => [owner?.name ?? '$story', 'actions', entry],
  }));
}

/** One key for each command that the action answers. */
function commandsOf({ verb, item, target, topics }: Action): string[] {
  return (topics.length > 0 ? topics : ['']).map((topic) => [verb, item, target, topic].join('\n'));
}

/** For each entry, the earlier entry that takes its commands, or `null` if it keeps any of them. */
function shadowsIn(actions: readonly Action[]): Map<number, number | null> {
  const takers = new Map<string, number>();
  const shadows = new Map<number, number | null>();
  for (const action of actions) {
    const { entry, condition } = action;
    for (const command of commandsOf(action)) {
      const taker = takers.get(command) ?? null;
      if (shadows.get(entry) !== null) shadows.set(entry, taker);
      if (taker === null && condition === null) takers.set(command, entry);
    }
  }
  return shadows;
}

/** Finds actions whose every command goes to an earlier one that has no condition. */
export function shadowedActions({ story, draft, incomplete, report }: CheckContext): void {
  for (const { owner, actions, pathOf } of actionListsOf(story)) {
    // Skip a vertex with a field that could not be read, since that field may tell two actions apart.
    if (actions.length < 2 || incomplete.has(owner?.name ?? null)) continue;
    for (const [entry, taker] of shadowsIn(actions)) {
      if (taker !== null)
        report('action-shadowed', pathOf(entry), draft.locate(pathOf(taker)).line ?? 1);
    }
  }
}

/** Finds actions on scenery that is fixed somewhere else, or that lies in lasting darkness. */
export function actionsOutOfReach({ story, incomplete, report }: CheckContext): void {
  if (!story.items.some(({ isFixed }) => isFixed) || incomplete.size > 0) return;
  const { items, present, moved } = new Supplies(story);
  const movable = withStartingContents(story, moved);
  const walkersAt = new Map<number, number[]>();
  for (const walker of story.walkers)
    for (const at of itemOf(story, walker).walk?.route ?? []) addTo(walkersAt, at, walker);
  const hasLight = story.items.some(({ isLight }) => isLight);
  for (const { owner, actions, pathOf } of actionListsOf(story)) {
    if (!owner) continue;
    const isAlwaysDark =
      !hasLight && !!owner.dark && evaluateOver(owner.dark, () => UNKNOWN) === true;
    const { id, doors = [], monsters } = owner;
    const drops = monsters.flatMap((monster) => monster.drops);
    const lying = withStartingContents(story, [
      ...owner.items,
      ...drops,
      ...doors,
      ...(walkersAt.get(id) ?? []),
    ]);
    // An item that is nowhere at all has a diagnostic of its own.
    const isBeyond = (thing: number): boolean =>
      present.has(thing) &&
      !items.has(thing) &&
      !doors.includes(thing) &&
      (isAlwaysDark || !(movable.has(thing) || lying.has(thing)));
    for (const [at, { entry, item, target }] of actions.entries()) {
      const thing = [item, target].find((each) => each !== null && isBeyond(each)) ?? null;
      if (thing === null || entry === actions[at - 1]?.entry) continue;
      const { name, isDoor, walk } = itemOf(story, thing);
      report(
        'item-out-of-reach',
        pathOf(entry),
        vertexNoun(story),
        name,
        isAlwaysDark,
        !isDoor && !walk,
      );
    }
  }
}

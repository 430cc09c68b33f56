import type { LoadedStory } from '../formats/load-story';
import { Supplies } from '../explorer/analysis/supplies';
import { evaluateOver, UNKNOWN } from '../story/rules/meaning';
import { diagnose, type Diagnostic, type Location } from '../story/diagnostics';
import { itemOf, type Action, type Vertex } from '../story/story';
import { vertexNoun } from '../story/traits';
import { hidesPart } from './left-out';

/** The actions of a vertex, or those that work anywhere, whose `owner` is `null`. */
export interface ActionList {
  readonly owner: Readonly<Vertex> | null;
  readonly actions: readonly Action[];
  readonly locate: (entry: number) => Location;
}

export function actionListsOf({ story, draft }: LoadedStory): ActionList[] {
  const owners = story.byId.filter(({ actions }) => actions.length > 0);
  return [...owners, ...(story.actions.length > 0 ? [null] : [])].map((owner) => ({
    owner,
    actions: (owner ?? story).actions,
    locate: (entry) => draft.locate([owner?.name ?? '$story', 'actions', entry]),
  }));
}

/** One key for each command that the action answers. */
function commandsOf({ verb, item, target, topics }: Action): string[] {
  return (topics.length > 0 ? topics : ['']).map((topic) => [verb, item, target, topic].join('\n'));
}

function shadowedIn({ actions, locate }: ActionList): Diagnostic[] {
  const takers = new Map<string, number>();
  // For each entry, the earlier entry that takes its commands, or `null` if it keeps any of them.
  const shadows = new Map<number, number | null>();
  for (const action of actions) {
    const { entry, condition } = action;
    for (const command of commandsOf(action)) {
      const taker = takers.get(command) ?? null;
      if (shadows.get(entry) !== null) shadows.set(entry, taker);
      if (taker === null && condition === null) takers.set(command, entry);
    }
  }
  return [...shadows].flatMap(([entry, taker]) =>
    taker === null ? [] : diagnose('action-shadowed', locate(entry), locate(taker).line ?? 1),
  );
}

/** Finds actions whose every command goes to an earlier one that has no condition. */
export function shadowedActions(loaded: LoadedStory, earlier: readonly Diagnostic[]): Diagnostic[] {
  const lists = actionListsOf(loaded).filter(({ actions }) => actions.length > 1);
  // Skip a vertex with a field that could not be read, since that field may tell two actions apart.
  const incomplete = new Set(earlier.filter(hidesPart).map(({ vertex }) => vertex));
  return lists.filter(({ owner }) => !incomplete.has(owner?.name ?? null)).flatMap(shadowedIn);
}

function outOfReachIn(
  { story }: LoadedStory,
  { owner, actions, locate }: ActionList,
  { items, present, moved }: Supplies,
): Diagnostic[] {
  if (!owner) return [];
  const isAlwaysDark = owner.dark !== null && evaluateOver(owner.dark, () => UNKNOWN) === true;
  const lying = new Set([...owner.items, ...owner.monsters.flatMap(({ drops }) => drops)]);
  // An item that is nowhere at all has a diagnostic of its own.
  const isBeyond = (thing: number): boolean =>
    present.has(thing) &&
    !items.has(thing) &&
    (isAlwaysDark || !(moved.has(thing) || lying.has(thing)));
  return actions.flatMap(({ entry, item, target }, at) => {
    const thing = [item, target].find((each) => each !== null && isBeyond(each)) ?? null;
    if (thing === null || entry === actions[at - 1]?.entry) return [];
    const { name } = itemOf(story, thing);
    return diagnose('item-out-of-reach', locate(entry), vertexNoun(story), name, isAlwaysDark);
  });
}

/** Finds actions on scenery that is fixed somewhere else, or that lies in lasting darkness. */
export function actionsOutOfReach(
  loaded: LoadedStory,
  earlier: readonly Diagnostic[],
): Diagnostic[] {
  if (!loaded.story.items.some(({ isFixed }) => isFixed) || earlier.some(hidesPart)) return [];
  const supplies = new Supplies(loaded.story);
  return actionListsOf(loaded).flatMap((list) => outOfReachIn(loaded, list, supplies));
}

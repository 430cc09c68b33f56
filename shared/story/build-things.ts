import { cleanName } from '../util/text/clean';
import {
  present,
  type DraftPath,
  type ItemDraft,
  type StoryDraft,
  type VertexFields,
} from './draft';
import type { Linker } from './linker';
import type { RuleLinker } from './rule-linker';
import { ITEM_STATES, type ItemState } from './rules/syntax-tree';
import { isUnique, MISSING, OFF_ROUTE, type Counter, type Item, type Vertex } from './story';

// Builds what makes an item more than a thing to carry: its states, contents, key and route.

interface Described {
  readonly id: number;
  readonly draft: ItemDraft;
  readonly path: DraftPath;
}

interface StartingPlaces {
  readonly byId: readonly Vertex[];
  readonly fieldsById: readonly VertexFields[];
  readonly carried: readonly number[];
}

/** The states that a thing can be in, each with its first value. A thing with a lock can also be opened. */
function startingStates(draft: ItemDraft): Record<ItemState, boolean | undefined> {
  const hasLock = draft.locked !== undefined || Boolean(draft.key);
  return {
    open: hasLock ? Boolean(draft.open && !draft.locked) : draft.open,
    locked: hasLock ? Boolean(draft.locked) : undefined,
    on: draft.on,
    worn: draft.wearable || draft.worn ? Boolean(draft.worn) : undefined,
  };
}

/** Fills in one item, and gives the hidden counters that keep its states. */
function describeThing(
  { id, draft, path }: Described,
  linker: Linker,
  rules: RuleLinker,
): Counter[] {
  const { name, isFixed } = linker.itemOf(id);
  const counters: Counter[] = [];
  const keep = (state: ItemState | 'walk', start: number, bounds: Counter['bounds']): number => {
    const label = state === 'walk' ? `${name} on route` : `${name} is ${state}`;
    counters.push({ name: label, start, bounds, shownAs: null, keeps: { item: id, state } });
    return rules.hidden(label);
  };
  const flags: Partial<Record<ItemState, number>> = {};
  const starts = startingStates(draft);
  for (const state of ITEM_STATES) {
    if (starts[state] !== undefined) flags[state] = keep(state, Number(starts[state]), [0, 1]);
  }
  const route = present(draft.route)
    .map(([place, at]) => linker.requireVertex(cleanName(String(place)), [...path, 'route', at]))
    .filter((vertex) => vertex !== MISSING);
  const walk = route.length > 0 && { route, variable: keep('walk', 0, [OFF_ROUTE, route.length]) };
  linker.amendItem(id, {
    flags,
    holds: holdingOf(draft),
    key: draft.key ? linker.requireItem(draft.key, [...path, 'key']) : null,
    isLight: draft.light ?? false,
    isFixed: isFixed || route.length > 0,
    walk: walk || null,
  });
  return counters;
}

/** An item with `items` is a container unless it says otherwise, so that nothing is lost. */
function holdingOf({ container, supporter, items }: ItemDraft): Item['holds'] {
  if (supporter && !container) return 'on';
  return container || items?.length ? 'in' : null;
}

function markDoors({ byId, fieldsById }: StartingPlaces, linker: Linker): void {
  for (const vertex of byId) {
    for (const link of fieldsById[vertex.id]?.adjacent ?? []) {
      const door = typeof link === 'object' && link.through ? linker.findItem(link.through) : null;
      if (door === null || vertex.doors?.includes(door)) continue;
      vertex.doors = [...(vertex.doors ?? []), door];
      linker.amendItem(door, { isDoor: true, isFixed: true, walk: null });
    }
  }
}

/** Puts things where they start. A unique thing goes in one place only, and never inside itself. */
function placeThings(
  described: readonly Described[],
  start: StartingPlaces,
  linker: Linker,
): number[] {
  const holderOf = new Map<number, number | undefined>();
  const encloses = (item: number, holder: number | undefined): boolean => {
    for (let outer = holder; outer !== undefined; outer = holderOf.get(outer))
      if (outer === item) return true;
    return false;
  };
  const place = (items: readonly number[], path: DraftPath, holder?: number): number[] =>
    items.filter((item, index) => {
      const thing = linker.itemOf(item);
      // A door is wherever its links are, and a walker is on their route.
      if (thing.isDoor || thing.walk) return false;
      if (!isUnique(thing)) return true;
      if (holder !== undefined && encloses(item, holder))
        linker.report('inside-itself', [...path, index], thing.name, linker.itemOf(holder).name);
      else if (holderOf.has(item)) linker.report('placed-twice', [...path, index], thing.name);
      else return Boolean(holderOf.set(item, holder));
      return false;
    });

  const carried = place(start.carried, ['$items']);
  for (const vertex of start.byId) {
    if (vertex.items.length > 0) vertex.items = place(vertex.items, [vertex.name, 'items']);
  }
  for (const { id, draft, path } of described) {
    if (!draft.items) continue;
    linker.amendItem(id, {
      contents: place(linker.defineItems(draft.items), [...path, 'items'], id),
    });
  }
  return carried;
}

/** Call this straight after the author's counters are numbered, so that the hidden ones follow them. */
export function buildThings(
  { items }: StoryDraft,
  linker: Linker,
  rules: RuleLinker,
  start: StartingPlaces,
): { readonly counters: Counter[]; readonly carried: number[] } {
  if (linker.items.length === 0) return { counters: [], carried: [] };
  const described = new Map<number, Described>();
  for (const [name, draft] of items) {
    const id = linker.findItem(name);
    if (id !== null && !described.has(id)) described.set(id, { id, draft, path: ['$items', name] });
    linker.defineItems(draft.items);
  }
  const counters = [...described.values()].flatMap((each) => describeThing(each, linker, rules));
  markDoors(start, linker);
  return { counters, carried: placeThings([...described.values()], start, linker) };
}

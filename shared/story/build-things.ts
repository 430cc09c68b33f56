import { cleanName } from '../util/text/clean';
import { present, type ItemDraft, type StoryDraft } from './draft';
import type { Linker } from './linker';
import { placeThings, type Described, type StartingPlaces } from './place-things';
import type { RuleLinker } from './rule-linker';
import { ITEM_STATES, type ItemState } from './rules/syntax-tree';
import { MISSING, OFF_ROUTE, type Counter, type Item } from './story';

// Builds what makes an item more than a thing to carry: its states, contents, key and route.

/** An item with only these fields needs nothing from this file, and is skipped so that loading is quick. */
const PLAIN_FIELDS = new Set(['description', 'aliases', 'text', 'carried', 'fixed', 'droppable']);

/** Fields that leave a doubt: the one to point at, a test of the item, and what is made of it. */
const DOUBTS: readonly (readonly [
  keyof ItemDraft,
  (draft: ItemDraft, item: Item) => unknown,
  string,
])[] = [
  [
    'items',
    ({ items, container, supporter }) => items?.length && !container && !supporter,
    'has "items", so it is taken to be a container. Add "container": true, or "supporter": true',
  ],
  [
    'supporter',
    ({ container, supporter }) => container && supporter,
    'cannot be both a container and a supporter, so it is only a container. Remove one, or make two things of it',
  ],
  [
    'open',
    ({ open, locked }) => open && locked,
    'cannot be both open and locked, so it starts closed. Make one of them false',
  ],
  [
    'route',
    ({ route }) => route?.length === 0,
    'has an empty "route", so it walks nowhere. List the places, or remove "route"',
  ],
  [
    'route',
    ({ route }, { isDoor }) => route?.length && isDoor,
    'is a door, so it stays where its links are. Remove "route"',
  ],
];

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
  const item = linker.itemOf(id);
  const { name, isFixed, isDoor } = item;
  for (const [field, applies, doubt] of DOUBTS)
    if (applies(draft, item)) linker.report('unclear-item', [...path, field], name, doubt);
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
  const route = present(isDoor ? [] : draft.route)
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
    let doors: Set<number> | undefined;
    for (const link of fieldsById[vertex.id]?.adjacent ?? []) {
      const door = typeof link === 'object' && link.through ? linker.findItem(link.through) : null;
      if (door === null) continue;
      (doors ??= new Set()).add(door);
      linker.amendItem(door, { isDoor: true, isFixed: true });
    }
    if (doors) vertex.doors = [...doors];
  }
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
    if (Object.keys(draft).every((field) => PLAIN_FIELDS.has(field))) continue;
    const id = linker.findItem(name);
    // Of two entries for one item, the first counts, and the item has that one's spelling.
    if (id !== null && linker.itemOf(id).name === cleanName(name) && !described.has(id))
      described.set(id, { id, draft, path: ['$items', name] });
    linker.defineItems(draft.items);
  }
  markDoors(start, linker);
  const counters = [...described.values()].flatMap((each) => describeThing(each, linker, rules));
  return { counters, carried: placeThings([...described.values()], start, linker) };
}

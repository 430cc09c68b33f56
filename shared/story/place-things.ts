import { cleanName } from '../util/text/clean';
import { present, type DraftPath, type ItemDraft, type VertexFields } from './draft';
import type { Linker } from './linker';
import { isUnique, type Vertex } from './story';

// Puts things where they start. A unique thing goes in one place only, and never inside itself.

/** An entry of `$items`. */
export interface Described {
  readonly id: number;
  readonly draft: ItemDraft;
  readonly path: DraftPath;
}

export interface StartingPlaces {
  readonly byId: readonly Vertex[];
  readonly fieldsById: readonly VertexFields[];
  readonly carried: readonly Listed[];
}

/** An item in one of the author's lists, and where it is written. */
export type Listed = readonly [item: number, path: DraftPath];

export function listedIn(names: string[] | undefined, path: DraftPath, linker: Linker): Listed[] {
  return present(names)
    .filter(([name]) => cleanName(name) !== '')
    .map(([name, index]) => [linker.defineItem(name), [...path, index]]);
}

/** Whether a list may place the item. A door or a walker has places of its own, and is reported. */
export function mayBeListed([item, path]: Listed, linker: Linker): boolean {
  const { name, isDoor, walk } = linker.itemOf(item);
  if (isDoor || walk) linker.report('placed-by-itself', path, name, isDoor);
  return !isDoor && !walk;
}

/**
 * Fills the holders by a depth-first search from each root, leaving out any entry that leads back to
 * a holder which is still being filled. The stack is a list, since things may nest thousands deep.
 */
function fillHolders(
  roots: readonly number[],
  lists: ReadonlyMap<number, Listed[]>,
  mayPlace: (listed: Listed) => boolean,
  linker: Linker,
): void {
  const stages = new Map<number, 'filling' | 'filled'>();
  const stack: { holder: number; rest: Listed[]; contents: number[] }[] = [];
  const begin = (holder: number): void => {
    const list = lists.get(holder);
    if (!list || stages.has(holder)) return;
    stages.set(holder, 'filling');
    stack.push({ holder, rest: list.toReversed(), contents: [] });
  };
  for (const root of roots) {
    begin(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { holder, rest, contents } = top;
      const listed = rest.pop();
      if (!listed) {
        linker.amendItem(holder, { contents });
        stages.set(holder, 'filled');
        stack.pop();
        continue;
      }
      const [item, path] = listed;
      if (stages.get(item) === 'filling')
        linker.report('inside-itself', path, linker.itemOf(item).name, linker.itemOf(holder).name);
      else if (mayPlace(listed)) contents.push(item);
      begin(item);
    }
  }
}

/** Fills the floors and the holders, and returns what the player starts with. */
export function placeThings(
  described: readonly Described[],
  { byId, fieldsById, carried }: StartingPlaces,
  linker: Linker,
): number[] {
  const placed = new Set<number>();
  const mayPlace = (listed: Listed): boolean => {
    const [item, path] = listed;
    if (!mayBeListed(listed, linker)) return false;
    const isSecond = placed.has(item);
    if (isSecond) linker.report('placed-twice', path, linker.itemOf(item).name);
    if (isUnique(linker.itemOf(item))) placed.add(item);
    return !isSecond;
  };
  const place = (list: readonly Listed[]): number[] => list.filter(mayPlace).map(([item]) => item);

  const inHand = place(carried);
  const needsCare = linker.items.map((item) => item.isDoor || isUnique(item));
  for (const vertex of byId) {
    if (!vertex.items.some((item) => needsCare[item])) continue;
    vertex.items = place(listedIn(fieldsById[vertex.id]?.items, [vertex.name, 'items'], linker));
  }
  const lists = new Map<number, Listed[]>();
  for (const { id, draft, path } of described)
    if (draft.items) lists.set(id, listedIn(draft.items, [...path, 'items'], linker));
  // Starting from the things that have a place keeps the rest of a ring of holders in the game.
  fillHolders([...placed, ...lists.keys()], lists, mayPlace, linker);
  return inHand;
}

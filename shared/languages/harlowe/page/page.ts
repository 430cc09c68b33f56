import { extended } from '../../../util/extended';
import { weaklyRemembered } from '../../../util/weakly-remembered';
import type { PageHook, PageLink, Piece } from '../program';
import { hasChildren, placesIn, select, swapWords, type Holder, type PagePosition } from './select';
import type { Revision, HookTarget } from '../values/values';

// A page is a tree of text, links and hooks. A hook is Harlowe's name for a span that macros can
// hide, show, fill or attach a link to.

export const newHook = (children: Piece[] = []): PageHook => ({
  type: 'hook',
  children,
  isHidden: false,
});

export const isHook = (piece: Piece): piece is PageHook =>
  typeof piece === 'object' && piece.type === 'hook';

export const isLink = (piece: Piece): piece is PageLink => hasChildren(piece) && !isHook(piece);

/** A blank page with Harlowe's built-in hooks, `?sidebar` and `?passage`. */
export function newPage(): { page: PageHook; passage: PageHook } {
  const sidebar = extended(newHook(), { name: 'sidebar' });
  const passage = extended(newHook(), { name: 'passage' });
  return { page: newHook([sidebar, { type: 'edge' }, passage]), passage };
}

/** Appends a piece. Neighbouring strings are joined, so that a search can find words across them. */
export function add({ children }: PageHook | PageLink, piece: Piece): void {
  const last = children.at(-1);
  if (typeof piece === 'string' && typeof last === 'string')
    children[children.length - 1] = last + piece;
  else children.push(piece);
}

/** Copies a page deeply, and calls any `onCopy` for every piece. */
export function copyOf(page: PageHook, onCopy?: (old: Piece, copy: Piece) => void): PageHook {
  const copied = (piece: Piece): Piece => {
    const copy = hasChildren(piece) ? { ...piece, children: piece.children.map(copied) } : piece;
    onCopy?.(piece, copy);
    return copy;
  };
  return copied(page) as PageHook;
}

/** A hook, and the hooks that it is inside. */
export interface HookScope {
  readonly hook: PageHook;
  readonly outer: HookScope | null;
}

/** Every hook that passes a test, in reading order. */
export function hooksIn(page: PageHook, isWanted: (hook: PageHook) => boolean): HookScope[] {
  const found: HookScope[] = [];
  const visit = (piece: Piece, outer: HookScope | null): void => {
    if (!hasChildren(piece)) return;
    const scope = isHook(piece) ? { hook: piece, outer } : outer;
    if (scope?.hook === piece && isWanted(piece)) found.push(scope);
    for (const child of piece.children) visit(child, scope);
  };
  visit(page, null);
  return found;
}

/** The nearest hook at or round a position. */
export function scopeAt(place: PagePosition | null): HookScope | null {
  if (!place) return null;
  const outer = scopeAt(place.parent);
  return isHook(place.holder) ? { hook: place.holder, outer } : outer;
}

/** When `replace` fills a hidden hook, its own text is stowed in a child until it is shown. */
export const isStowed = (piece: Piece): piece is PageHook =>
  isHook(piece) && piece.isStowed === true;

/** Inserts an empty hook, made by `newTarget`, at each place that a `replace` or the like is aimed at. */
export function insertTargets(
  page: PageHook,
  { how, target }: { readonly how: Revision; readonly target: HookTarget },
  newTarget: (holder: Holder, isWhole: boolean) => PageHook,
): void {
  const beside = (room: PageHook, old: Piece[]): Piece[] => {
    if (how === 'replace') return [...old.filter(isStowed), room];
    return how === 'append' ? [...old, room] : [room, ...old];
  };
  if (typeof target === 'string') {
    swapWords(page, target, (holder) => beside(newTarget(holder, false), [target]));
    return;
  }
  for (const { holder } of select(target, placesIn(page))) {
    if (holder.isHidden)
      holder.children = [{ ...newHook(holder.children), isHidden: true, isStowed: true }];
    holder.isHidden = false;
    holder.children = beside(newTarget(holder, true), holder.children);
  }
}

/** A link that a `click` has made of other text. */
interface ClickLink extends PageLink {
  /** The hook of the `click` macro. */
  readonly watcher?: PageHook;
}

const ONWARD = 'Continue';

export const isWorthClicking = (piece: Piece): boolean =>
  hasChildren(piece) ? !piece.isHidden && piece.children.some(isWorthClicking) : piece !== '';

const isOnPage = ({ deferred }: PageHook): boolean => {
  const target = deferred?.changer.click?.target;
  return typeof target === 'object' && !target.of && /^pa(ssa)?ge$/.test(target.name);
};

/** A copy of the page in which the target of each waiting `click` is a link. */
function withClickLinks(
  page: PageHook,
  watchers: readonly PageHook[],
  originals: Map<Piece, Piece>,
): PageHook {
  const copy = copyOf(page, (old, made) => originals.set(made, old));
  const taken = new Set<string>();
  for (const watcher of watchers) {
    const { target = '' } = watcher.deferred?.changer.click ?? {};
    const key = isOnPage(watcher) ? '' : JSON.stringify(target);
    // Of several `click` macros with one target, only the first is active until it is clicked.
    if (taken.has(key)) continue;
    taken.add(key);
    const made = { type: 'link', fallback: ONWARD, watcher } as const;
    const link = (children: Piece[]): ClickLink => ({ ...made, children });
    if (typeof target === 'string') swapWords(copy, target, () => [link([target])]);
    else if (key === '') copy.children.push({ type: 'edge' }, link([ONWARD]));
    else {
      for (const { holder } of select(target, placesIn(copy)))
        if (isWorthClicking(holder)) holder.children = [link(holder.children)];
    }
  }
  return copy;
}

/** A link on show: the name of the passage that it leads to, or the hook that it runs. */
export type ShownLink = string | PageHook;

export interface Display {
  readonly shown: PageHook;
  /** The links on show, in reading order. */
  readonly actions: readonly ShownLink[];
  /** The piece of `shown` for each of those links. */
  readonly links: readonly PageLink[];
  /** All that a click on each link runs, in order. A link and a `click` may cover the same words. */
  readonly effects: readonly (readonly ShownLink[])[];
}

export function displayNow(page: PageHook): Display {
  const watchers = hooksIn(page, ({ awaits }) => awaits === 'click').map(({ hook }) => hook);
  const originals = new Map<Piece, Piece>();
  const shown = watchers.length > 0 ? withClickLinks(page, watchers, originals) : page;
  const actions: ShownLink[] = [];
  const links: PageLink[] = [];
  const effects: ShownLink[][] = [];
  const visit = (piece: Piece, hook: PageHook, link: ShownLink[], around: PageHook[]): void => {
    if (!hasChildren(piece) || piece.isHidden) return;
    if (!isHook(piece)) {
      const { watcher } = piece as ClickLink;
      const action = piece.to ?? watcher ?? ((originals.get(hook) ?? hook) as PageHook);
      [link, around] = watcher ? [link, [...around, watcher]] : [[action], around];
      links.push(piece);
      actions.push(action);
      // Of several `click` macros that cover this link, only the first on the page runs.
      const first = around.length > 0 ? watchers.find((each) => around.includes(each)) : undefined;
      effects.push(first ? [first, ...link] : link);
    }
    for (const child of piece.children) visit(child, isHook(piece) ? piece : hook, link, around);
  };
  visit(shown, shown, [], watchers.filter(isOnPage));
  return { shown, actions, links, effects };
}

/** What the player sees of a page. The result is cached, so the page must not change afterwards. */
export const displayOf = weaklyRemembered(displayNow);

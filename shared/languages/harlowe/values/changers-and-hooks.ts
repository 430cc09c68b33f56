import {
  inOrder,
  isList,
  refuse,
  Unsupported,
  type Changer,
  type Hooks,
  type Value,
} from './values';

// What the operators do with changers and with the names of hooks.

const UNSUPPORTED_PARTS = /^(chars|lines|visited)$/;
const POSITION = /^(\d+(st|nd|rd|th)|last)/i;

/** Adds two changers. Their lists are joined, and for any other field the second wins. */
export function combined(a: Changer, b: Changer): Changer {
  if ((a.click && (b.click ?? b.links)) ?? (a.links && b.click))
    throw new Unsupported('(click:) added to another (click:) or to a (link:)');
  const both = <Item>(first?: readonly Item[], second?: readonly Item[]): Item[] | undefined =>
    (first ?? second) && [...(first ?? []), ...(second ?? [])];
  const known = JSON.stringify(a.revisions ?? []);
  const added = b.revisions?.filter((each) => !known.includes(JSON.stringify(each)));
  return {
    ...a,
    ...b,
    isOff: Boolean(a.isOff) || Boolean(b.isOff),
    styles: both(a.styles, b.styles),
    colour: b.colour ?? a.colour,
    loops: both(a.loops, b.loops),
    revisions: both(a.revisions, added),
    links: both(a.links, b.links),
  };
}

/** Selects the hooks of both, as in `?door + ?window`. */
export function joinedHooks(a: Hooks, b: Hooks): Hooks {
  const of = [a, b].sort(inOrder);
  return { type: 'hooks', name: of.map(({ name }) => name).join(' + ?'), of };
}

/** Selects some of the hooks, as in `?door's last`. */
export function partOfHooks(hooks: Hooks, key: Value): Hooks {
  if (typeof key === 'string' && UNSUPPORTED_PARTS.test(key)) throw new Unsupported(`’s ${key}`);
  const isPosition = (each: Value): boolean =>
    typeof each === 'string' ? POSITION.test(each) : Number.isInteger(each) && each !== 0;
  if (key !== 'links' && !(isList(key) ? key : [key]).every(isPosition))
    refuse('a position, such as 1st or last, or "links"', key);
  return { ...hooks, of: [hooks], key };
}

export const namesOfHooks = ({ name, of }: Hooks): string[] => of?.flatMap(namesOfHooks) ?? [name];

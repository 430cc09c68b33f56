import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { clip } from '../../text/clip';
import type { WrittenLink } from './links';

const LONGEST_WAYS = 14;
const LONGEST_CONDITION = 24;
const SHORT_FORMS = new Map<string, string>(
  [...DIRECTION_SPELLINGS]
    .filter(([short]) => !['u', 'd'].includes(short) && short.length <= 2)
    .map(([short, direction]) => [direction, short.toUpperCase()]),
);

/** All the links from one vertex to another, as one. */
export interface Course {
  readonly ways: string;
  /** `null` if any of the links is always open. */
  readonly condition: string | null;
}

export function courseOf(links: readonly WrittenLink[]): Course | null {
  if (links.length === 0) return null;
  const open = links.filter(({ condition }) => condition === null);
  const all = [...new Set((open.length > 0 ? open : links).map(({ way }) => way))];
  const ways = [...all.filter(isDirection), ...all.filter((way) => !isDirection(way))].map(
    (way) => SHORT_FORMS.get(way) ?? way,
  );
  const joined = ways.join(', ');
  const first = clip(ways[0] ?? '', LONGEST_WAYS);
  const conditions = [...new Set(links.map(({ condition }) => condition))].join(' or ');
  return {
    ways: ways.length === 1 ? first : joined.length <= 8 ? joined : `${first} +${ways.length - 1}`,
    condition: open.length > 0 ? null : clip(conditions, LONGEST_CONDITION),
  };
}

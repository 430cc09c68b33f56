import { isNoShort, splitHead, type RoomLines } from './split-rooms';

// Some rooms files have a short description under each name, and others start the long text there. This
// file tells them apart by what the line under each name looks like.

/** `none` is a dash in place of a title. A sentence is `either`, or `alone` if nothing follows it. */
type FirstLineKind = 'none' | 'title' | 'prose' | 'either' | 'alone';

const LONGEST_TITLE = 70;
const SHORTEST_WRAPPED_LINE = 30;
const ROOMS_LOOKED_AT = 500;

function firstLineKind(room: RoomLines): FirstLineKind {
  const [{ text: first } = { text: '' }, next] = splitHead(room, false).long;
  if (isNoShort(first)) return 'none';
  const runsOn = first.length >= SHORTEST_WRAPPED_LINE && /^\p{Ll}/u.test(next?.text ?? '');
  if (runsOn || first.length > LONGEST_TITLE || /[?？؟:,，]$/.test(first)) return 'prose';
  if (!/[.!。！]$/.test(first)) return 'title';
  return next ? 'either' : 'alone';
}

/** The fraction of the rooms whose first line is of each kind. */
export function firstLinesOf(rooms: readonly RoomLines[]): Record<FirstLineKind, number> {
  const shares = { none: 0, title: 0, prose: 0, either: 0, alone: 0 };
  const sample = rooms.slice(0, ROOMS_LOOKED_AT);
  for (const room of sample) shares[firstLineKind(room)] += 1 / sample.length;
  return shares;
}

/** Whether the rooms have no short descriptions. A file named …Rooms.txt needs stronger evidence. */
export function lacksShorts(rooms: readonly RoomLines[], isNamedAsRooms: boolean): boolean {
  const { none, title, prose, either } = firstLinesOf(rooms);
  if (none > 0) return false;
  return isNamedAsRooms ? prose > 0.5 : prose > Math.max(title, 0.3) || (title === 0 && either > 0);
}

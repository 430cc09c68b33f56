import type { LinkDraft } from '../../story/draft';
import { ruleName } from '../../story/parse-rules';
import { cleanName } from '../../text/clean';

export type IsRoom = (name: string) => boolean;

/** Room numbers are numbers, so `07` is room `7`. */
export function roomName(written: string): string {
  return cleanName(written).replace(/^0+(?=\d+$)/, '');
}

function splitKey(destination: string, isRoom: IsRoom): [room: string, key: string] {
  if (isRoom(destination)) return [destination, ''];
  const cut = destination.lastIndexOf(destination.includes('/') ? '/' : ' ');
  if (cut < 0) return [destination, ''];
  const room = destination.slice(0, cut);
  // Without a slash, two words are a room and a key only if the first can be a room.
  const isKeyed = destination[cut] === '/' || isRoom(room) || /^(\d+|exit)$/i.test(room);
  return isKeyed ? [room, destination.slice(cut + 1).trim()] : [destination, ''];
}

/** `DOWN: Cellar/LAMP`, `DOWN 2/LAMP` or `DOWN 2 LAMP`. */
export function readPassage(line: string, isRoom: IsRoom): LinkDraft | null {
  const text = cleanName(line);
  const cut = text.indexOf(text.includes(':') ? ':' : ' ');
  const [room, key] = splitKey(text.slice(cut + 1).trim(), isRoom);
  const to = roomName(room);
  if (cut < 1 || to === '') return null;
  const isExit = to === 'EXIT' || (/^(0|exit)$/i.test(to) && !isRoom(to));
  return {
    verb: text.slice(0, cut),
    to: isExit ? null : to,
    if: key === '' ? undefined : `has ${ruleName(key)}`,
  };
}

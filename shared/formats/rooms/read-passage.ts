import { ruleName } from '../../story/rules/lexer';
import { cleanName } from '../../util/text/clean';

export type IsRoom = (name: string) => boolean;

export interface WrittenPassage {
  readonly verb: string;
  /** `null` ends the game. */
  readonly to: string | null;
  readonly if: string | undefined;
}

export const LONGEST_PASSAGE = 300;

const WITH_COLON = /^[\p{L}\p{N}*][\p{L}\p{M}\p{N} _'’-]{0,30}[:：]\s*[^\s:][^:]*$/u;
const WITH_SPACES = /^[\p{L}\p{N}*][\p{L}\p{M}\p{N}_'’-]*\s+[^\s/]+(?:\s*\/\s*\S.*|\s+\S+)?$/u;
const EXIT = /^(0|exit)$/i;

export function hasColonShape(text: string): boolean {
  return text.length <= LONGEST_PASSAGE && WITH_COLON.test(text);
}

/** Whether a line is shaped like a passage. Two or three words of prose also pass. */
export function hasPassageShape(text: string): boolean {
  return hasColonShape(text) || (text.length <= LONGEST_PASSAGE && WITH_SPACES.test(text));
}

/** Cleans a room's name. A number loses its leading zeros, so `07` is room `7`. */
export function roomName(written: string): string {
  const name = cleanName(written);
  return /^0\d+$/.test(name) ? name.replace(/^0+(?=\d)/, '') : name;
}

function splitKey(destination: string, isRoom: IsRoom): [room: string, key: string] {
  const cutAt = (at: number): [string, string] => [
    destination.slice(0, at),
    destination.slice(at + 1).trim(),
  ];
  if (!/[ /／]/.test(destination) || isRoom(destination)) return [destination, ''];
  const slash = Math.max(destination.lastIndexOf('/'), destination.lastIndexOf('／'));
  if (slash >= 0) return cutAt(slash);
  // Without a slash, the last words are a key only if those before them can be a room.
  for (let at = destination.lastIndexOf(' '); at > 0; at = destination.lastIndexOf(' ', at - 1)) {
    const room = destination.slice(0, at);
    if (isRoom(room) || /^(\d+|exit)$/i.test(room)) return cutAt(at);
  }
  return [destination, ''];
}

export function passageTo(verb: string, room: string, key: string, isRoom: IsRoom): WrittenPassage {
  const to = roomName(room);
  const isExit = to === 'EXIT' || (EXIT.test(to) && !isRoom(to));
  return { verb, to: isExit ? null : to, if: key === '' ? undefined : `has ${ruleName(key)}` };
}

/** Reads `DOWN: Cellar/LAMP`, `DOWN 2/LAMP` or `DOWN 2 LAMP`, where LAMP is the key that is needed. */
export function readPassage(line: string, isRoom: IsRoom): WrittenPassage | null {
  const text = cleanName(line);
  const cut = text.indexOf([':', '：'].find((colon) => text.includes(colon)) ?? ' ');
  if (cut < 1 || text.length > LONGEST_PASSAGE || /^(#|\/\/)/.test(text)) return null;
  const [room, key] = splitKey(text.slice(cut + 1).trim(), isRoom);
  const passage = passageTo(text.slice(0, cut).trim(), room, key, isRoom);
  const { to } = passage;
  return to === null || (to !== '' && (hasPassageShape(text) || isRoom(to))) ? passage : null;
}

import { RefusedEdit, requireOnly } from '../content';
import { DIRECTIONS } from '../../story/directions';
import type { LinkDraft } from '../../story/draft';
import { tokenise } from '../../story/rules/lexer';
import { cleanName } from '../../util/text/clean';
import type { Token } from '../../formats/token';
import { passageTokens } from '../../formats/rooms/edit-rooms';
import { hasPassageShape, passageTo, type IsRoom } from '../../formats/rooms/read-passage';

const ONLY_A_KEY =
  'In this kind of file a passage has only a word, a place to go, and one thing that the player must have.';

/** The first direction that none of the links has taken, with the four main points first. */
export function freeDirection(links: readonly LinkDraft[]): string {
  const taken = links.map((link) => link.verb?.toLowerCase());
  return (
    ['north', 'east', 'south', 'west', ...DIRECTIONS].find((way) => !taken.includes(way)) ?? 'go'
  );
}

/** Writes a passage with the spacing and capitals of the lines in `samples`, and gives it as it will be read. */
export function writePassage(
  link: LinkDraft,
  samples: readonly string[],
  isRoom: IsRoom,
  objectNamed: (name: string) => string,
): { line: string; held: LinkDraft } {
  const [has, thing, ...more] = tokenise(link.if ?? '');
  const isKey = has?.text === 'has' && thing !== undefined && more.length === 0;
  if (has && !isKey) throw new RefusedEdit(ONLY_A_KEY, 'json');
  requireOnly(link, ['to', 'verb', 'if'], ONLY_A_KEY);
  const key = thing ? objectNamed(thing.value) : '';

  const partsOf = (line: string): Token[] =>
    passageTokens(line, isRoom).filter(({ kind }) => kind !== 'punctuation');
  const [like = ''] = samples;
  const [word, place] = partsOf(like);
  const typed = cleanName(link.verb ?? '');
  const verb = /\p{Ll}/u.test(like.slice(0, word?.to)) ? typed : typed.toUpperCase();
  const gap = word && place ? like.slice(word.to, place.from) : ': ';
  const opening = like.slice(0, word?.from) + verb + gap.replace(/ {2,}$/, ' ');
  if (!hasPassageShape(`${opening}room`) || (/\s/.test(verb) && gap.trim() === '')) {
    const words = gap.trim() === '' ? 'one word' : 'a word or two';
    throw new RefusedEdit(
      `A passage needs ${words} for the player to type, such as NORTH or CLIMB.`,
    );
  }

  const keyed = samples.find((line) => partsOf(line).length > 2) ?? '';
  const [, room, item] = partsOf(keyed);
  const keySign = room && item ? keyed.slice(room.to, item.from) : '/';
  const to = String(link.to ?? (/^\d+$/.test(place?.name ?? '') ? 0 : 'EXIT'));
  // Several spaces line the destinations up in a column.
  const aligned = gap.endsWith('  ') ? opening.padEnd(place?.from ?? 0) : opening;
  return { line: aligned + to + (key && keySign + key), held: passageTo(verb, to, key, isRoom) };
}

import type { FormatId } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { roomName } from '../../formats/rooms/read-passage';
import { readPage } from '../../formats/twee/read-page';
import { roleOf } from '../../formats/twee/special-passages';
import { quoted } from '../../text/prose';
import type { Refusal } from './results';

type Rule = readonly [isBroken: (name: string) => boolean, reason: string];

const has = (pattern: RegExp) => (name: string) => pattern.test(name);

const RULES: Record<FormatId, readonly Rule[]> = {
  pipe: [
    [has(/\|/), 'in pipe text, a bar ends the name'],
    [has(/^,|,$|,\s*,|(,.*){4}/), 'in pipe text, its commas would split it into several links'],
  ],
  json: [[has(/^\$/), 'in JSON, a key that starts with $ is not a vertex']],
  rooms: [
    [has(/^(exit|0+)$/i), 'a passage to it would end the game'],
    [has(/^player$/i), 'an object put there would be carried'],
    [has(/[:/]/), 'in a passage, a colon ends the verb and a slash starts the key'],
    [(name) => roomName(name) !== name, 'a room number loses the zeros in front of it'],
  ],
  twee: [
    [
      has(/->|<-|\||\[\[|\]\]|\]\[|^\[|\]$/),
      'a Twee link would take its signs for part of the link',
    ],
    [(name) => roleOf({ name, tags: [] }) !== 'page', 'Twine keeps it for a special passage'],
    [(name) => readPage(`[[${name}]]`).links.length === 0, 'a link to it would be a web address'],
  ],
};

/** Why a vertex cannot take this name, if it cannot. `own` is the name that it has now. */
export function checkName(
  { format, story }: LoadedStory,
  name: string,
  own?: string,
): Refusal | null {
  if (name === '') return { refused: 'A name cannot be empty.' };
  const broken = RULES[format].find(([isBroken]) => isBroken(name));
  if (broken) return { refused: `${quoted(name)} cannot be a name here: ${broken[1]}.` };
  // Links match whatever their capitals, so a name that differs only in those is taken too.
  const folded = name.toLowerCase();
  const twin = story.byId.find(
    (other) => other.name !== own && other.name.toLowerCase() === folded,
  );
  return twin ? { refused: `The name ${quoted(twin.name)} is already taken.` } : null;
}

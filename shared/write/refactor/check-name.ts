import { EDITING } from '../../formats/editing';
import type { LoadedStory } from '../../formats/load-story';
import { quoted } from '../../text/prose';
import type { Refusal } from './results';

/** Why a vertex cannot take this name, if it cannot. `own` is the name that it has now. */
export function checkName(
  { format, story }: LoadedStory,
  name: string,
  own?: string,
): Refusal | null {
  if (name === '') return { refused: 'A name cannot be empty.' };
  const broken = EDITING[format].nameRules.find(([isBroken]) => isBroken(name));
  if (broken) return { refused: `${quoted(name)} cannot be a name here: ${broken[1]}.` };
  // Links match whatever their capitals, so a name that differs only in those is taken too.
  const folded = name.toLowerCase();
  const twin = story.byId.find(
    (other) => other.name !== own && other.name.toLowerCase() === folded,
  );
  return twin ? { refused: `The name ${quoted(twin.name)} is already taken.` } : null;
}

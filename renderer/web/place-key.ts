import { readSave, type Save } from '../../shared/play/saves/journal';
import { isGameOf } from '../../shared/play/saves/same-story';
import { hashOf } from '../../shared/util/text/hash';
import type { EmbeddedStory } from './embedded-story';
import { retrieve, storedKeys } from './storage';

const PREFIX = 'wayfork:place:';

function gameAt(key: string): Save | null {
  const reading = readSave(retrieve(key) ?? '');
  return reading.state === 'newer' ? null : reading.save;
}

/**
 * The `localStorage` key of this story's autosave. Many pages share one storage, so the key holds the
 * address at which the game was begun. A page that is uploaded again may get a new address, and then
 * takes over the longest game of the same story.
 */
export function placeKeyOf(embedded: EmbeddedStory): string {
  const { title, file } = embedded;
  const address = PREFIX + location.pathname;
  // Another story may have had this address before. Its game is kept, and ours gets a longer key.
  const [key = address, game] =
    [address, `${address}#${hashOf(title)}`]
      .map((each) => [each, gameAt(each)] as const)
      .find(([, save]) => !save || save.story.title === title || isGameOf(save, embedded)) ?? [];
  if (game ?? retrieve(key) !== null) return key;

  const elsewhere = storedKeys(PREFIX).flatMap((other) => {
    const save = other.includes('.damaged-') ? null : gameAt(other);
    const isNamedAlike = save?.story.title === title || save?.story.file === file;
    return save && isNamedAlike && isGameOf(save, embedded) ? { other, save } : [];
  });
  return elsewhere.sort((a, b) => b.save.turns.length - a.save.turns.length)[0]?.other ?? key;
}

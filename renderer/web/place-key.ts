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
 * Where the browser keeps this story's game. Many pages share one storage, so a place is filed under
 * the address where it was begun. Each upload may have a new address, and finds it by its story.
 */
export function placeKeyOf(embedded: EmbeddedStory): string {
  const { title, file } = embedded;
  const address = PREFIX + location.pathname;
  // Another story may have been exported over this page, and its game must stay.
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

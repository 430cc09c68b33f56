import type { Story } from '../story/story';
import { JOINING_WORDS } from './words';

const EVERYDAY = new Set(
  `ask bake blow boil break brush burn bury catch chop clean climb clip close cook count cover cut dig
  drink dust eat empty enter examine extinguish feed fill fit fix fold give hang hide hit hold hook
  insert kick knock ladle lift light listen load lock lower mend mix mop move off offer oil open out
  over paint pay pick place plant play polish pour press prise pry pull push put raise read remove
  repair ring roll row rub scrub search sell set shake sharpen show shut sit smash smell sound stir
  strike stroke sweep swing switch talk taste throw tie touch try turn unlock untie unwrap use wash water
  wave wear wind wipe wrap write`.split(/\s+/),
);

/**
 * The story's verbs for items that can be shown before the player meets them. Nothing in a file
 * marks a magic word, so any verb that is not everyday English is taken to be one.
 */
export function everydayVerbs({ uses }: Story): string[] {
  return [...uses.itemVerbs].filter((verb) =>
    verb.split(' ').every((word) => EVERYDAY.has(word) || JOINING_WORDS.has(word)),
  );
}

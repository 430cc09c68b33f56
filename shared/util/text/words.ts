import { cleanName, cleanText } from './clean';

const WORD = /[^\s_\-–—.,!?;:"“”„«»¿¡()[\]。「」『』【】؟؛۔।]+|,/g;
const ONE_PLAIN_WORD = /^[a-z\d]+$/;
/** Longer text is cut off, since a list of all its words would take many times the text's own memory. */
const LONGEST_READ = 1_000_000;

/** Lower-cases text, and replaces other keyboards' letters, digits and punctuation with plain ones. */
function asTypedHere(text: string): string {
  return cleanText(text.slice(0, LONGEST_READ))
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[、،]/g, ',')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** The words of a command or a name, in lower case. A comma counts as a word. */
export function wordsOf(text: string): string[] {
  if (ONE_PLAIN_WORD.test(text)) return [text];
  const words = asTypedHere(text).match(WORD) ?? [];
  return words.map((word) => word.replace(/^'|'$/g, '')).filter((word) => word !== '');
}

/** Normalises a quiz answer. Punctuation is kept, because `-1` is not `1` and `1.5` is not `15`. */
export function answerOf(text: string): string {
  return cleanName(asTypedHere(text))
    .replace(/[“”]/g, '"')
    .replace(/٫/g, '.')
    .replace(/(?<=\p{L})[.。]$/u, '');
}

/** A name as a player would type it: `Brass_Key` and `brass key` give the same phrase. */
export function phraseOf(text: string): string {
  return wordsOf(text).join(' ') || text.trim().toLowerCase();
}

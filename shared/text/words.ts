import { cleanText } from './clean';

const WORD = /[^\s_\-–—.,!?;:"“”()[\]。「」]+|,/g;
const ONE_PLAIN_WORD = /^[a-z\d]+$/;
/** A list of all the words on a book-long page would take many times the page's own memory. */
const LONGEST_READ = 1_000_000;

/** The words of a command or a name, in lower case. A comma counts as a word. */
export function wordsOf(text: string): string[] {
  if (ONE_PLAIN_WORD.test(text)) return [text];
  // East Asian keyboards type Latin letters at full width, which NFKC undoes.
  const plain = cleanText(text.slice(0, LONGEST_READ)).normalize('NFKC');
  const words = plain.toLowerCase().replace(/[‘’]/g, "'").match(WORD) ?? [];
  return words.map((word) => word.replace(/^'|'$/g, '')).filter((word) => word !== '');
}

/** A name as a player would type it: `Brass_Key` and `brass key` give the same phrase. */
export function phraseOf(text: string): string {
  return wordsOf(text).join(' ') || text.trim().toLowerCase();
}

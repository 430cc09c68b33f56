import { cleanName } from '../util/text/clean';
import { findMarkers, type Marker } from './markers';

// An option is the words after a marker in a page's text, without those that only join it to the next
// option. "Do you a) row, or b) swim?" has the options "row" and "swim", which label its choices.

const LONGEST_LABEL = 400;
const SENTENCE_END =
  /(?<!\b(?:Mrs?|Ms|Dra?|Sra?|St|vs|[A-Zz]|(?:zum|zur|im|am|den) \d+)| \p{sc=Cyrillic})\.\s|[?!؟।]\s|[。？！]/gu;
const PAUSES = String.raw`\s,;:.\-–—，、；：。،؛`;
const EDGE_PUNCTUATION = new RegExp(`^[${PAUSES}¿¡]+|[${PAUSES}?!/？！／؟।¿¡]+$`, 'g');
const MODAL = 'do|would|will|should|shall|can|could|may|might';
/** The words that lead up to the next marker: "do you want to", "you could". */
const LEAD_IN = `(?:(?:${MODAL}) (?:you|we|i)|(?:you|we|i) (?:${MODAL}))(?: \\w+){0,3}`;
const TRAILING_JOINER = new RegExp(
  `(?:(?:^|(?<! en)\\s)or(?:,? (?:else|perhaps|maybe|instead|to|${LEAD_IN}))?|, and)$`,
  'i',
);
const TRAILING_QUESTION = new RegExp(`[.?!,;] ${LEAD_IN}:?$`, 'i');

const OR =
  `o ó ou oder oppure ovvero eller tai vai vagy lub albo czy nebo anebo či alebo ili sau veya
  yoksa ya_da atau hoặc или либо або чи ή είτε أو او أم یا או या अथवा 또는 아니면 혹은`
    .replace(/\s+/g, '|')
    .replace('_', ' ');
/** A foreign "or" after punctuation may be followed by a few more words, as in ", oder willst du". */
const OR_AFTER_A_PAUSE = new RegExp(`[,.?!;،؟] ?¿?(?:${OR})(?: [\\p{L}'’-]+){0,3}$`, 'iu');
/** A foreign "or" on its own. The match is case-sensitive, so that "vitamin O" keeps its last word. */
const OR_ALONE = new RegExp(
  `(?: (?:${OR})(?: (?:bien|alors|sinon|plutôt|lieber|doch|aber|então|же))?)$`,
  'u',
);
const UNSPACED_OR =
  /(?:[还還或]是|或者是?|抑或|或|または|又は|それとも|あるいは|もしくは|หรือ(?:ว่า)?)$/;
/** Words that mean "or" in one language but are also English, each with a test for that language. */
const LOOKALIKES: readonly (readonly [word: RegExp, language: RegExp])[] = [
  [/ of$/i, /\b(?:je|jij|het|een|naar|wil|wilt|kies|niet|gaan|blijven)\b/i],
  [/ u$/, /[¿¡]|\b(?:el|la|quieres)\b/i],
  [/ hay(?: là)?$/i, /[ơưđạảếệ]/i],
];

export interface Option extends Pick<Marker, 'letter' | 'sign'> {
  readonly label: string;
}

function firstSentence(text: string): string {
  if (text.search(SENTENCE_END) < 0) return text;
  for (const { index } of text.matchAll(SENTENCE_END)) {
    const quotes = text.slice(0, index).match(/["“”«»「」]/g)?.length ?? 0;
    if (quotes % 2 === 0) return text.slice(0, index);
  }
  return text;
}

const trimmed = (words: string): string => words.replace(EDGE_PUNCTUATION, '');

function withoutForeignOr(label: string, text: string): string {
  const [lookalike] =
    LOOKALIKES.find(([word, language]) => word.test(label) && language.test(text)) ?? [];
  const joiner =
    lookalike ?? [UNSPACED_OR, OR_AFTER_A_PAUSE].find((each) => each.test(label)) ?? OR_ALONE;
  return trimmed(label.replace(joiner, '')) || label;
}

/** The lettered options that a text offers, in the order written. */
export function optionsIn(text: string): Option[] {
  const markers = findMarkers(text);
  return markers.map(({ letter, sign, end }, index) => {
    const next = markers[index + 1];
    const words = text.slice(end, Math.min(next?.start ?? Infinity, end + LONGEST_LABEL));
    const [paragraph = ''] = words.trimStart().split('\n\n');
    // Only the last option can run on into the rest of the page.
    const isLast = !next || next.letter <= letter;
    const own = trimmed(
      cleanName(
        isLast ? firstSentence(paragraph) : paragraph.trimEnd().replace(TRAILING_QUESTION, ''),
      ),
    );
    const joined = trimmed(own.replace(TRAILING_JOINER, ''));
    const label = isLast || joined !== own ? joined : withoutForeignOr(own, text);
    return { letter, sign, label: label.replace(/^or /i, '') };
  });
}

/** Splits options into lists, each of which starts at `a)`. */
export function listsOf(options: readonly Option[]): Option[][] {
  const lists: Option[][] = [];
  for (const option of options) {
    const list = lists.at(-1);
    if (list && option.letter !== 'a') list.push(option);
    else lists.push([option]);
  }
  return lists;
}

/** An option with no words spoils its list: the markers follow their words, as in "left (a) or…". */
export function isUsable(list: readonly Option[]): boolean {
  return list.every(({ label }) => label !== '');
}

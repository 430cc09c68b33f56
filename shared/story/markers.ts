// A marker is the `a)`, `(a)` or `A)` before an option in a page's text, in any of several alphabets.

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
/** Each alphabet in the order of a lettered list. The last is the Cyrillic lookalikes of a, b, c and e. */
const ALPHABETS = [
  LATIN,
  'абвгдежзик',
  'абвгдеєжзи',
  'αβγδεζηθικ',
  'أبجدهوزحطي',
  'ابجد',
  'אבגדהוזחטי',
  'авс е',
];
/** A marker may come straight after a letter of a script that has no spaces between its words. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
/** Persian lists spell out the name of their first letter. */
const ALEF = 'الف';
/** The pattern is slow, so it is tried only where there is a bracket. */
const MARKER = new RegExp(
  String.raw`(?:(?<=[${UNSPACED}])|(?<![\p{L}\p{N}'’(（]))[(（]?(${ALEF}|[ａ-ｚ${ALPHABETS.join('').replace(' ', '')}])[)）]`,
  'iuy',
);
/** A foreign letter is a marker only in a text with a foreign word. Otherwise "(α)" is mathematics. */
const FOREIGN_WORD = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]{2}/u;
const BRACKET = /[()（）]/g;
/** Far more than any page has, so that a book-long text with many brackets stays quick. */
const MOST_MARKERS = 1000;

export interface Marker {
  /** The Latin letter at the same position, from `a` to `z`, whatever the alphabet. */
  readonly letter: string;
  /** The letter as it is written, in lower case. */
  readonly sign: string;
  readonly start: number;
  readonly end: number;
}

/** Carried from line to line of a text. Inside an aside, such as "(or plan b)", a letter is not a marker. */
export interface ProseState {
  isInAside: boolean;
}

/** The Latin letter for a sign. If the alphabets disagree on its position, the one after `previous` wins. */
function letterOf(sign: string, previous = ''): string {
  if (LATIN.includes(sign)) return sign;
  if (sign === ALEF) return 'a';
  const letters = ALPHABETS.map((alphabet) => LATIN.charAt(alphabet.indexOf(sign))).filter(Boolean);
  const next = LATIN.charAt(LATIN.indexOf(previous) + 1);
  return previous !== '' && letters.includes(next) ? next : (letters[0] ?? '');
}

/** The letter after `sign` in its own alphabet and case. `position` counts from 0 for "a". */
export function signAfter(sign: string, position: number): string {
  const small = sign === ALEF ? 'ا' : sign.normalize('NFKC').toLowerCase();
  const alphabet = ALPHABETS.find((each) => each[position] === small) ?? LATIN;
  const next = alphabet[position + 1]?.trim() || LATIN.charAt(position + 1);
  return sign === sign.toLowerCase() ? next : next.toUpperCase();
}

/** A text may be read a line at a time, by passing the same `state` for each. */
export function findMarkers(text: string, state: ProseState = { isInAside: false }): Marker[] {
  const markers: Marker[] = [];
  let isForeign: boolean | undefined;
  for (BRACKET.lastIndex = 0; markers.length < MOST_MARKERS && BRACKET.test(text);) {
    const bracket = BRACKET.lastIndex - 1;
    const opens = text[bracket] === '(' || text[bracket] === '（';
    const start = (MARKER.lastIndex = opens
      ? bracket
      : bracket - (text.endsWith(ALEF, bracket) ? ALEF.length : 1));
    const written = (opens || !state.isInAside) && MARKER.exec(text)?.[1];
    const sign = written && (written < '\x80' ? written : written.normalize('NFKC')).toLowerCase();
    if (!sign || !(LATIN.includes(sign) || (isForeign ??= FOREIGN_WORD.test(text)))) {
      state.isInAside = opens && text[bracket - 1] !== ':';
      continue;
    }
    const end = (BRACKET.lastIndex = MARKER.lastIndex);
    // "(s)he" is a word, and the stop in "a). Run" is part of the marker.
    if (text.startsWith('(s)he', start)) continue;
    const stop = !opens && text[end] === '.' ? 1 : 0;
    markers.push({ letter: letterOf(sign, markers.at(-1)?.letter), sign, start, end: end + stop });
  }
  return markers;
}

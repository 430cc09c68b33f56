import { showControls } from './clean';

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listOf(parts: readonly string[], joiner: 'and' | 'or'): string {
  if (parts.length < 2) return parts.join('');
  return `${parts.slice(0, -1).join(', ')} ${joiner} ${parts.slice(-1).join('')}`;
}

const andMore = (count: number): string => `${count} more`;

/** The first `most` parts, followed by words such as "3 more" if any were left out. */
export function someOf(parts: readonly string[], most: number, rest = andMore): string[] {
  return parts.length > most ? [...parts.slice(0, most), rest(parts.length - most)] : [...parts];
}

/** A count with its noun, as in `1 potion` or `2 potions`. */
export function countOf(count: number, noun: string): string {
  // The first use of a locale loads its data, which a launch should not wait for.
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `ACE_QUIZ` and `AceQuiz` become `ace quiz`. */
export function spokenName(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/_+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A name for display: `Old Mill` stays as it is, while `OLD_MILL` and `OldMill` become `old mill`. */
export function shownName(name: string): string {
  return /\p{Ll}\p{Lu}|_|^\P{Ll}*$/u.test(name) ? spokenName(name) : name;
}

/** Whether a name starts with a person's title, as `Dr. Bell` does. */
export function isTitled(name: string): boolean {
  return /^(Mrs?|Ms|Miss|Dr|Sir|St)\.? \p{Lu}/u.test(name);
}

const ARTICLE = /^(an?|the|some|your) /i;

export function withArticle(noun: string): string {
  if (ARTICLE.test(noun)) return noun;
  if (/^\S*[^sui]s$/.test(noun)) return `some ${noun}`;
  return `${/^[aeiou]/i.test(noun.normalize('NFD')) ? 'an' : 'a'} ${noun}`;
}

export function withThe(noun: string): string {
  return `the ${noun.replace(ARTICLE, '')}`;
}

/** Where the words that only describe a noun begin: "the steps | of the hall". */
const AFTER_NOUN =
  /[,:;(]|(?:^|\s)(?:of|at|in|on|to|by|for|with|from|near|under|over|among|above|below|behind|beside|between|beyond|inside|outside|where|that)\s/;
const PLURAL = /(?:[^sui'’]s|\b(?:wo)?men|children|people|geese|mice|teeth|feet|cattle)$/;
const ONLY_LOOKS_PLURAL = /^(?:an?|one) |\b(?:atlas|canvas|chaos|cosmos|gas|lens|news|thames)$/;

/** Whether a phrase such as "the nettles by the gate" takes "are". */
export function isPlural(phrase: string): boolean {
  const [noun = ''] = phrase.toLowerCase().split(AFTER_NOUN, 1);
  return PLURAL.test(noun.trim()) && !ONLY_LOOKS_PLURAL.test(noun.trim());
}

/** A title such as `The hall.` as it reads inside a sentence. */
export function midSentence(title: string): string {
  return title.replace(ARTICLE, (article) => article.toLowerCase()).replace(/\.$/, '');
}

/** Quotes text for a message. Long text is cut short, and control characters are made visible. */
export function quoted(text: string): string {
  return `"${showControls(text.length > 60 ? `${text.slice(0, 57)}…` : text)}"`;
}

/** Cuts text to `most` UTF-16 units, with an ellipsis, and never splits a surrogate pair. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const kept = text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '');
  return `${kept.trimEnd()}…`;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu;
const LETTERS_LOOKED_AT = 400;

/** The direction of most of a text's letters. A browser uses the first, which may be that of `a)`. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const opening = text.slice(0, LETTERS_LOOKED_AT);
  const count = (letters: RegExp): number => opening.match(letters)?.length ?? 0;
  const leftwards = count(RIGHT_TO_LEFT);
  return leftwards > 0 && leftwards * 2 >= count(/\p{L}/gu) ? 'rtl' : 'ltr';
}

/** The letter for a choice's position, or `null` past z. */
export function letterAt(position: number): string | null {
  return position < 26 ? String.fromCharCode('a'.charCodeAt(0) + position) : null;
}

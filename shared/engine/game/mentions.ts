import { singularsOf, WordIndex } from '../../util/text/word-forms';
import { wordsOf } from '../../util/text/words';

/** Common nouns that take no article, so that "Rain falls." is not taken to name someone called Rain. */
const MASS_NOUNS =
  /^(rain|water|dust|sawdust|smoke|steam|fog|mist|snow|ice|wind|sand|mud|moss|ivy|grass|(sun|moon|day|lamp)?light|darkness|blood|fire|music|gold|paint|straw)$/;
const BEFORE_A_NAME = /\b(?:Mrs?|Ms|Dr|St)\. $/;

/** Makes a word safe to put in a regular expression. */
export function escaped(word: string): string {
  return word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The things that a text mentions. The text is not parsed, so any of its words may count as a thing. */
export class Mentions {
  private readonly words: readonly string[];
  private readonly index: WordIndex;

  constructor(private readonly text: string) {
    this.words = wordsOf(text);
    this.index = new WordIndex(this.words);
  }

  has(word: string): boolean {
    return this.index.has(word);
  }

  hasPhrase(words: readonly string[]): boolean {
    const own = words.map((word) => this.index.find(word));
    return this.words.some((_, at) => own.every((word, n) => this.words[at + n] === word));
  }

  /** What a reply calls a thing, written as the text writes it: `the Giant`, `Bev`, `the sofa`. */
  nameFor(words: readonly string[]): string {
    const shown = words.filter((word) => this.has(word)).map((word) => this.asShown(word));
    const name = shown.map(({ word }) => word).join(' ');
    return shown[0]?.isProper ? name : `the ${name}`;
  }

  private asShown(typed: string): { word: string; isProper: boolean } {
    const own = this.index.find(typed) ?? typed;
    const word = own.endsWith("'s") && !typed.endsWith("'s") ? own.slice(0, -2) : own;
    const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${escaped(word)}(?![\\p{L}\\p{N}])`, 'giu');
    const uses = [...this.text.matchAll(pattern)];
    const [first] = uses;
    const isCapitalised = uses.every(([use]) => /^\p{Lu}\P{Lu}/u.test(use));
    if (!first || !isCapitalised) return { word, isProper: false };

    const before = this.text.slice(Math.max(0, first.index - 8), first.index);
    const opens = /(^|[.!?:\n)]\s*)["“'‘]?$/.test(before) && !BEFORE_A_NAME.test(before);
    const isCommon = opens && (singularsOf(word).length > 0 || MASS_NOUNS.test(word));
    if (isCommon) return { word, isProper: false };
    return { word: first[0], isProper: !/\b(the|an?) $/i.test(before) };
  }
}

import type { EditorState } from '@codemirror/state';
import { EDITING } from '../../../shared/formats/editing';
import type { Token } from '../../../shared/formats/token';
import { storyLines } from '../editor/story-lines';

export interface ProseWord {
  readonly text: string;
  readonly from: number;
  readonly to: number;
  /** The number of its line. */
  readonly line: number;
  /** Whether it has a capital in the middle of a sentence. */
  readonly isName: boolean;
}

/** Code that the formats' tokens leave in the prose. */
const CODE = [
  /<(script|style)\b[^]*?(?:<\/\1>|$)/, // A script or a style sheet.
  /<<[^]{0,500}?>>|<[a-z/%][^<>]{0,2000}>|&#?\w+;/, // SugarCube's macros, and HTML.
  /\{[^{}"\n]*\}|\]\([^()\n]*\)|\[img\[.*?\]\]/, // A counter's value, or a picture's file.
  /\b_\w*[^\W_]\b/, // A temporary variable.
  /\p{L}{0,40}(?:\\u[\da-f]{4}\p{L}*)+|\\[nrt]/u, // JSON's escapes.
];
const ANY_CODE = new RegExp(CODE.map(({ source }) => source).join('|'), 'giu');
/** Letters, with any signs that would make them a variable, a file's name or a web address. */
const RUN = /[$#@]?[\p{L}\p{M}\d]+(?:(?:['’._@]|:\/\/\S+)[\p{L}\p{M}\d]+)*/gu;
/** Abbreviations, names such as McCoy and words in other scripts are not checked. */
const WORD = /^(?=[\p{sc=Latin}\p{M}'’]{2,40}$).[\p{Ll}\p{M}'’]+$/u;
/** JSON fields that hold neither names nor prose. */
const SETTING = /^(\$schema|author|cover|ifid|ending)$/;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const isProse = ({ kind, path }: Token): boolean =>
  kind === 'heading' || (kind === 'text' && !SETTING.test(path?.at(-1) ?? ''));

/** Blanks out Harlowe's macros, which nest, hold strings and may run over several lines. */
function withoutMacros(text: string): string {
  let depth = 0;
  return text.replace(/\([\w$-]+:|[()]|[^()]+/g, (piece) => {
    const isInside = depth > 0 || /^\(./.test(piece);
    if (isInside) depth += Number(piece.startsWith('(')) - Number(piece === ')');
    return isInside ? blank(piece) : piece;
  });
}

/** The words of prose in a range. A state without `storyLines` is taken to hold only prose. */
export function proseWords(state: EditorState, from: number, to: number): ProseWord[] {
  const { doc } = state;
  const lines = state.field(storyLines, false);
  const isTwee = lines !== undefined && EDITING[lines.context.format].proseMarkup === 'passage';
  const written = state.sliceDoc(from, to);
  const text = (isTwee ? withoutMacros(written) : written).replace(ANY_CODE, blank);
  let known: { line: number; others: readonly Token[]; isData: boolean } | undefined;
  return [...text.matchAll(RUN)].flatMap(({ 0: word, index }) => {
    const { number: line, from: start } = doc.lineAt(from + index);
    if (known?.line !== line) {
      const { tokens = [], vertex } = lines?.read(line) ?? {};
      const isData = isTwee && vertex === null && !tokens.some(isProse);
      known = { line, others: tokens.filter((token) => !isProse(token)), isData };
    }
    const at = from + index - start;
    if (!WORD.test(word) || known.isData) return [];
    if (known.others.some((token) => token.from < at + word.length && at < token.to)) return [];
    const isName = /[\p{Ll},] \p{Lu}$/u.test(text.slice(Math.max(index - 2, 0), index + 1));
    return { text: word, from: start + at, to: start + at + word.length, line, isName };
  });
}

/** A word as it is kept in a list: "Marwen’s" is "marwen". */
export const baseOf = (word: string): string =>
  word.toLowerCase().replaceAll('’', "'").replace(/'s$/, '');

/** The words to mark: not names, and none in a line or on a screen that is not in English. */
export function misspeltAmong(
  words: readonly ProseWord[],
  isUnknown: (word: string) => boolean,
): ProseWord[] {
  const inEnglish = (group: readonly ProseWord[]): readonly ProseWord[] => {
    const unknown = group.filter(({ text }) => isUnknown(text)).length;
    return unknown >= 4 && unknown > group.length * 0.4 ? [] : group;
  };
  const names = new Set(words.filter(({ isName }) => isName).map(({ text }) => baseOf(text)));
  return [...new Set(inEnglish(words).map(({ line }) => line))]
    .flatMap((number) => inEnglish(words.filter(({ line }) => line === number)))
    .filter(({ text }) => isUnknown(text) && !names.has(baseOf(text)));
}

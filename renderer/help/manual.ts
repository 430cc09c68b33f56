/** A piece of the manual: text, or an element to draw. A link's `href` is "#/" and a section's id. */
export type ManualNode = string | ManualElement;

export interface ManualElement {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  readonly children: ManualNode[];
}

/** A heading, and what follows it up to the next one. */
export interface ManualSection {
  /** "twine" for the top of docs/twine.md, and "twine/limits" for its heading "Limits". */
  readonly id: string;
  readonly page: string;
  readonly title: string;
  readonly nodes: ManualNode[];
  /** The words under the heading, for searching. */
  text: string;
}

const SNIPPET = { before: 30, after: 60 };
const TITLE_WEIGHT = 20;

/** A pattern for each word of a query. "save" finds "Saves", and "art" does not find "start". */
export function patternsFor(query: string): RegExp[] {
  const words = query.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => new RegExp(`(?<![\\p{L}\\p{N}])${word}`, 'giu'));
}

/** The sections that hold every word, led by those with the words in their heading or most often. */
export function search(manual: readonly ManualSection[], words: RegExp[]): ManualSection[] {
  const scored = manual.flatMap((section) => {
    const count = (text: string, word: RegExp): number => text.match(word)?.length ?? 0;
    const scores = words.map(
      (word) => TITLE_WEIGHT * count(section.title, word) + count(section.text, word),
    );
    return scores.includes(0) ? [] : { section, score: scores.reduce((a, b) => a + b, 0) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/** The whole words around the first match, or the opening words if only the heading matches. */
export function snippetOf({ text }: ManualSection, words: RegExp[]): string {
  const at = words.map((word) => text.search(word)).find((index) => index >= 0) ?? 0;
  const from = text.lastIndexOf(' ', at - SNIPPET.before) + 1;
  const to = text.indexOf(' ', at + SNIPPET.after);
  return `${from > 0 ? '… ' : ''}${to < 0 ? text.slice(from) : `${text.slice(from, to)} …`}`;
}

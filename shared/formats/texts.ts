/** The roles of a story's files. Some formats keep objects and synonyms in files beside the main one. */
export const ROLES = ['main', 'objects', 'synonyms'] as const;

/** One file of a story, known by its role or, in a project, by its path from the main file's folder. */
export type Part = (typeof ROLES)[number] | `./${string}`;

export const partAt = (file: string): Part => `./${file}`;

/** The path of a project's file, as diagnostics give it. `undefined` for a part that is a role. */
export function fileAt(part: Part): string | undefined {
  return part.startsWith('./') ? part.slice(2) : undefined;
}

/** Lists the parts that are present, with the main one first. */
export function partsOf<T>(parts: ByPart<T>): [Part, T][] {
  const entries = Object.entries(parts) as [Part, T | undefined][];
  return entries
    .filter((entry): entry is [Part, T] => entry[1] !== undefined)
    .sort(([a], [b]) => Number(b === 'main') - Number(a === 'main'));
}

export type ByPart<T> = Readonly<Partial<Record<Part, T>>>;

/** Each file as it is in the editor: not cleaned, but with `\n` for every line end. */
export type Texts = { readonly main: string } & ByPart<string>;

export function mapCompanions<T, U>(
  parts: ByPart<T>,
  change: (value: T, part: Part) => U,
): ByPart<U> {
  const companions = partsOf(parts).filter(([part]) => part !== 'main');
  return Object.fromEntries(companions.map(([part, value]) => [part, change(value, part)]));
}

/** Offsets count UTF-16 units in the text as it was before any change of the same list. */
export interface TextChange {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Changes in order of position, none overlapping another. */
export type Edits = ByPart<readonly TextChange[]>;

export function insertion(at: number, insert: string): TextChange {
  return { from: at, to: at, insert };
}

export function applyChanges(text: string, changes: readonly TextChange[]): string {
  let [changed, end] = ['', 0];
  for (const { from, to, insert } of changes) {
    changed += text.slice(end, from) + insert;
    end = to;
  }
  return changed + text.slice(end);
}

import type { WorldPart } from './rooms/world-files';

/** A story is one file, or for a room adventure up to three. */
export type Part = 'main' | Exclude<WorldPart, 'rooms'>;

export const PARTS: readonly Part[] = ['main', 'objects', 'synonyms'];

/** Each file as it is in the editor: not cleaned, but with `\n` for every line end. */
export type Texts = { readonly main: string } & Readonly<Partial<Record<Part, string>>>;

/** Offsets count UTF-16 units in the text as it was before any change of the same list. */
export interface TextChange {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Changes in order of position, none overlapping another. */
export type Edits = Readonly<Partial<Record<Part, readonly TextChange[]>>>;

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

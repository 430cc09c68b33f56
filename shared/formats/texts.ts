/** A story is its main file, and in some formats companions that lie beside it. */
export const PARTS = ['main', 'objects', 'synonyms'] as const;

export type Part = (typeof PARTS)[number];

export type ByPart<T> = Readonly<Partial<Record<Part, T>>>;

/** Each file as it is in the editor: not cleaned, but with `\n` for every line end. */
export type Texts = { readonly main: string } & ByPart<string>;

/** Something for each companion that there is. */
export function mapCompanions<T, U>(
  parts: ByPart<T>,
  change: (value: T, part: Part) => U,
): ByPart<U> {
  const entries = PARTS.flatMap((part) =>
    part === 'main' || parts[part] === undefined
      ? []
      : [[part, change(parts[part], part)] as const],
  );
  return Object.fromEntries(entries);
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

import * as v from 'valibot';

/** The styles that words can have, in the order in which they are nested, innermost first. */
export const WORD_STYLES = [
  'highlight',
  'superscript',
  'subscript',
  'underline',
  'strike',
  'emphasis',
  'strong',
] as const;

const PART_TYPES = [
  'paragraph',
  'heading',
  'subheading',
  'quote',
  'list',
  'item',
  /** An item's bullet or number. */
  'marker',
  'rule',
  ...WORD_STYLES,
  /** Coloured words. The part's `name` is the colour, as `#rrggbb`. */
  'colour',
  /** A picture's children are its description. */
  'picture',
  /** Clickable words. The part's `name` is the key of the choice that they make. */
  'link',
  /** Text that the Find bar has matched. */
  'match',
] as const;

export interface MarkupPart {
  readonly type: (typeof PART_TYPES)[number];
  readonly children: readonly Markup[];
  /** A link's key, a colour, or a picture's name, which is only looked up among the story's own pictures. */
  readonly name?: string;
}

/** Styled text, whatever syntax it was written in. Its strings, in order, are its plain text. */
export type Markup = string | MarkupPart;

export const RULE: MarkupPart = { type: 'rule', children: ['———'] };

/** No markup tree is deeper than this, so recursion over one cannot overflow the stack. */
export const DEEPEST_MARKUP = 24;

function schemaOf(depth: number): v.GenericSchema<Markup> {
  if (depth === 0) return v.string();
  const children = v.array(schemaOf(depth - 1));
  const part = { type: v.picklist(PART_TYPES), children, name: v.optional(v.string()) };
  return v.union([v.string(), v.strictObject(part)]);
}

let schema: v.GenericSchema<Markup> | undefined;

export function isPart(value: unknown): value is MarkupPart {
  return typeof value === 'object' && v.is((schema ??= schemaOf(DEEPEST_MARKUP)), value);
}

export function plainText(markup: Markup): string {
  return typeof markup === 'string' ? markup : markup.children.map(plainText).join('');
}

/** Wraps each match of `pattern`, which must have one capture group, in a `match` part. */
export function withMatches(markup: MarkupPart, pattern: RegExp): MarkupPart {
  const pieces = plainText(markup).split(pattern);
  let [piece, used] = [0, 0];
  const cut = (text: string): Markup[] => {
    const runs: Markup[] = [];
    for (let start = 0; start < text.length && piece < pieces.length;) {
      const left = (pieces[piece]?.length ?? 0) - used;
      const run = text.slice(start, start + left);
      // Every second piece is a match. The gap between two items has nowhere to show a mark.
      runs.push(piece % 2 === 1 && /[^\n]/.test(run) ? { type: 'match', children: [run] } : run);
      start += run.length;
      [piece, used] = run.length === left ? [piece + 1, 0] : [piece, used + run.length];
    }
    return runs.filter((run) => run !== '');
  };
  const mark = (each: Markup): Markup[] =>
    typeof each === 'string' ? cut(each) : [{ ...each, children: each.children.flatMap(mark) }];
  return pieces.length === 1 ? markup : { ...markup, children: markup.children.flatMap(mark) };
}

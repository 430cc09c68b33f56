import type { RuleToken } from './lexer';
import { EFFECTS, TESTS, type Form } from './operators';
import { kindOfSlot, type SlotKind } from './syntax-tree';

/** Which of a story's fields a rule stands in. */
export type RuleField = 'if' | 'do';

type PatternSlots = Record<string, unknown>;

/** One word of a pattern. It is either a slot such as `<item>`, which has a kind, or a keyword. */
export interface Term {
  readonly word: string;
  readonly kind: SlotKind | undefined;
  readonly test: (token: RuleToken) => boolean;
}

/** One form of an operator, ready for the parser and for the editor. */
export interface Pattern {
  readonly terms: readonly Term[];
  /** Builds a node from a token or an expression for each term. Gives `null` to refuse them. */
  readonly toNode: (parts: readonly unknown[]) => object | null;
}

const TOKENS_OF_KIND: Record<SlotKind, readonly RuleToken['type'][]> = {
  item: ['name', 'number'],
  vertex: ['name', 'number'],
  variable: ['name'],
  comparison: ['comparison'],
  number: ['number'],
  expression: [],
};

export function termOf(written: string): Term {
  const slot = /^<(\w+)>$/.exec(written)?.[1] ?? '';
  const kind = kindOfSlot(slot);
  if (!kind) return { word: written, kind, test: ({ text }) => text === written };
  return { word: slot, kind, test: ({ type }) => TOKENS_OF_KIND[kind].includes(type) };
}

type AnyOperator = { slots: string[]; forms: Form<PatternSlots>[] };

function patternsOf(operators: object): Pattern[] {
  const rows = Object.entries(operators as Record<string, AnyOperator>);
  return rows.flatMap(([type, { slots, forms }]) =>
    forms.map(([pattern, fill]): Pattern => {
      const terms = pattern.split(' ').map(termOf);
      const toNode = (parts: readonly unknown[]): object | null => {
        const written: PatternSlots = {};
        for (const [at, { word, kind }] of terms.entries()) {
          if (!kind) continue;
          const part = kind === 'expression' ? parts[at] : (parts[at] as RuleToken).value;
          written[word] = kind === 'number' ? Number(part) : part;
        }
        const filled = fill ? fill(written) : {};
        if (!filled) return null;
        const all = { ...written, ...filled };
        return { type, ...Object.fromEntries(slots.map((slot) => [slot, all[slot]])) };
      };
      return { terms, toNode };
    }),
  );
}

export const PATTERNS: Record<RuleField, readonly Pattern[]> = {
  if: patternsOf(TESTS),
  do: patternsOf(EFFECTS),
};

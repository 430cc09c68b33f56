import { ruleName, tokenise } from '../../../shared/story/rules/lexer';
import { PATTERNS, type RuleField, type Term } from '../../../shared/story/rules/patterns';

/** One test or effect as the pickers show it: a form of an operator, with a word for each term. */
export interface RuleClause {
  readonly terms: readonly Term[];
  /** A slot that has not been picked yet has the empty word. */
  readonly words: readonly string[];
  readonly isNegated: boolean;
}

/** Each form in plain words, and then its opposite. A form that is missing here shows as it is typed. */
const PHRASES: Record<string, readonly [plain: string, negated?: string]> = {
  'has <item>': ['The player has <item>', 'The player has no <item>'],
  'clean <vertex>': ['<vertex> is clean', '<vertex> is dirty'],
  'visited <vertex>': ['The player has seen <vertex>', 'The player has not seen <vertex>'],
  'defeated <vertex>': ['No monster is left at <vertex>', 'A monster is left at <vertex>'],
  'at <vertex>': ['The player is at <vertex>', 'The player is not at <vertex>'],
  '<item> at <vertex>': ['<item> lies at <vertex>', '<item> does not lie at <vertex>'],
  '<variable>': ['<variable> is on', '<variable> is off'],
  'give <item>': ['The player gets <item>'],
  'remove <item>': ['The player loses <item>'],
  'put <item> here': ['Put <item> here'],
  'put <item> at <vertex>': ['Put <item> at <vertex>'],
  'set <variable>': ['Turn <variable> on'],
  'clear <variable>': ['Turn <variable> off'],
  '<variable> = <amount>': ['Set <variable> to <amount>'],
  '<variable> += <amount>': ['Raise <variable> by <amount>'],
  '<variable> -= <amount>': ['Lower <variable> by <amount>'],
};

export const COMPARISONS = Object.entries({
  '>=': 'is at least',
  '<=': 'is at most',
  '==': 'is',
  '!=': 'is not',
  '>': 'is over',
  '<': 'is under',
}).map(([value, label]) => ({ value, label }));

const patternOf = (terms: readonly Term[]): string[] =>
  terms.map(({ kind, word }) => (kind ? `<${word}>` : word));

const FIRST_WORDS: Record<string, string> = { comparison: '>=', number: '1' };

/** A new clause of each form that the pickers can show. Arithmetic has to be typed. */
export function blankClauses(field: RuleField): RuleClause[] {
  return PATTERNS[field]
    .filter(({ terms }) => terms.every(({ kind }) => kind !== 'expression'))
    .flatMap(({ terms }) => {
      const words = terms.map(({ kind, word }) => (kind ? (FIRST_WORDS[kind] ?? '') : word));
      const phrases = PHRASES[patternOf(terms).join(' ')] ?? [''];
      return phrases.map((_, at) => ({ terms, words, isNegated: at > 0 }));
    });
}

/** A clause as a sentence, in which a number stands for the slot with that index in `terms`. */
export function phraseOf({ terms, isNegated }: RuleClause): (string | number)[] {
  const written = patternOf(terms);
  const [plain = written.join(' '), negated = `Not so: ${plain}`] =
    PHRASES[written.join(' ')] ?? [];
  const pieces = (isNegated ? negated : plain).split(/\s*(<\w+>)\s*/).filter(Boolean);
  return pieces.map((piece) => (piece.startsWith('<') ? written.indexOf(piece) : piece));
}

/** A form as a list of them shows it, such as "The player has [item]". */
export function summaryOf(form: RuleClause, noun: string): string {
  const nouns: Record<string, string> = { item: 'item', vertex: noun, variable: 'counter' };
  const blankOf = ({ kind = 'number' }: Partial<Term> = {}): string =>
    kind === 'comparison' ? 'is at least, under…' : `[${nouns[kind] ?? kind}]`;
  return phraseOf(form)
    .map((piece) => (typeof piece === 'string' ? piece : blankOf(form.terms[piece])))
    .join(' ');
}

/** Reads one test or effect. Gives `undefined` if the pickers cannot show it. */
export function readClause(field: RuleField, source: string): RuleClause | undefined {
  const all = tokenise(source);
  const isNegated = field === 'if' && all[0]?.text === 'not';
  const tokens = all.slice(Number(isNegated));
  const form = blankClauses(field).find(
    ({ terms }) =>
      terms.length === tokens.length && tokens.every((token, at) => terms[at]?.test(token)),
  );
  // An effect's `=` is read as the comparison `==`, so keywords come from the form.
  const words = form?.terms.map(({ kind, word }, at) => (kind && tokens[at]?.value) ?? word);
  return form && words && { terms: form.terms, words, isNegated };
}

export function writeClause({ terms, words, isNegated }: RuleClause): string {
  const written = words.map((word, at) => {
    const { kind } = terms[at] ?? {};
    if (!kind || kind in FIRST_WORDS) return word;
    // A counter's name that starts with a digit would be taken for a number.
    return kind === 'variable' && /^\d\w*$/.test(word) ? `"${word}"` : ruleName(word);
  });
  return [...(isNegated ? ['not'] : []), ...written].join(' ');
}

/** The tests of a condition that are joined by `and`, or all of it if the pickers cannot show them. */
export function splitCondition(source: string): string[] {
  const joints = tokenise(source).filter(({ text }) => text === 'and');
  const parts = [0, ...joints.map(({ to }) => to)].map((from, at) =>
    source.slice(from, joints[at]?.from).trim(),
  );
  return parts.every((part) => readClause('if', part)) ? parts : [source];
}

import { ruleName, tokenise } from '../../../shared/story/rules/lexer';
import { PATTERNS, type RuleField, type Term } from '../../../shared/story/rules/patterns';
import { capitalise } from '../../../shared/util/text/prose';

/** One test or effect as the pickers show it: a form of an operator, with a word for each term. */
export interface RuleClause {
  readonly terms: readonly Term[];
  /** A slot that has not been picked yet has the empty word. */
  readonly words: readonly string[];
  readonly isNegated: boolean;
}

/** Each form in plain words, and then its opposite. A form that is missing here reads well as it is typed. */
const PHRASES: Record<string, readonly [plain: string, negated?: string]> = {
  'has <item>': ['The player has <item>', 'The player has no <item>'],
  'clean <vertex>': ['<vertex> is clean', '<vertex> is dirty'],
  'visited <vertex>': ['The player has seen <vertex>', 'The player has not seen <vertex>'],
  'defeated <vertex>': ['No monster is left at <vertex>', 'A monster is left at <vertex>'],
  'at <vertex>': ['The player is at <vertex>', 'The player is not at <vertex>'],
  '<item> at <vertex>': ['<item> lies at <vertex>', '<item> does not lie at <vertex>'],
  '<item> in <holder>': ['<item> is in or on <holder>', '<item> is not in or on <holder>'],
  '<item> is on': ['<item> is switched on'],
  '<item> is off': ['<item> is switched off'],
  '<item> is worn': ['<item> is worn', '<item> is not worn'],
  '<variable>': ['<variable> is on', '<variable> is off'],
  'give <item>': ['The player gets <item>'],
  'remove <item>': ['The player loses <item>'],
  'put <item> in <holder>': ['Put <item> in or on <holder>'],
  'set <variable>': ['Turn <variable> on'],
  'clear <variable>': ['Turn <variable> off'],
  '<variable> = <amount>': ['Set <variable> to <amount>'],
  '<variable> += <amount>': ['Raise <variable> by <amount>'],
  '<variable> -= <amount>': ['Lower <variable> by <amount>'],
};

/** Forms that only respell another. The pickers show them, but do not offer them. */
const RESPELLINGS = ['<item> on <holder>', 'put <item> on <holder>'];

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

export function offeredClauses(field: RuleField): RuleClause[] {
  return blankClauses(field).filter(
    ({ terms }) => !RESPELLINGS.includes(patternOf(terms).join(' ')),
  );
}

/** What the item in a slot must be able to do, if anything: `hold` things, or be in a state such as `open`. */
export function abilityFor(
  field: RuleField,
  { terms }: RuleClause,
  slot: number,
): string | undefined {
  if (terms[slot]?.word === 'holder') return 'hold';
  const node = PATTERNS[field].find((each) => each.terms === terms)?.toNode(terms);
  return node && 'state' in node ? String(node.state) : undefined;
}

/** A clause as a sentence, in which a number stands for the slot with that index in `terms`. */
export function phraseOf({ terms, isNegated }: RuleClause): (string | number)[] {
  const written = patternOf(terms);
  const typed = written.join(' ');
  const [plain = capitalise(typed), opposite] = PHRASES[typed] ?? [];
  const negated =
    opposite ?? (plain.includes(' is ') ? plain.replace(' is ', ' is not ') : `Not so: ${plain}`);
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

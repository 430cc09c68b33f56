import { tokenise, type RuleToken } from './lexer';
import { PATTERNS, termOf, type RuleField, type Term } from './patterns';
import { isNameKind, type NameKind } from './syntax-tree';

export interface RuleSpan {
  readonly role: NameKind | 'keyword' | 'punctuation';
  readonly from: number;
  readonly to: number;
  readonly value: string;
  /** The keywords that could be typed here instead. One ends in a space if more must follow it. */
  readonly keywords: readonly string[];
  /** If an item could be typed here instead, the words that could follow it, as in `lamp at`. */
  readonly afterItem?: readonly string[];
}

type Terms = readonly Term[];
type Tokens = readonly RuleToken[];

/** The words that can begin a test or an effect, or join two. */
export function ruleWords(field: RuleField): string[] {
  const firsts = PATTERNS[field].flatMap(({ terms: [first] }) =>
    first && !first.kind ? first.word : [],
  );
  return [...new Set(firsts), ...(field === 'if' ? ['not', 'and', 'or'] : [])];
}

const [COUNTER, NUMBER] = [termOf('<variable>'), termOf('<amount>')];
const SIGNS = /^[-+*/]$/;

/** A term for each token from `at` on that can be part of an expression. */
function expressionAt(tokens: Tokens, at: number): Term[] {
  const terms: Term[] = [];
  let [wantsOperand, rolls] = [true, 0];
  for (let token = tokens[at]; token; token = tokens[at + terms.length]) {
    const { text } = token;
    const next = tokens[at + terms.length + 1];
    const hasOperand = next && /name|number/.test(next.type) && !SIGNS.test(next.text);
    const operand = [COUNTER, NUMBER].find(({ test }) => test(token));
    if (wantsOperand && text === 'roll' && (hasOperand || next?.text === '(')) rolls++;
    else if (wantsOperand && operand) {
      terms.push(operand);
      wantsOperand = false;
      continue;
    } else if (!wantsOperand && (SIGNS.test(text) || (text === 'to' && rolls-- > 0))) {
      wantsOperand = true;
    } else if (text !== (wantsOperand ? '(' : ')')) break;
    terms.push(termOf(text));
  }
  return terms;
}

/** A term for each token from `at` on that fits the pattern, and the pattern's terms that are left. */
function fitOf(pattern: Terms, tokens: Tokens, at: number): [fit: Terms, rest: Terms] {
  const fit: Term[] = [];
  for (const [n, term] of pattern.entries()) {
    const token = tokens[at + fit.length];
    const isSum = term.kind === 'expression' && (n > 0 || token?.text !== '(');
    const found = isSum
      ? expressionAt(tokens, at + fit.length)
      : token && term.test(token) && [term];
    if (!found || found.length === 0) return [fit, pattern.slice(n)];
    fit.push(...found);
  }
  return [fit, []];
}

/** The terms that fit from `at` on. A longer fit is better, then a whole one, then a keyword. */
function bestFit(field: RuleField, tokens: Tokens, at: number): Terms {
  let [best, bestScore]: [Terms, number] = [[], 0];
  for (const { terms } of PATTERNS[field]) {
    const [fit, rest] = fitOf(terms, tokens, at);
    const score = 4 * fit.length + 2 * Number(rest.length === 0) + Number(!terms[0]?.kind);
    if (fit.length > 0 && score > bestScore) [best, bestScore] = [fit, score];
  }
  return best;
}

/** The keywords that can come after these tokens, which begin a test or an effect. */
function keywordsAfter(field: RuleField, begun: Tokens): string[] {
  const count = (word: string): number => begun.filter(({ text }) => text === word).length;
  if (field === 'do' && count('roll') > count('to')) return ['to '];
  const words = PATTERNS[field].flatMap(({ terms }) => {
    const [fit, [next, further]] = fitOf(terms, begun, 0);
    if (fit.length < begun.length) return [];
    if (!next) return field === 'if' ? ['and ', 'or '] : [];
    return next.kind ? [] : `${next.word}${further ? ' ' : ''}`;
  });
  return [...new Set(words)];
}

function openingOf(field: RuleField): Pick<RuleSpan, 'keywords' | 'afterItem'> {
  const seconds = PATTERNS[field].flatMap(({ terms: [first, second] }) =>
    first?.kind === 'item' && second ? second.word : [],
  );
  return { keywords: ruleWords(field).map((word) => `${word} `), afterItem: [...new Set(seconds)] };
}

const OPENINGS = { if: openingOf('if'), do: openingOf('do') };

/** What each word of a rule is, for an editor. The rule need not be finished, or right. */
export function ruleSpans(field: RuleField, source: string): RuleSpan[] {
  const tokens = tokenise(source);
  let [start, terms]: [number, Terms] = [0, []];
  return tokens.map(({ text, value, from, to }, at): RuleSpan => {
    const begun = terms.length > 0 ? tokens.slice(start, at) : [];
    if (at >= start + terms.length) [start, terms] = [at, bestFit(field, tokens, at)];
    const kind = terms[at - start]?.kind;
    // A lone name straight after another is a half-typed keyword, as in `put coat he`.
    const isStray = begun.length > 0 && at === start && terms.length === 1;
    if (isNameKind(kind) && !isStray) {
      if (at === start) return { role: kind, from, to, value, ...OPENINGS[field] };
      const mayRoll = field === 'do' && tokens[1]?.type !== 'name';
      return { role: kind, from, to, value, keywords: mayRoll ? ['roll '] : [] };
    }
    const role = isStray || /\w/.test(text) ? 'keyword' : 'punctuation';
    return { role, from, to, value, keywords: isStray ? keywordsAfter(field, begun) : [] };
  });
}

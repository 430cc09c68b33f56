import { tokenise, type RuleToken } from './lexer';
import { PATTERNS, type Pattern, type RuleField } from './patterns';
import { isNameKind, type NameKind } from './syntax-tree';

export interface RuleSpan {
  readonly role: NameKind | 'keyword' | 'punctuation';
  readonly from: number;
  readonly to: number;
  readonly value: string;
  /** Whether it comes first in its test or effect, where a keyword could stand as well. */
  readonly isFirst: boolean;
}

/** The words that can begin a test or an effect, or join two. */
export function ruleWords(field: RuleField): string[] {
  const firsts = PATTERNS[field].flatMap(({ terms: [first] }) =>
    first && !first.kind ? first.word : [],
  );
  return [...new Set(firsts), ...(field === 'if' ? ['not', 'and', 'or'] : [])];
}

/** The terms that fit from `at` on. A longer fit is better, then a whole one, then a keyword. */
function bestFit(field: RuleField, tokens: readonly RuleToken[], at: number): Pattern['terms'] {
  let [best, bestScore]: [Pattern['terms'], number] = [[], 0];
  for (const { terms } of PATTERNS[field]) {
    const misfit = terms.findIndex(({ test }, n) => !tokens.slice(at + n, at + n + 1).some(test));
    const fitting = misfit < 0 ? terms : terms.slice(0, misfit);
    const score = 4 * fitting.length + 2 * Number(misfit < 0) + Number(!terms[0]?.kind);
    if (misfit !== 0 && score > bestScore) [best, bestScore] = [fitting, score];
  }
  return best;
}

/** What each word of a rule is, for an editor. The rule need not be finished, or right. */
export function ruleSpans(field: RuleField, source: string): RuleSpan[] {
  const tokens = tokenise(source);
  let [start, terms]: [number, Pattern['terms']] = [0, []];
  return tokens.map(({ text, value, from, to }, at) => {
    if (at >= start + terms.length) [start, terms] = [at, bestFit(field, tokens, at)];
    const kind = terms[at - start]?.kind;
    const role = isNameKind(kind) ? kind : /\w/.test(text) ? 'keyword' : 'punctuation';
    return { role, from, to, value, isFirst: at === start };
  });
}

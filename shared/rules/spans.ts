import { tokenise, type RuleToken } from './lexer';
import { PATTERNS, type Pattern, type RuleField } from './patterns';
import { isNameKind, type NameKind } from './syntax-tree';

export interface RuleSpan {
  readonly role: NameKind | 'keyword' | 'punctuation';
  readonly from: number;
  readonly to: number;
  readonly value: string;
  /** What else could be typed here. Each ends in a space if more must follow it. */
  readonly keywords: readonly string[];
  /** Where an item could stand in its place: the word that would then follow, as in `lamp at`. */
  readonly afterItem?: string;
}

type Terms = Pattern['terms'];

/** The words that can begin a test or an effect, or join two. */
export function ruleWords(field: RuleField): string[] {
  const firsts = PATTERNS[field].flatMap(({ terms: [first] }) =>
    first && !first.kind ? first.word : [],
  );
  return [...new Set(firsts), ...(field === 'if' ? ['not', 'and', 'or'] : [])];
}

/** How many of the terms fit the tokens from `at` on. */
function lengthOfFit(terms: Terms, tokens: readonly RuleToken[], at: number): number {
  const misfit = terms.findIndex(({ test }, n) => !tokens.slice(at + n, at + n + 1).some(test));
  return misfit < 0 ? terms.length : misfit;
}

/** The terms that fit from `at` on. A longer fit is better, then a whole one, then a keyword. */
function bestFit(field: RuleField, tokens: readonly RuleToken[], at: number): Terms {
  let [best, bestScore]: [Terms, number] = [[], 0];
  for (const { terms } of PATTERNS[field]) {
    const length = lengthOfFit(terms, tokens, at);
    const score = 4 * length + 2 * Number(length === terms.length) + Number(!terms[0]?.kind);
    if (length > 0 && score > bestScore) [best, bestScore] = [terms.slice(0, length), score];
  }
  return best;
}

/** The keywords that can come after these tokens, which begin a test or an effect. */
function keywordsAfter(field: RuleField, begun: readonly RuleToken[]): string[] {
  const words = PATTERNS[field].flatMap(({ terms }) => {
    if (lengthOfFit(terms, begun, 0) < begun.length) return [];
    const [next, further] = terms.slice(begun.length);
    if (!next) return field === 'if' ? ['and ', 'or '] : [];
    return next.kind ? [] : `${next.word}${further ? ' ' : ''}`;
  });
  return [...new Set(words)];
}

function openingOf(field: RuleField): Pick<RuleSpan, 'keywords' | 'afterItem'> {
  const afterItem = PATTERNS[field].find(({ terms }) => terms[0]?.kind === 'item')?.terms[1]?.word;
  return { keywords: ruleWords(field).map((word) => `${word} `), afterItem };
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
    // A lone name straight after another is a keyword on its way, as in `put coat he`.
    const isStray = begun.length > 0 && at === start && terms.length === 1;
    if (isNameKind(kind) && !isStray) {
      return {
        role: kind,
        from,
        to,
        value,
        ...(at === start ? OPENINGS[field] : { keywords: [] }),
      };
    }
    const role = isStray || /\w/.test(text) ? 'keyword' : 'punctuation';
    return { role, from, to, value, keywords: isStray ? keywordsAfter(field, begun) : [] };
  });
}

import { LIMITS } from '../limits';
import { TokenGrammar, type Token } from '../parse-tokens';
import { cleanName } from '../text/clean';
import type { Condition, Effect } from './rules';
import rules from './rules.ne';

export type ParsedRule<Rule> = { readonly rule: Rule } | { readonly fault: string };

const grammar = new TokenGrammar<unknown>(rules);

const LEXEME =
  /"(?:[^"\\]|\\.)*"|“[^”]*”|'[^']*'|[<>=!+-]=|<>|[<>=()]|(?:[^\s()"<>=!+-]|-(?!=))+|\S/g;
const COMPARISONS = new Map([
  ...['==', '!=', '<', '<=', '>', '>='].map((sign): [string, string] => [sign, sign]),
  ['=', '=='],
  ['<>', '!='],
]);
const RESERVED = /^(and|or|not|has|[()"!+]|[+-]=)$/;
const LONGEST_RULE = LIMITS.ruleTokens * 100;

function classify(lexeme: string): Token {
  const text = lexeme.toLowerCase();
  const comparison = COMPARISONS.get(text);
  if (comparison) return { type: 'comparison', text, value: comparison };
  if (RESERVED.test(text)) return { type: 'reserved', text, value: text };
  if (/^-?\d{1,15}$/.test(text)) return { type: 'number', text, value: text };
  if (!/^["“'].*["”']$/s.test(lexeme)) return { type: 'name', text, value: lexeme };
  return { type: 'name', text: '', value: cleanName(lexeme.slice(1, -1).replace(/\\(.)/g, '$1')) };
}

function nestsTooDeeply(tokens: readonly Token[]): boolean {
  let brackets = 0;
  let negations = 0;
  return tokens.some(({ text }) => {
    if (text === '(') brackets++;
    if (text === ')') brackets--;
    negations = text === 'not' ? negations + 1 : 0;
    return brackets + negations > LIMITS.nesting;
  });
}

function parseRule<Rule>(kind: 'IF' | 'DO', source: string, forms: string): ParsedRule<Rule> {
  const lexemes = source.length > LONGEST_RULE ? null : (source.match(LEXEME) ?? []);
  if (!lexemes || lexemes.length > LIMITS.ruleTokens) {
    return { fault: `It is longer than the limit of ${String(LIMITS.ruleTokens)} words.` };
  }
  const tokens = lexemes.map(classify);
  if (nestsTooDeeply(tokens)) {
    return { fault: `It nests deeper than the limit of ${String(LIMITS.nesting)} levels.` };
  }
  const [rule] = grammar.parse([{ type: kind, text: '', value: '' }, ...tokens]);
  if (rule) return { rule: rule as Rule };
  return { fault: `Write it like ${forms}, with quotes around a name that has spaces.` };
}

export function parseCondition(source: string): ParsedRule<Condition<string>> {
  return parseRule('IF', source, '"has lamp and not lit", "clean HALL" or "gold >= 3"');
}

export function parseEffect(source: string): ParsedRule<Effect<string>> {
  return parseRule('DO', source, '"set lit", "give lamp" or "gold += 2"');
}

/** A name as it must be written in a condition or an effect. */
export function ruleName(name: string): string {
  const isPlain = /^\w+$/.test(name) && !RESERVED.test(name.toLowerCase());
  return isPlain ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;
}

import type { GrammarToken } from '../../util/parse-tokens';
import { cleanName } from '../../util/text/clean';

export interface RuleToken extends GrammarToken {
  readonly type: 'name' | 'number' | 'comparison' | 'reserved';
  readonly from: number;
  readonly to: number;
}

const LEXEME =
  /"(?:[^"\\]|\\.)*"|“[^”]*”|'[^']*'|[<>=!+-]=|<>|[<>=()]|(?:[^\s()"<>=!+-]|-(?!=))+|\S/g;
const COMPARISONS = new Map([
  ...['==', '!=', '<', '<=', '>', '>='].map((sign): [string, string] => [sign, sign]),
  ['=', '=='],
  ['<>', '!='],
]);
const RESERVED = /^(and|or|not|has|[()"!+]|[+-]=)$/;

function classify(lexeme: string): Pick<RuleToken, keyof GrammarToken> {
  const text = lexeme.toLowerCase();
  const comparison = COMPARISONS.get(text);
  if (comparison) return { type: 'comparison', text, value: comparison };
  if (RESERVED.test(text)) return { type: 'reserved', text, value: text };
  if (/^-?\d{1,15}$/.test(text)) return { type: 'number', text, value: text };
  if (!/^["“'].*["”']$/s.test(lexeme)) return { type: 'name', text, value: lexeme };
  // With no `text`, a quoted name is never taken for a keyword.
  return { type: 'name', text: '', value: cleanName(lexeme.slice(1, -1).replace(/\\(.)/g, '$1')) };
}

export function tokenise(source: string): RuleToken[] {
  return Array.from(source.matchAll(LEXEME), ({ 0: lexeme, index }) =>
    Object.assign(classify(lexeme), { from: index, to: index + lexeme.length }),
  );
}

/** A name as it must be written in a condition or an effect. */
export function ruleName(name: string): string {
  const isPlain = /^\w+$/.test(name) && !RESERVED.test(name.toLowerCase());
  return isPlain ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;
}

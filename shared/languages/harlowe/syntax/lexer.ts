import type { GrammarToken } from '../../../util/parse-tokens';
import { cleanText } from '../../../util/text/clean';
import { MACRO_NAME, NAME } from '../../twine/dialects';
import { foldedName } from '../../twine/parse-markup';
import { DATATYPE_NAMES } from '../values/datatypes';

export interface CodeToken extends GrammarToken {
  readonly from: number;
}

type LexerRule = readonly [type: string, pattern: string, valueOf?: (written: string) => string];

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  b: '\b',
  v: '\v',
  f: '\f',
  0: '\0',
};
const NEGATED: Readonly<Record<string, string>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const DECIMAL = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const COLOURS =
  'red orange yellow lime green cyan aqua blue navy purple fuchsia magenta white gray grey black transparent';

const words = (list: string): string => `(?:${list.replaceAll(' ', '|')})\\b`;
const asWritten = (written: string): string => written;

function unescaped(written: string): string {
  const text = written
    .slice(1, -1)
    .replace(/\\(u[\dA-Fa-f]{4}|u\{[\dA-Fa-f]{1,5}\}|x[\dA-Fa-f]{2}|[^])/g, (_all, sign: string) =>
      sign.length > 1
        ? String.fromCodePoint(parseInt(sign.replace(/^.\{?/, ''), 16))
        : (ESCAPES[sign] ?? sign),
    );
  return cleanText(text);
}

function inequality(written: string): string {
  const sign = written.replace(/[^<>=]/g, '');
  return /not/i.test(written) ? (NEGATED[sign] ?? sign) : sign;
}

const RULES: readonly LexerRule[] = [
  ['space', String.raw`\s+|<!--[^]{0,2000}?-->`],
  ['typed', words('-type')],
  ['call', String.raw`\(${MACRO_NAME}:`, (written) => foldedName(written.slice(1, -1))],
  ['open', String.raw`\(`],
  ['close', String.raw`\)`],
  ['comma', ','],
  ['ownName', String.raw`(?<=[^\s,(])'s\s+(?!_)${NAME}`, (written) => written.slice(2).trim()],
  ['owns', String.raw`(?<=[^\s,(])'s\s+`],
  ['string', String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'`, unescaped],
  ['variable', `[$_]${NAME}`, asWritten],
  ['hooks', String.raw`\?${MACRO_NAME}`, (written) => foldedName(written.slice(1))],
  ['nameOf', String.raw`${NAME}\s+of\b`, (written) => written.slice(0, -2).trim()],
  ['of', words('of')],
  ['number', String.raw`${DECIMAL}ms\b`, (written) => String(parseFloat(written))],
  ['number', String.raw`${DECIMAL}s\b`, (written) => String(parseFloat(written) * 1000)],
  ['number', String.raw`${DECIMAL}(?:e[+-]?\d+)?\b`],
  ['inequality', String.raw`(?:is(?:\s+not)?\s*)?[<>]=?`, inequality],
  ['containing', String.raw`(?:is(?:\s+not)?\s+in|contains|does\s+not\s+contain)\b`],
  ['typing', String.raw`is\s+an?\b`, () => 'is a'],
  ['typing', String.raw`is\s+not\s+an?\b`, () => 'is not a'],
  ['matching', String.raw`(?:matches|does\s+not\s+match)\b`],
  ['equality', String.raw`is(?:\s+not)?\b`],
  ['logic', words('and or')],
  ['boolean', words('true false')],
  ['variable', words('visits? turns?'), (written) => written.toLowerCase().replace(/s?$/, 's')],
  ['variable', words('pos')],
  ['to', String.raw`to\b|=`],
  ['clause', words('where when via')],
  ['bind', words('2?bind')],
  ...['not', 'into', 'making', 'each', 'its', 'it'].map((word): LexerRule => [word, words(word)]),
  [
    'datatype',
    String.raw`(?:\.\.\.)?${words([...DATATYPE_NAMES.keys()].join(' '))}(?!\s+of\b)`,
    (written) => written.toLowerCase().replace(/\w+/, (name) => DATATYPE_NAMES.get(name) ?? name),
  ],
  ['spread', String.raw`\.\.\.`],
  ['sign', '[+-]'],
  ['product', '[*/%]'],
  ['colour', String.raw`${words(COLOURS)}|#(?:[\da-f]{3}){1,2}`],
  // Harlowe has these too, but Wayfork only reports them as unsupported.
  ['unknown', words('time exits?')],
  ['unsupported', String.raw`\[[^]*\]`],
  ['stray', String.raw`${NAME}|[^]`, asWritten],
];

const PATTERN = new RegExp(RULES.map(([, pattern]) => `(${pattern})`).join('|'), 'gi');

/** Never fails: text that is not Harlowe becomes a `stray` token. */
export function tokenise(source: string): CodeToken[] {
  const tokens: CodeToken[] = [];
  for (const found of source.matchAll(PATTERN)) {
    const { 0: text, index: from } = found;
    const [type = 'stray', , valueOf] = RULES[found.indexOf(text, 1) - 1] ?? [];
    // Harlowe overlooks a comma with no value before it.
    if (type === 'space' || (type === 'comma' && /^(comma|call)$/.test(tokens.at(-1)?.type ?? '')))
      continue;
    const value = valueOf?.(text) ?? text.toLowerCase().replace(/\s+/g, ' ');
    // `its` is read as `it's`, and so any word after it is a name.
    const isName = tokens.at(-1)?.text === '' && /^(?!_)\w*[a-z]/i.test(text);
    const token = { type, text, value, from };
    if (type === 'its') tokens.push({ ...token, type: 'it' }, { ...token, type: 'owns', text: '' });
    else tokens.push(isName ? { ...token, type: 'string', value: text } : token);
  }
  return tokens;
}

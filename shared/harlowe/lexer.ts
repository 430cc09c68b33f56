import type { Token } from '../parse-tokens';
import { cleanText } from '../text/clean';
import { MACRO_NAME, NAME } from '../twine/dialects';
import { foldedName } from '../twine/parse-markup';

export interface CodeToken extends Token {
  readonly from: number;
}

type Rule = readonly [type: string, pattern: string, valueOf?: (written: string) => string];

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t' };
const NEGATED: Readonly<Record<string, string>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const COLOURS =
  'red orange yellow lime green cyan aqua blue navy purple fuchsia magenta white gray grey black transparent';
const DATATYPES =
  'number num string str boolean bool array datamap dm dataset ds even odd integer int empty';
/** Harlowe has these too. They are named, and not run. */
const UNRUN =
  'time exits exit pos alnum alphanumeric any anycase changer codehook colour color const command datatype digit gradient lambda lowercase macro linebreak newline uppercase whitespace';

const words = (list: string): string => `(?:${list.replaceAll(' ', '|')})\\b`;
const asWritten = (written: string): string => written;

function unescaped(written: string): string {
  const text = written
    .slice(1, -1)
    .replace(
      /\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/gi,
      (_all, long?: string, short?: string, sign?: string) =>
        sign === undefined
          ? String.fromCharCode(parseInt(long ?? short ?? '', 16))
          : (ESCAPES[sign] ?? sign),
    );
  return cleanText(text);
}

function inequality(written: string): string {
  const sign = written.replace(/[^<>=]/g, '');
  return /not/i.test(written) ? (NEGATED[sign] ?? sign) : sign;
}

const RULES: readonly Rule[] = [
  // A variable's type, as in `num-type $gold`, is not enforced.
  ['space', String.raw`\s+|<!--[^]{0,2000}?-->|[a-z]{1,20}-type\b`],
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
  [
    'number',
    String.raw`(?:\d+(?:\.\d+)?|\.\d+)m?s\b`,
    (written) => String(parseFloat(written) * (/ms/i.test(written) ? 1 : 1000)),
  ],
  ['number', String.raw`(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?\b`],
  ['inequality', String.raw`(?:is(?:\s+not)?\s*)?[<>]=?`, inequality],
  [
    'containing',
    String.raw`(?:is(?:\s+not)?\s+(?:in|an?)|contains|does\s+not\s+contain)\b`,
    (written) => written.toLowerCase().replace(/\s+/g, ' ').replace(/ an$/, ' a'),
  ],
  ['equality', String.raw`is(?:\s+not)?\b`],
  ['logic', words('and or')],
  ['boolean', words('true false')],
  ['variable', words('visits? turns?'), (written) => written.toLowerCase().replace(/s?$/, 's')],
  ['to', String.raw`to\b|=`],
  ['where', words('where when')],
  ['bind', words('2?bind')],
  ...['not', 'into', 'via', 'each', 'its', 'it'].map((word): Rule => [word, words(word)]),
  ['spread', String.raw`\.\.\.`],
  ['sign', '[+-]'],
  ['product', '[*/%]'],
  ['colour', String.raw`${words(COLOURS)}|#[\da-f]{3,8}`],
  ['datatype', words(DATATYPES)],
  ['unknown', words(UNRUN)],
  ['unrun', String.raw`${words('making matches')}|does\s+not\s+match\b|\[[^]*\]`],
  ['stray', String.raw`${NAME}|[^]`, asWritten],
];

const PATTERN = new RegExp(RULES.map(([, pattern]) => `(${pattern})`).join('|'), 'gi');

/** Never fails: what is not Harlowe is a `stray`. */
export function tokenise(source: string): CodeToken[] {
  const tokens: CodeToken[] = [];
  for (const found of source.matchAll(PATTERN)) {
    const { 0: text, index: from } = found;
    const [type = 'stray', , valueOf] = RULES[found.indexOf(text, 1) - 1] ?? [];
    if (type === 'space') continue;
    const value = valueOf?.(text) ?? text.toLowerCase().replace(/\s+/g, ' ');
    // `its` is read as `it's`, and so any word after it is a name.
    const isName = tokens.at(-1)?.text === '' && type !== 'variable' && /^\w*[a-z]/i.test(text);
    if (type === 'its')
      tokens.push({ type: 'it', text, value, from }, { type: 'owns', text: '', value, from });
    else
      tokens.push(
        isName ? { type: 'string', text, value: text, from } : { type, text, value, from },
      );
  }
  return tokens;
}

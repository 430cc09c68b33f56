import type { TwineDialect } from '../../story/twine';
import type { LineKind, StyleMark, TextStyle } from './syntax';
import { UNSHOWN_ELEMENTS } from './tags';

/** What a piece of markup does. */
export type Meaning =
  | { readonly does: 'mark'; readonly marks: readonly StyleMark[] }
  /** A sign that pairs with the next one like it, as `**` does. */
  | { readonly does: 'pair'; readonly style: TextStyle; readonly isFlanking?: true }
  /** Everything up to `until` is hidden, or shown as typed. By default `until` is the opening sign. */
  | { readonly does: 'hide' | 'quote'; readonly until?: string }
  | { readonly does: 'text' | 'tag' | 'element' | 'entity' | 'escape' | 'picture' }
  | { readonly does: 'link' | 'hook' | 'end hook' | 'collapse' | 'end collapse' }
  | { readonly does: 'macro' | 'code' };

/** A pattern has no capturing group, and every repeat in it is bounded or cannot backtrack far. */
type MarkupRule = readonly [pattern: RegExp, meaning: Meaning];

const mark = (pattern: RegExp, ...marks: StyleMark[]): MarkupRule => [
  pattern,
  { does: 'mark', marks },
];
const line = (pattern: RegExp, kind: LineKind): MarkupRule => mark(pattern, { type: 'line', kind });
const pair = (pattern: RegExp, style: TextStyle): MarkupRule => [pattern, { does: 'pair', style }];
/** As in Markdown, a sign with a space on its inner side is only a sign. */
const flanking = (pattern: RegExp, style: TextStyle): MarkupRule => [
  pattern,
  { does: 'pair', style, isFlanking: true },
];

const ATTRIBUTES = String.raw`(?=[\s/>])[^'"<>]*(?:(?:"[^"]*"|'[^']*')[^'"<>]*){0,40}>`;

const HTML: readonly MarkupRule[] = [
  [/<!--/, { does: 'hide', until: '-->' }],
  [new RegExp(`<(?:${UNSHOWN_ELEMENTS.replaceAll(' ', '|')})${ATTRIBUTES}`), { does: 'element' }],
  [
    new RegExp(String.raw`<!doctype[^<>]{0,200}>|<\/?[a-z][\w-]{0,40}${ATTRIBUTES}`),
    { does: 'tag' },
  ],
  // A tag with a quotation mark missing ends with its line.
  [/<[a-z][\w-]{0,40} [\w-]{1,40}=["'][^<>\n]{0,2000}>/, { does: 'tag' }],
  [/&#?\w{1,32};/, { does: 'entity' }],
  [/(?:https?|ftp):\/\/[^\s<[\]]{0,2000}[^<.,:;"')[\]\s]/, { does: 'text' }],
  mark(/^[ \t]{0,40}-{3,999}[ \t]{0,40}$/, { type: 'rule' }),
];
const QUOTES = [pair(/''/, 'strong'), pair(/\/\//, 'emphasis')];
const HASHES = [line(/^#[ \t]{1,9}/, 'heading'), line(/^#{2,6}[ \t]{1,9}/, 'subheading')];
const STARS = [flanking(/\*\*/, 'strong'), flanking(/\*/, 'emphasis')];
const BULLET = line(/^[ \t]{0,40}\*{1,9}[ \t]{1,9}/, 'bullet');
const WIKI: readonly MarkupRule[] = [
  [/\/%/, { does: 'hide', until: '%/' }],
  [/\/\*/, { does: 'hide', until: '*/' }],
  [/\[[<>]?img\[[^[\]\n]+\]\]/, { does: 'picture' }],
];
const LINK: MarkupRule = [/\[\[/, { does: 'link' }];

const LETTER = String.raw`[\w\u00c0-\u00ff\u0150\u0151\u0170\u0171]`;
/** The pattern of a variable's name. It needs a letter somewhere, which leaves `$5` alone. */
export const NAME = String.raw`[\d_]{0,40}[a-z\u00c0-\u00ff\u0150\u0151\u0170\u0171]${LETTER}*`;
export const MACRO_NAME = String.raw`[$_]?(?:${LETTER}|-){1,80}`;
const HOOK_NAME = String.raw`(?:${LETTER}|-){1,80}`;

/** `html` has no other markup, for a language that is not Twine's. */
export type Dialect = TwineDialect | 'html';

const RULES: Record<Dialect, readonly MarkupRule[]> = {
  html: HTML,
  common: [...HTML, ...WIKI, ...HASHES, BULLET, ...QUOTES, ...STARS, LINK],
  markdown: [
    ...HTML,
    ...HASHES,
    mark(/^(?:\* ?){3,40}$/, { type: 'rule' }),
    line(/^[ \t]{0,9}[-+*][ \t]{1,9}/, 'bullet'),
    line(/^> ?/, 'quote'),
    [/\\[!-/:-@[-`{-~]/, { does: 'escape' }],
    [/`{1,9}/, { does: 'quote' }],
    [/\/\*/, { does: 'hide', until: '*/' }],
    ...STARS,
    flanking(/\b__|__\b/, 'strong'),
    flanking(/\b_|_\b/, 'emphasis'),
    LINK,
  ],
  sugarcube: [
    [/<<script>>/, { does: 'hide', until: '<</script>>' }],
    [/<<\/?[\w=-]{1,40}/, { does: 'text' }],
    [/<nowiki>/, { does: 'quote', until: '</nowiki>' }],
    [/"""/, { does: 'quote' }],
    [/\{\{\{/, { does: 'quote', until: '}}}' }],
    ...HTML,
    ...WIKI,
    line(/^!(?!!)/, 'heading'),
    line(/^!{2,6}/, 'subheading'),
    line(/^\*{1,9}/, 'bullet'),
    line(/^#{1,9}/, 'number'),
    line(/^>{1,9}(?!>)/, 'quote'),
    mark(
      /\\[ \t]{0,9}\n|\n[ \t]{0,9}\\|@@(?:(?:[.#][\w.#-]{1,80}|[\w-]{1,40}:[^;\n@]{1,80});){0,9}/,
    ),
    ...QUOTES,
    ...[pair(/__/, 'underline'), pair(/\^\^/, 'superscript'), pair(/~~/, 'subscript')],
    pair(/(?<![\s=])==(?!=)|==(?![\s=])/, 'strike'),
    LINK,
  ],
  harlowe: [
    [/<<[^>\s]{1,80}[^>]{0,400}>>/, { does: 'code' }],
    ...HTML,
    line(/^[ \t]{0,40}#(?!#)[ \t]{0,9}/, 'heading'),
    line(/^[ \t]{0,40}#{2,6}[ \t]{0,9}/, 'subheading'),
    line(/^[ \t]{0,40}(?:0\.){1,9}[ \t]{1,9}/, 'number'),
    BULLET,
    // Alignment and columns.
    mark(/^[ \t]{0,40}(?:==+>|<=+(?:=>)?|=+><=+|=+\|+=*|\|+=+\|?)[ \t]{0,40}$/, { type: 'edge' }),
    mark(/\\\n\\?|\n\\/),
    [/`{1,40}/, { does: 'quote' }],
    ...QUOTES,
    ...[pair(/\*\*/, 'strong'), pair(/\*/, 'emphasis')],
    ...[pair(/~~/, 'strike'), pair(/\^\^/, 'superscript')],
    [/\{=*/, { does: 'collapse' }],
    [/\}/, { does: 'end collapse' }],
    [new RegExp(String.raw`(?:\|${HOOK_NAME}[>)])?\[=*`), { does: 'hook' }],
    [new RegExp(String.raw`\](?:[<(]${HOOK_NAME}\|)?`), { does: 'end hook' }],
    [new RegExp(String.raw`\(${MACRO_NAME}:(?!\/)`), { does: 'macro' }],
    [new RegExp(`[$_]${NAME}`), { does: 'code' }],
  ],
};

const patterns = new Map<Dialect, RegExp>();

/** The next piece of markup at or after `from`. */
export function nextMarkup(
  text: string,
  from: number,
  dialect: Dialect,
): { at: number; written: string; meaning: Meaning } | null {
  const rules = RULES[dialect];
  const pattern =
    patterns.get(dialect) ??
    new RegExp(rules.map(([{ source }]) => `(${source})`).join('|'), 'gim');
  patterns.set(dialect, pattern);
  pattern.lastIndex = from;
  const found = pattern.exec(text);
  const rule = found && rules[found.indexOf(found[0], 1) - 1];
  return found && rule ? { at: found.index, written: found[0], meaning: rule[1] } : null;
}

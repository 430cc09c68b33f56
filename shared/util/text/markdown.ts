import markdownIt, { type MarkdownIt, type Token } from 'markdown-it';
import { DEEPEST_MARKUP, plainText, RULE, type Markup, type MarkupPart } from './markup';

/** A longer text is shown as typed, so that no turn waits for the parser. */
const LONGEST_TEXT = 100_000;
/** How deep lists and quotations may nest. The parser drops deeper text, so we show it all as typed. */
const MOST_NESTING = 16;
/** Code, HTML and link definitions are left out, since each would hide or change what was typed. */
const RULES = 'blockquote hr list heading lheading newline escape emphasis link image'.split(' ');
/** Markdown wants `<old bridge.png>`, but people write a file's name as they see it. */
const FILE_NAME = /(?:[^()<>[\]"\n]|\(\w{1,9}\)){1,250}?\.(?:png|jpe?g|gif|webp|svg)(?=\))/iy;
const INLINE_SIGN = /[*_[\\]/;

const TYPES: Readonly<Record<string, MarkupPart['type'] | undefined>> = {
  paragraph_open: 'paragraph',
  blockquote_open: 'quote',
  bullet_list_open: 'list',
  ordered_list_open: 'list',
  list_item_open: 'item',
  em_open: 'emphasis',
  strong_open: 'strong',
};

function createParser(): MarkdownIt {
  const parser = markdownIt('zero', { maxNesting: MOST_NESTING }).enable(RULES);
  // No address is ever followed, so none needs checking or encoding.
  parser.validateLink = (): boolean => true;
  parser.normalizeLink = (address): string => address;
  const { parseLinkDestination } = parser.helpers;
  const readName: typeof parseLinkDestination = (text, start, end) => {
    FILE_NAME.lastIndex = start;
    const [str] = FILE_NAME.exec(text) ?? [];
    const pos = FILE_NAME.lastIndex;
    return str && pos < end ? { ok: true, pos, str } : parseLinkDestination(text, start, end);
  };
  Object.assign(parser.helpers, { parseLinkDestination: readName });
  return parser;
}

let parser: MarkdownIt | undefined;

/** Builds trees from the parser's flat list of tokens. */
class TreeBuilder {
  readonly top: Markup[] = [];
  /** The child lists of the open parts. A link, or a part nested too deep, adds to its parent's list. */
  private readonly open: Markup[][] = [];
  /** The number last written and last shown in the list at each level. */
  private readonly numbers: { written: string; shown: number }[] = [];

  read(tokens: readonly Token[]): this {
    for (const token of tokens) {
      if (token.nesting === 1) this.begin(token);
      else if (token.nesting === -1) this.open.pop();
      else if (token.type === 'inline') this.read(token.children ?? []);
      else if (token.type === 'image') this.addPicture(token);
      else if (token.type === 'hr') this.addBlock(RULE);
      else this.addText(token.type.endsWith('break') ? '\n' : token.content);
    }
    return this;
  }

  private get children(): Markup[] {
    return this.open.at(-1) ?? this.top;
  }

  private begin(token: Token): void {
    const heading = token.tag === 'h1' ? 'heading' : 'subheading';
    const type = token.type === 'heading_open' ? heading : TYPES[token.type];
    // One level is kept for a picture.
    if (!type || this.open.length >= DEEPEST_MARKUP - 1) {
      this.open.push(this.children);
      return;
    }
    if (type === 'list') this.numbers.length = token.level;
    const children: Markup[] = type === 'item' ? [this.markerOf(token)] : [];
    if (token.block) this.addBlock({ type, children });
    else this.children.push({ type, children });
    this.open.push(children);
  }

  /** Numbers stay as written, except that `1.` over and over counts up. */
  private markerOf({ info: written, markup, level }: Token): MarkupPart {
    if (written === '') return { type: 'marker', children: ['• '] };
    const last = this.numbers[level];
    const isRepeat = last?.written === written;
    const shown = isRepeat ? last.shown + 1 : Number(written);
    this.numbers[level] = { written, shown };
    return { type: 'marker', children: [`${isRepeat ? shown : written}${markup} `] };
  }

  private addBlock(block: MarkupPart): void {
    const last = this.open.at(-1)?.at(-1);
    if (typeof last === 'object' && last.type !== 'marker') this.children.push('\n');
    this.children.push(block);
  }

  private addPicture(token: Token): void {
    const children = [textOf(token.children ?? [])];
    this.children.push({ type: 'picture', children, name: String(token.attrGet('src') ?? '') });
  }

  private addText(text: string): void {
    const { children } = this;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else if (text !== '') children.push(text);
  }
}

function textOf(tokens: readonly Token[]): string {
  return new TreeBuilder().read(tokens).top.map(plainText).join('');
}

/** Parses a text into paragraphs, headings, lists and so on. `null` means "show it as typed". */
export function readMarkdown(text: string): MarkupPart[] | null {
  if (text.length > LONGEST_TEXT) return null;
  const tokens = (parser ??= createParser()).parse(text, {});
  if (tokens.some(({ level }) => level >= MOST_NESTING - 1)) return null;
  return new TreeBuilder().read(tokens).top.filter((block) => typeof block !== 'string');
}

/** Strips emphasis from a label or a title. Only inline markup is read, so `1. Run` is not a list. */
export function plainWords(text: string): string {
  if (text.length > LONGEST_TEXT || !INLINE_SIGN.test(text)) return text;
  return textOf((parser ??= createParser()).parseInline(text, {}));
}

function proseIn(markup: Markup): string {
  if (typeof markup === 'string') return markup;
  const { type, children } = markup;
  if (type === 'picture' || type === 'marker' || type === 'rule') return '';
  return children.map(proseIn).join('') + (type === 'item' ? '\n' : '');
}

/** The sentences of a text, without its pictures, bullets and rules. */
export function proseOf(text: string): string {
  return readMarkdown(text)?.map(proseIn).filter(Boolean).join('\n\n') ?? text;
}

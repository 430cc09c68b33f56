import { decodeHTMLStrict } from 'entities/decode';
import { LIMITS } from '../../util/limits';
import { cleanName, cleanText } from '../../util/text/clean';
import { nextMarkup, type Dialect, type Meaning } from './dialects';
import { Finder } from './finder';
import { leadsToPassage, linkBetween, nextLink, type WrittenLink } from './links';
import type { Node, TextStyle } from './syntax';
import { nameOfTag, readTag } from './tags';

export interface MarkupOptions<Code> {
  readonly dialect: Dialect;
  /** Reads a macro, a variable or a script. Without this, scripts are dropped and the others are text. */
  readonly readCode?: (source: string, from: number) => Node<Code>;
  /** If this is given, a Harlowe link's target is parsed as markup unless this returns true. */
  readonly isTakenAsTyped?: (target: string, isBare: boolean) => boolean;
  /** Is called for each `[[` that makes no link. */
  readonly onBadLink?: (from: number) => void;
}

/** Markup that is still text, until something closes it. */
interface Opener {
  readonly sign: string;
  readonly written: string;
  readonly index: number;
  readonly from: number;
}

const LONGEST_HARLOWE_LINK = 5000;
const MAY_BE_MARKUP = /[$_*/<&(`~^{\\]|''/;
const NO_WORDS = /^\[\[(->|\|)|<-\]\]$/;
const HOOK_NAME = /[|<(]([^|>)]+)/;

/** Hook names ignore case and dashes, as macro names do. */
export const foldedName = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** The words that some markup shows, or `null` if that depends on a variable or a macro. */
export function fixedTextOf(nodes: readonly Node<unknown>[]): string | null {
  const isFixed = (node: unknown): boolean =>
    typeof node === 'string' || !('from' in (node as object));
  return nodes.every(isFixed) ? nodes.filter((node) => typeof node === 'string').join('') : null;
}

class MarkupParser<Code> {
  private readonly nodes: Node<Code>[] = [];
  private readonly openers: Opener[] = [];
  private readonly finder: Finder;
  private position = 0;
  /** The line last searched for links, and the next link in it. */
  private line = { start: 0, end: -1, text: '', link: null as WrittenLink | null };

  /** A link's label is parsed by itself, and holds no link. `offset` is where it stands. */
  constructor(
    private readonly text: string,
    private readonly options: MarkupOptions<Code>,
    private readonly offset = 0,
    private readonly isLabel = false,
  ) {
    this.finder = new Finder(text);
  }

  parse(): Node<Code>[] {
    const { text, nodes, options } = this;
    for (let found; (found = nextMarkup(text, this.position, options.dialect));) {
      const { at, written, meaning } = found;
      if (at > this.position) nodes.push(text.slice(this.position, at));
      this.position = at + written.length;
      if (!this.read(meaning, written, at)) nodes.push(written);
    }
    if (this.position < text.length) nodes.push(text.slice(this.position));
    // `[=` and `{=` last to the end.
    for (const opener of [...this.openers].reverse()) {
      if (opener.written.endsWith('=')) this.close(opener, '');
      else if (opener.sign === '[' && text[opener.from + 1] === '[') this.noteBadLink(opener.from);
    }
    // An array that has grown keeps room for 17 entries, and a copy does not.
    return nodes.slice();
  }

  /** Handles one piece of markup. Returns `false` if it turns out to be plain text. */
  private read(meaning: Meaning, written: string, at: number): boolean {
    switch (meaning.does) {
      case 'text':
        return false;
      case 'mark':
        return this.add(...meaning.marks);
      case 'tag':
        return this.add(...readTag(written));
      case 'entity':
        return this.add(cleanText(decodeHTMLStrict(written)));
      case 'escape':
        return this.add(written.slice(1));
      case 'picture': {
        const inside = written.slice(written.lastIndexOf('[') + 1, -2);
        const [address = '', description = ''] = inside.split('|').reverse();
        return this.add({ type: 'picture', address: address.trim(), description });
      }
      case 'hide':
      case 'quote':
        return this.skipTo(meaning.until ?? written, meaning.does === 'quote');
      case 'element':
        return this.skipElement(written, at);
      case 'pair':
        return this.pair(written, at, meaning.style, meaning.isFlanking);
      case 'collapse':
        return this.open('{', written, at);
      case 'end collapse':
        return this.closeLast('{', written);
      case 'hook':
        return (written === '[' && this.readHarloweLink(at)) || this.open('[', written, at);
      case 'end hook':
        return this.closeLast('[', written);
      case 'link':
        return this.readLink(at);
      case 'macro':
        return this.readCode(at, this.finder.endOfMacro(at));
      case 'code':
        return this.readCode(at, this.position);
    }
  }

  private add(...nodes: Node<Code>[]): true {
    this.nodes.push(...nodes);
    return true;
  }

  private skipTo(until: string, isShown: boolean): boolean {
    const end = this.finder.next(until, this.position);
    if (end < 0) return false;
    if (isShown) this.add(this.text.slice(this.position, end));
    this.position = end + until.length;
    return true;
  }

  private skipElement(tag: string, at: number): true {
    const name = nameOfTag(tag);
    const end = this.finder.endOfElement(name, this.position);
    if (end >= 0) this.position = end;
    else if (name === 'script' || name === 'style') this.position = this.text.length;
    if (name === 'script') this.readCode(at, this.position);
    return true;
  }

  private readCode(at: number, end: number): boolean {
    const { readCode } = this.options;
    if (!readCode || end < 0) return false;
    this.position = end;
    return this.add(readCode(this.text.slice(at, end), this.offset + at));
  }

  private pair(sign: string, at: number, style: TextStyle, isFlanking = false): boolean {
    const touches = (beside: number): boolean => !isFlanking || /\S/.test(this.text.charAt(beside));
    // Of three stars, the inner ones close first.
    if (sign === '**' && this.openers.at(-1)?.sign === '*' && this.text[at + 2] === '*') {
      this.position--;
      return this.pair('*', at, 'emphasis', isFlanking);
    }
    if (touches(at - 1) && this.closeLast(sign, sign, style)) return true;
    return touches(this.position) && this.open(sign, sign, at);
  }

  private open(sign: string, written: string, from: number): boolean {
    if (this.openers.length >= 2 * LIMITS.nesting) return false;
    this.openers.push({ sign, written, index: this.nodes.length, from });
    return this.add(written);
  }

  private closeLast(sign: string, closer: string, style?: TextStyle): boolean {
    const { openers } = this;
    let at = openers.length - 1;
    while (at >= 0 && (openers[at]?.sign !== sign || openers[at]?.written.endsWith('='))) at--;
    const [opener, ...inner] = at < 0 ? [] : openers.splice(at);
    if (!opener) return false;
    for (const each of inner.reverse()) if (each.written.endsWith('=')) this.close(each, '');
    this.close(opener, closer, style);
    return true;
  }

  private close(opener: Opener, closer: string, style: TextStyle = 'collapse'): void {
    const { nodes } = this;
    const { sign, written, index, from } = opener;
    if (sign !== '[') {
      nodes[index] = { type: 'style', style, isOn: true };
      nodes.push({ type: 'style', style, isOn: false });
      return;
    }
    const tag = (HOOK_NAME.exec(written) ?? HOOK_NAME.exec(closer))?.[1];
    const name = tag ? foldedName(tag) : null;
    const isHidden = written.includes(')') || closer.includes('(');
    const children = nodes.splice(index + 1);
    nodes[index] = { type: 'hook', name, isHidden, children, from: this.offset + from };
  }

  private readHarloweLink(at: number): boolean {
    const { text } = this;
    if (this.isLabel || text[at + 1] !== '[' || text[at + 2] === '[') return false;
    const close = this.finder.next(']]', at);
    if (close <= at + 2 || close - at > LONGEST_HARLOWE_LINK) return false;
    const inside = text.slice(at + 2, close);
    const link = linkBetween(text, at, close);
    // `[[Hall->]]` leads to Hall.
    const isBare =
      link.target === '' && link.sign !== '<-' && this.options.isTakenAsTyped?.(link.label, true);
    if (!inside.includes(']'))
      return this.addLink(isBare ? { ...link, target: link.label } : link, 0);
    // With a bracket inside, Harlowe looks for no arrow.
    return (
      !inside.includes('|') && this.addLink({ open: at, close, label: inside, target: inside }, 0)
    );
  }

  private readLink(at: number): boolean {
    if (this.isLabel) return false;
    if (at > this.line.end) {
      const end = this.finder.next('\n', at) + 1 || this.text.length;
      const text = this.text.slice(at, end);
      this.line = { start: at, end: end - 1, text, link: nextLink(text, 0) };
    }
    const { line } = this;
    if (line.link && line.start + line.link.open < at)
      line.link = nextLink(line.text, at - line.start);
    const { link, start } = line;
    if (link && start + link.open === at && /\S/.test(link.target))
      return this.addLink(link, start);
    if (!link || start + link.open !== at + 1) this.noteBadLink(at);
    this.position = at + 1;
    return this.add('[');
  }

  private noteBadLink(at: number): void {
    this.options.onBadLink?.(this.offset + at);
  }

  private addLink(
    link: Pick<WrittenLink, 'open' | 'close' | 'label' | 'target'>,
    start: number,
  ): true {
    const { options } = this;
    const { label } = link;
    let { target } = link;
    const from = this.offset + start + link.open;
    const parsed = (text: string): Node<Code>[] =>
      new MarkupParser(text, options, from + 2, true).parse();
    this.position = start + link.close + 2;
    const isAsTyped =
      options.dialect === 'harlowe' && MAY_BE_MARKUP.test(target) && leadsToPassage(target)
        ? options.isTakenAsTyped?.(target, label === target)
        : undefined;
    if (isAsTyped === false) {
      const name = fixedTextOf(parsed(target));
      if (name === null && this.readCode(start + link.open, this.position)) return true;
      target = name ?? target;
    }
    const children = isAsTyped && label === target ? [label] : parsed(label.trim());
    const written = this.text.slice(start + link.open, this.position);
    const more = label === link.target && NO_WORDS.test(written) && { isWordless: true as const };
    if (leadsToPassage(target)) return this.add({ type: 'link', target, children, from, ...more });
    if (!/\S/.test(target)) this.noteBadLink(start + link.open);
    for (const child of children) this.add(child);
    return label === target || !/\S/.test(target) || this.add(` (${cleanName(target)})`);
  }
}

export function parseMarkup<Code = never>(
  text: string,
  options: MarkupOptions<Code>,
): Node<Code>[] {
  return new MarkupParser(text, options).parse();
}

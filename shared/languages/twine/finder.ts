/** `'s` is a possessive, and begins no string. */
const IN_A_MACRO = /'[sS]\s|["'()[\]]/g;
const ENDS_OF_STRINGS = { '"': /\\[^]|"/g, "'": /\\[^]|'/g };
/** Once failed searches have covered the text this many times, its brackets are taken for prose. */
const MOST_PASSES = 20;

/** Finds where elements and macros end in one text, in linear time even if many are never closed. */
export class Finder {
  private readonly found = new Map<string, number>();
  private lowered: string | undefined;
  private wasted = 0;

  constructor(private readonly text: string) {}

  /** The next position of a string, or -1. Each search must start no earlier than the last. */
  next(signs: string, from: number, text = this.text): number {
    const known = this.found.get(signs);
    const at =
      known !== undefined && (known < 0 || known >= from) ? known : text.indexOf(signs, from);
    this.found.set(signs, at);
    return at;
  }

  /** The position just past an element's closing tag, or -1. */
  endOfElement(name: string, from: number): number {
    this.lowered ??= this.text.replace(/<\/\w+/g, (tag) => tag.toLowerCase());
    const close = this.next(`</${name}`, from, this.lowered);
    return close < 0 ? -1 : this.next('>', close) + 1 || -1;
  }

  /** The position just past the bracket that closes a Harlowe macro, or -1. */
  endOfMacro(start: number): number {
    const { text } = this;
    if (this.wasted > MOST_PASSES * text.length) return -1;
    let [depth, hooks] = [0, 0];
    IN_A_MACRO.lastIndex = start;
    for (let found; (found = IN_A_MACRO.exec(text));) {
      const [sign] = found;
      // A hook among a macro's values is prose, with its apostrophes.
      if (sign === '[') hooks++;
      else if (sign === ']' && hooks-- === 0) break;
      else if (hooks > 0) continue;
      else if (sign === '(') depth++;
      else if (sign === ')' && --depth === 0) return IN_A_MACRO.lastIndex;
      else if (sign === '"' || sign === "'")
        IN_A_MACRO.lastIndex = this.endOfString(sign, IN_A_MACRO.lastIndex);
    }
    this.wasted += (IN_A_MACRO.lastIndex || text.length) - start;
    return -1;
  }

  private endOfString(quote: '"' | "'", from: number): number {
    const pattern = ENDS_OF_STRINGS[quote];
    pattern.lastIndex = from;
    for (let found; (found = pattern.exec(this.text));) {
      if (found[0] === quote) return pattern.lastIndex;
    }
    return this.text.length;
  }
}

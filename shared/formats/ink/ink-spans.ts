import { TOP } from '../../languages/ink/top';
import { span, type IsVertex, type LineReader, type LineReading, type Token } from '../token';

// Tokens for the editor. They never come from the compiler, since a text that is being typed seldom
// compiles. Whatever is in no token is prose, and has its spelling checked.

/** What a line's meaning takes from the lines above it. */
interface InkLineState {
  /** `null` in a function, which is no vertex. */
  readonly knot: string | null;
  readonly isInComment: boolean;
  /** How many braces are open. Inside one, a dash starts a branch and a bar parts alternatives. */
  readonly depth: number;
}

const ENDS = ['END', 'DONE'];
const NAME = String.raw`[\p{L}\p{N}_]+`;
const KNOT = new RegExp(String.raw`^\s*(=+)\s*(function\s+)?(${NAME})?`, 'u');
const LOGIC = /^\s*(?:~|(?:VAR|CONST|LIST|EXTERNAL)(?=\s))/;
/** The signs of a choice or a gather, and any label after them. */
const BULLETS = new RegExp(
  String.raw`^\s*((?:[*+]\s*)+|(?:-(?!>)\s*)+)(?:\(\s*(${NAME})\s*\))?`,
  'u',
);
/** Code as far as the colon that ends a condition, or the brace that ends a value. */
const EXPRESSION = /^(?:[^{}|:"#]|\|\||"[^"]*")*(?::|(?=\}))/;
const DIVERT = String.raw`(->->|->|<-)\s*([\p{L}\p{N}_.]*)`;
const IN_CODE = new RegExp(String.raw`${DIVERT}|"[^"]*"|${NAME}|[^\s\w]`, 'gu');
const IN_PROSE = String.raw`${DIVERT}(\([^()]*\))?|\\.|<>|#[^{}|[\]]*|\{(?:\s*[&!~$])?|[}|[\]]`;
const KEYWORD =
  /^(?:temp|return|ref|not|and|or|mod|has|hasnt|true|false|else|stopping|shuffle|cycle|once|VAR|CONST|LIST|EXTERNAL|~)$/;

/** Tokenises one line, from which the comments have been blanked out. */
class InkLine {
  readonly tokens: Token[] = [];
  knot: string | null;
  depth: number;

  constructor(
    private readonly line: string,
    state: InkLineState,
    private readonly isVertex: IsVertex,
  ) {
    ({ knot: this.knot, depth: this.depth } = state);
    const [header, include] = [KNOT.exec(line), /^\s*INCLUDE\s/.exec(line)?.[0]];
    if (header) this.readHeader(header);
    else if (include) {
      this.add('keyword', 0, include.length);
      this.add('field', include.length);
    } else if (/^\s*TODO\b/.test(line)) this.add('comment', 0);
    else if (LOGIC.test(line)) this.readCode(0, line.length);
    else this.readWeave();
  }

  private add(kind: Token['kind'], from: number, to?: number, more?: Partial<Token>): void {
    this.tokens.push(...span(kind, this.line, from, to, more));
  }

  /** A stitch or a label. Both are known by their knot, and any stitch in between is disregarded. */
  private addAnchor(name: string, to: number): void {
    this.add('anchor', to - name.length, to, { anchor: `${this.knot ?? ''}.${name}` });
  }

  private readHeader([whole, signs = '', keyword = '', name = '']: RegExpExecArray): void {
    const from = whole.length - name.length;
    this.depth = 0;
    this.add('punctuation', 0, from - keyword.length);
    this.add('keyword', from - keyword.length, from);
    if (signs.length > 1) this.knot = keyword || !name ? null : name;
    if (signs.length === 1 || keyword) this.addAnchor(name, whole.length);
    else this.add('name', from, whole.length, { name });
    this.readCode(whole.length, this.line.length);
  }

  private readWeave(): void {
    const { 0: whole = '', 1: signs = '', 2: label } = BULLETS.exec(this.line) ?? [];
    const isGather = signs.startsWith('-');
    const branch = isGather && this.depth > 0 ? EXPRESSION.exec(this.line)?.[0] : undefined;
    const afterSigns = this.line.indexOf(signs) + signs.length;
    this.add('marker', 0, afterSigns);
    if (branch?.endsWith(':')) this.readCode(afterSigns, branch.length);
    else if (label) this.addAnchor(label, whole.lastIndexOf(label) + label.length);
    this.readProse(branch?.endsWith(':') ? branch.length : whole.length, /[*+]/.test(signs));
  }

  private readProse(start: number, isChoice: boolean): void {
    const signs = new RegExp(IN_PROSE, 'gu');
    signs.lastIndex = start;
    for (let found; (found = signs.exec(this.line));) {
      const [{ 0: sign, 1: arrow, index: from }, to] = [found, signs.lastIndex];
      if (arrow) this.readCode(from, to);
      else if (sign.startsWith('#')) this.add('field', from, to);
      else if (!sign.startsWith('\\') && (isChoice || !'[]'.includes(sign)))
        this.add('keyword', from, to);
      if (sign.startsWith('{')) this.depth++;
      if (sign === '}' && this.depth > 0) this.depth--;
      if (sign !== '{') continue;
      signs.lastIndex += EXPRESSION.exec(this.line.slice(to))?.[0].length ?? 0;
      this.readCode(to, signs.lastIndex);
    }
  }

  private readCode(start: number, end: number): void {
    for (const found of this.line.slice(start, end).matchAll(IN_CODE)) {
      const { 0: word, 1: arrow, 2: target = '' } = found;
      const [from, to] = [start + found.index, start + found.index + word.length];
      if (arrow) {
        this.add('keyword', from, from + arrow.length);
        this.addTarget(target, to);
      } else if (KEYWORD.test(word)) this.add('keyword', from, to);
      else if (/^[\p{L}\p{N}_]/u.test(word)) this.add('variable', from, to);
      else if (!word.startsWith('"')) this.add('punctuation', from, to);
    }
  }

  private addTarget(target: string, to: number): void {
    const [name = '', ...rest] = target.split('.');
    const knot = rest.length > 0 && this.isVertex(name) ? name : (this.knot ?? '');
    const naming = ENDS.includes(target) ? {} : { name, anchor: `${knot}.${rest.at(-1) ?? name}` };
    this.add('link', to - target.length, to, { ...naming, otherWords: ENDS, notOffered: TOP });
  }
}

function readLine(line: string, state: InkLineState, isVertex: IsVertex): LineReading {
  const comments: Token[] = [];
  const opener = state.isInComment ? '/* ' : '';
  let isInComment = false;
  // The compiler too takes the comments out first, even from a string.
  const blanked = (opener + line).replace(
    /\/\/.*|\/\*.*?(\*\/|$)/g,
    (comment: string, end: string | undefined, at: number) => {
      const from = at - opener.length;
      comments.push(...span('comment', line, Math.max(from, 0), from + comment.length));
      isInComment = end === '';
      return ' '.repeat(comment.length);
    },
  );
  const { tokens, knot, depth } = new InkLine(blanked.slice(opener.length), state, isVertex);
  const next = readerIn({ knot, isInComment, depth });
  return { tokens: [...tokens, ...comments].sort((a, b) => a.from - b.from), next };
}

function readerIn(state: InkLineState): LineReader {
  return { vertex: state.knot, read: (line, isVertex) => readLine(line, state, isVertex) };
}

export const INK_LINES = readerIn({ knot: TOP, isInComment: false, depth: 0 });

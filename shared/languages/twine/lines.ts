import { pictureName } from '../../story/twine';
import type { Colour } from '../../util/colours';
import { cleanName } from '../../util/text/clean';
import type { LineKind, StyleMark, PackedText, Shown, TextStyle } from './syntax';

/** The styles in force. An object of this type is never changed, so that many runs can share it. */
interface RunStyle {
  /** How many marks of each style are open. */
  readonly open: Partial<Record<TextStyle, number>>;
  readonly colour?: OpenColour;
}

/** The colour in force, and the one to go back to when it ends. */
interface OpenColour {
  readonly value?: Colour;
  readonly outer?: OpenColour;
}

/** Text that is all in one style, or a picture with its description. */
export interface TextRun {
  text: string;
  readonly style: RunStyle;
  /** The position of its link among those on show, or -1. */
  link: number;
  readonly picture?: string;
}

export interface StyledLine {
  kind: LineKind | 'rule' | null;
  readonly runs: TextRun[];
}

const isBlank = ({ text, picture }: TextRun): boolean => picture === undefined && !/\S/.test(text);

/** Flattens what is shown into lines, and finds its links. */
export class Lines<Each extends Shown = Shown> {
  readonly all: StyledLine[] = [];
  readonly links: Extract<Each, { type: 'link' }>[] = [];
  readonly labels: string[] = [];
  /** The sizes of the packed texts that were left out because of `isBrief`. */
  readonly skipped: number[] = [];
  private line: StyledLine = { kind: null, runs: [] };
  private style: RunStyle = { open: {} };
  private link = -1;
  /** In collapsed text, a space is `owed` before the next word, or `needless` if no word has come yet. */
  private space: 'none' | 'owed' | 'needless' = 'none';

  /** `keepsSpaces` leaves indentation as typed. `isBrief` shows packed text as an ellipsis. */
  constructor(
    shown: readonly Each[],
    private readonly keepsSpaces = false,
    private readonly isBrief = false,
  ) {
    this.read(shown);
    this.endLine();
  }

  private read(shown: readonly Shown[]): void {
    for (const each of shown) {
      if (typeof each === 'string') this.addText(each);
      else if ('isHidden' in each && each.isHidden) continue;
      else if (each.type === 'link') this.addLink(each);
      else if (each.type === 'settled') this.addPacked(each);
      else if (each.type === 'hook') this.readWithin(each.children);
      else this.addMark(each);
    }
  }

  /** A style that is left open ends with its hook or link. */
  private readWithin(children: readonly Shown[]): void {
    const { style } = this;
    this.read(children);
    this.style = style;
  }

  private addPacked({ size, isBlank, pieces }: PackedText): void {
    if (this.isBrief) this.skipped.push(size);
    this.read(this.isBrief ? [isBlank ? '' : ' … '] : pieces);
  }

  private addLink(link: Extract<Shown, { type: 'link' }>): void {
    const outer = this.link;
    const position = this.links.push(link as Extract<Each, { type: 'link' }>) - 1;
    this.labels.push('');
    this.flushSpace();
    this.link = position;
    this.readWithin(link.children);
    this.link = outer;
    if (outer >= 0)
      this.labels[outer] = `${this.labels[outer] ?? ''}${this.labels[position] ?? ''}`;
    const fallback = 'target' in link ? String(link.target) : (link.fallback ?? '');
    this.labels[position] = cleanName(this.labels[position] ?? '') || cleanName(fallback);
  }

  private addMark(mark: StyleMark): void {
    const { open, colour: outer } = this.style;
    if (mark.type === 'style' && mark.style === 'colour') {
      const value = mark.colour ?? outer?.value;
      this.style = { open, colour: mark.isOn ? { value, outer } : outer?.outer };
    } else if (mark.type === 'style') {
      const { style, isOn } = mark;
      const count = open[style] ?? 0;
      if (style === 'collapse' && count === Number(!isOn)) this.space = isOn ? 'needless' : 'none';
      this.style = {
        open: { ...open, [style]: Math.max(0, count + (isOn ? 1 : -1)) },
        colour: outer,
      };
    } else if (mark.type === 'picture') this.addRun(mark.description, pictureName(mark.address));
    else if (this.link >= 0) this.addRun(' ');
    else if (mark.type === 'line') this.line.kind = mark.kind;
    else if (mark.type === 'break') this.endLine();
    else {
      if (!this.line.runs.every(isBlank)) this.endLine();
      if (mark.type !== 'edge')
        this.all.push({ kind: mark.type === 'rule' ? 'rule' : null, runs: [] });
    }
  }

  private addText(text: string): void {
    if (this.style.open.collapse) {
      for (const [at, word] of text.split(/\s+/).entries()) {
        if (at > 0 && this.space === 'none') this.space = 'owed';
        if (word !== '') this.addRun(word);
      }
    } else if (this.link >= 0) this.addRun(text.replaceAll('\n', ' '));
    else {
      for (const [at, piece] of text.split('\n').entries()) {
        if (at > 0) this.endLine();
        if (piece !== '') this.addRun(piece);
      }
    }
  }

  private flushSpace(): void {
    const isOwed = this.space === 'owed';
    this.space = 'none';
    if (isOwed) this.addRun(' ');
  }

  private addRun(written: string, picture?: string): void {
    this.flushSpace();
    const { link, line } = this;
    const last = line.runs.at(-1);
    if (link >= 0) this.labels[link] = `${this.labels[link] ?? ''}${written}`;
    const spaced = this.keepsSpaces ? written : written.replace(/[ \t]+/g, ' ');
    const followsSpace = !this.keepsSpaces && (!last || last.text.endsWith(' '));
    const text = followsSpace ? spaced.trimStart() : spaced;
    if (text !== '' || picture) line.runs.push({ text, style: this.style, link, picture });
  }

  private endLine(): void {
    const { runs, kind } = this.line;
    for (let last; (last = runs.at(-1)) && isBlank(last);) runs.pop();
    const last = runs.at(-1);
    if (last) last.text = last.text.trimEnd();
    // A heading's or an item's tag may stand on the line above its text.
    this.all.push({ kind: last ? kind : null, runs });
    this.line = { kind: last ? null : kind, runs: [] };
  }
}

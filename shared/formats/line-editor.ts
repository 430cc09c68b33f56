import { changesBetween, WORDS } from './text-diff';
import type { TextChange } from './texts';

/** Gathers changes to a text's lines. A line keeps its number, counted from 1, whatever is changed. */
export class LineEditor {
  private readonly lines: readonly string[];
  /** The lines that now stand in the place of each changed one. */
  private readonly changed = new Map<number, string[]>();

  constructor(readonly text: string) {
    this.lines = text.split('\n');
  }

  /** The lines as they were typed. */
  read(first: number, last = first): string {
    return this.lines.slice(first - 1, last).join('\n');
  }

  /** Puts `text` in the place of the lines, or removes them if it is `null`. */
  replace(first: number, last: number, text: string | null): void {
    for (let line = first; line <= last; line++) this.changed.set(line, []);
    if (text !== null) this.changed.set(first, [text]);
  }

  /** Adds lines below a line. Line 0 is the top of the file. */
  insertBelow(line: number, text: string): void {
    if (line === 0) this.changed.set(1, [text, ...this.now(1)]);
    else this.changed.set(line, [...this.now(line), text]);
  }

  /** Adds lines below the last one that is not blank. */
  append(text: string): void {
    this.insertBelow(this.lines.findLastIndex((line) => line.trim() !== '') + 1, text);
  }

  /** Removes lines, and the blank ones that set them apart from their neighbours. */
  removeBlock(first: number, last: number): void {
    const isBlank = (line: number): boolean => this.now(line).join('').trim() === '';
    let [from, to] = [first, last];
    while (to < this.lines.length && isBlank(to + 1)) to++;
    if (to === this.lines.length) {
      while (from > 1 && isBlank(from - 1)) from--;
      to = last;
    } else if (this.read(first - 1).trim() !== '') to = last;
    this.replace(from, to, null);
  }

  changes(): TextChange[] {
    // Only the changed stretch is compared, with a line on each side for the line ends.
    const numbers = [...this.changed.keys()].sort((a, b) => a - b);
    const [first, last] = [Math.max((numbers[0] ?? 1) - 1, 1), (numbers.at(-1) ?? 0) + 1];
    const start = first > 1 ? this.read(1, first - 1).length + 1 : 0;
    const lines = this.lines.slice(first - 1, last).flatMap((_, at) => this.now(first + at));
    const changes = changesBetween(this.read(first, last), lines.join('\n'), WORDS);
    return changes.map(({ from, to, insert }) => ({ from: start + from, to: start + to, insert }));
  }

  private now(line: number): string[] {
    return this.changed.get(line) ?? [this.read(line)];
  }
}

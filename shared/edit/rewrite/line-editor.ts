import { cleanText } from '../../util/text/clean';
import { changesBetween, WORDS } from '../../formats/text-diff';
import type { TextChange } from '../../formats/texts';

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

  /** Compares each run of changed lines by itself, so that no change strays into a neighbour. */
  changes(): TextChange[] {
    const changes: TextChange[] = [];
    for (let line = 1, start = 0; line <= this.lines.length; line++) {
      let [old, now] = ['', ''];
      for (; this.changed.has(line); line++) {
        old += `${this.read(line)}\n`;
        for (const each of this.now(line)) now += `${each}\n`;
      }
      const next = start + old.length + this.read(line).length + 1;
      // A run takes the line end above it where there is one, since the last line has none of its own.
      if (start > 0 || line > this.lines.length) {
        const above = start > 0 ? '\n' : '';
        [old, now] = [(above + old).slice(0, -1), (above + now).slice(0, -1)];
        start -= above.length;
      }
      for (const { from, to, insert } of old === now
        ? []
        : changesBetween(old, now, WORDS, cleanText))
        changes.push({ from: start + from, to: start + to, insert });
      start = next;
    }
    return changes;
  }

  private now(line: number): string[] {
    return this.changed.get(line) ?? [this.read(line)];
  }
}

/** What has been typed, for the arrow keys. A half-typed line is kept while older ones are shown. */
export class CommandHistory {
  private readonly lines: string[] = [];
  private position = 0;
  private draft = '';

  add(line: string): void {
    if (line !== this.lines.at(-1)) this.lines.push(line);
    this.position = this.lines.length;
  }

  /** The line to show in place of `current`: -1 for an older one, 1 for a newer. */
  move(current: string, step: -1 | 1): string {
    if (this.position === this.lines.length) this.draft = current;
    this.position = Math.max(0, Math.min(this.lines.length, this.position + step));
    return this.lines[this.position] ?? this.draft;
  }
}

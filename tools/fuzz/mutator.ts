import { seededPicker } from '../bench/stories';
import { SCRAPS } from './samples';

const MOST_EDITS = 5;
const LONGEST_TEXT = 20_000;
/** How often a piece may be repeated, to find slow patterns and deep recursion near our limits. */
const LONG_RUNS = [49, 51, 300, 1001, 5000];
const ODD_VALUES = [null, true, 0, -1, 0.5, 1e9, 2 ** 32, 1e300, '', ' ', [], {}, [[]], [null]];
const ENCODINGS = ['utf16le', 'latin1', 'utf8'] as const;

type Container = Record<string, unknown>;

/** Lists every property and array element in a JSON value, as its container and its key. */
function slotsIn(value: unknown): [Container, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const container = value as Container;
  return Object.keys(container).flatMap((key) => [[container, key], ...slotsIn(container[key])]);
}

/** Damages input at random, in the same way for the same seed. */
export class Mutator {
  readonly below: (bound: number) => number;

  constructor(seed: number) {
    this.below = seededPicker(seed);
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  oneOf<T>(values: readonly T[]): T {
    return values[this.below(values.length)] as T;
  }

  text(sample: string): string {
    let text = sample;
    for (let left = this.below(MOST_EDITS); left >= 0; left--) {
      text = this.oneIn(4) ? this.editLines(text) : this.editCharacters(text);
    }
    return text.slice(0, LONGEST_TEXT);
  }

  /** Damages a single line, for a language in which one fault stops the whole story. */
  oneLine(sample: string): string {
    const lines = sample.split('\n');
    const at = this.below(lines.length);
    return lines
      .with(at, this.oneIn(2) ? this.text(lines[at] ?? '') : this.oneOf(lines))
      .join('\n');
  }

  /** Damages JSON, mostly by changing values, since most edits to the text only break the syntax. */
  json(sample: string): string {
    if (this.oneIn(4)) return this.text(sample);
    const root: unknown = JSON.parse(sample);
    const slots = slotsIn(root);
    for (let left = this.below(MOST_EDITS - 2); left >= 0; left--) {
      const [container, key] = this.oneOf(slots);
      const [donor, donorKey] = this.oneOf(slots);
      const value = container[key];
      const kind = this.below(8);
      if (kind === 0) container[key] = undefined;
      else if (kind === 1) container[donorKey] = structuredClone(donor[donorKey]);
      else if (typeof value === 'string' && kind < 5) container[key] = this.text(value);
      else container[key] = structuredClone(this.oneOf([donor[donorKey], this.oneOf(ODD_VALUES)]));
    }
    return JSON.stringify(root, null, sample.includes('\n') ? 1 : 0);
  }

  /** Encodes text as UTF-8, or now and then in another encoding and with some bytes overwritten. */
  bytes(text: string): Uint8Array {
    if (!this.oneIn(10)) return Buffer.from(text);
    const bytes = Buffer.from(this.oneOf(['', '\ufeff']) + text, this.oneOf(ENCODINGS));
    for (let left = this.oneOf([0, 1, 3, 200]); left > 0 && bytes.length > 0; left--) {
      bytes[this.below(bytes.length)] = this.below(256);
    }
    return bytes;
  }

  private editCharacters(text: string): string {
    const [at, from] = [this.below(text.length + 1), this.below(text.length + 1)];
    if (this.oneIn(30)) return text.slice(0, at);
    const piece = this.oneIn(3) ? text.slice(from, from + this.below(30)) : this.oneOf(SCRAPS);
    const times = this.oneIn(100) ? this.oneOf(LONG_RUNS) : 1;
    return text.slice(0, at) + piece.repeat(times) + text.slice(at + this.oneOf([0, 0, 1, 3, 12]));
  }

  private editLines(text: string): string {
    const lines = text.split('\n');
    const copies = this.oneIn(2) ? [this.oneOf(lines)] : [];
    lines.splice(this.below(lines.length), this.below(2), ...copies);
    return lines.join('\n');
  }
}

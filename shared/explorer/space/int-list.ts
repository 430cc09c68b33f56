/** Small lists grow fourfold, which saves copying. From this length on they grow by half, which saves memory. */
const LARGE = 2 ** 18;

/** A growing list of 32-bit integers, in which an entry that was never set is 0. */
export class IntList {
  length = 0;
  private data = new Int32Array(16);

  get(index: number): number {
    return index < this.length ? (this.data[index] ?? 0) : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.data.length) this.grow(index);
    this.data[index] = value;
    if (index >= this.length) this.length = index + 1;
  }

  push(value: number): void {
    if (this.length === this.data.length) this.grow(this.length);
    this.data[this.length++] = value;
  }

  private grow(index: number): void {
    const grown = new Int32Array(Math.max(Math.min(index * 4, LARGE), Math.ceil(index * 1.5)));
    grown.set(this.data);
    this.data = grown;
  }
}

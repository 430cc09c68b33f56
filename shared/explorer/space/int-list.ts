/** A growing list of 32-bit integers, in which an entry that was never set is 0. */
export class IntList {
  length = 0;
  private data = new Int32Array(16);

  get(index: number): number {
    return index < this.length ? (this.data[index] ?? 0) : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.data.length) {
      const grown = new Int32Array(Math.ceil(index * 1.5) + 64);
      grown.set(this.data);
      this.data = grown;
    }
    this.data[index] = value;
    if (index >= this.length) this.length = index + 1;
  }

  push(value: number): void {
    this.set(this.length, value);
  }
}

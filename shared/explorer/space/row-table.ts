import { IntList } from './int-list';

/** Numbers the distinct rows of integers that it is given, in a fraction of a `Map`'s memory. */
export class RowTable {
  size = 0;
  private readonly cells = new IntList();
  /** Open addressing. Each slot holds a row's number plus one. */
  private slots = new Int32Array(16);

  constructor(private readonly width: number) {}

  cell(id: number, column: number): number {
    return this.cells.get(id * this.width + column);
  }

  read(id: number, into: Int32Array): Int32Array {
    for (let column = 0; column < this.width; column++) into[column] = this.cell(id, column);
    return into;
  }

  /** The row's number, or -1. */
  find(row: Int32Array): number {
    const { slots } = this;
    for (let at = this.hash(row); ; at++) {
      const id = (slots[at & (slots.length - 1)] ?? 0) - 1;
      if (id < 0 || this.matches(id, row)) return id;
    }
  }

  /** The row must be new. */
  add(row: Int32Array): number {
    if (this.size * 2 >= this.slots.length) this.grow();
    for (let column = 0; column < this.width; column++) this.cells.push(row[column] ?? 0);
    this.place(row, this.size);
    return this.size++;
  }

  private matches(id: number, row: Int32Array): boolean {
    for (let column = 0; column < this.width; column++) {
      if (this.cell(id, column) !== row[column]) return false;
    }
    return true;
  }

  private hash(row: Int32Array): number {
    let hash = 0;
    for (let column = 0; column < this.width; column++) {
      hash = Math.imul(hash ^ (row[column] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return Math.imul(hash, 0x85ebca6b) >>> 3;
  }

  private place(row: Int32Array, id: number): void {
    const last = this.slots.length - 1;
    let at = this.hash(row) & last;
    while (this.slots[at] !== 0) at = (at + 1) & last;
    this.slots[at] = id + 1;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 2);
    const row = new Int32Array(this.width);
    for (let id = 0; id < this.size; id++) this.place(this.read(id, row), id);
  }
}

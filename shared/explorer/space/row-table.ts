/**
 * Gives each distinct row of integers a number, counting from 0. This is a hash table with open
 * addressing, since a `Map` would take several times the memory for the millions of states in a search.
 */
export class RowTable {
  size = 0;
  /** All the rows, one after another. */
  private cells: Int32Array;
  /** Each slot holds a row's number plus one, or 0 if it is free. At most half are in use. */
  private slots = new Int32Array(16);

  constructor(private readonly width: number) {
    this.cells = new Int32Array(width);
  }

  cell(id: number, column: number): number {
    return this.cells[id * this.width + column] ?? 0;
  }

  read(id: number, into: Int32Array): Int32Array {
    for (let column = 0; column < this.width; column++) into[column] = this.cell(id, column);
    return into;
  }

  /** The row's number, or -1 if it has not been added. */
  find(row: Int32Array): number {
    const { slots } = this;
    for (let at = this.hash(row, 0); ; at++) {
      const id = (slots[at & (slots.length - 1)] ?? 0) - 1;
      if (id < 0 || this.matches(id, row)) return id;
    }
  }

  /** Adds a row that is not yet in the table, and gives its number. */
  add(row: Int32Array): number {
    const start = this.size * this.width;
    if (start === this.cells.length) {
      const grown = new Int32Array(Math.ceil(this.size * 1.5 + 16) * this.width);
      grown.set(this.cells);
      this.cells = grown;
    }
    for (let column = 0; column < this.width; column++)
      this.cells[start + column] = row[column] ?? 0;
    if (this.size * 2 >= this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 2);
      for (let id = 0; id < this.size; id++) this.place(id);
    }
    this.place(this.size);
    return this.size++;
  }

  private matches(id: number, row: Int32Array): boolean {
    for (let column = 0; column < this.width; column++) {
      if (this.cell(id, column) !== row[column]) return false;
    }
    return true;
  }

  private hash(cells: Int32Array, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.width; at++) {
      hash = Math.imul(hash ^ (cells[at] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return Math.imul(hash, 0x85ebca6b) >>> 3;
  }

  private place(id: number): void {
    const { slots } = this;
    const last = slots.length - 1;
    let at = this.hash(this.cells, id * this.width) & last;
    while (slots[at] !== 0) at = (at + 1) & last;
    slots[at] = id + 1;
  }
}

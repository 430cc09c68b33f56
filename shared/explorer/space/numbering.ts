/** Numbers values in the order that they are first met, from 0 for `first`. */
export class Numbering<T> {
  private readonly values: T[];
  private readonly numbers: Map<string | number, number>;

  constructor(
    private readonly first: T,
    private readonly keyOf: (value: T) => string | number,
    private readonly onNew: (value: T) => void,
  ) {
    this.values = [first];
    this.numbers = new Map([[keyOf(first), 0]]);
  }

  numberOf(value: T): number {
    const key = this.keyOf(value);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.onNew(value);
    this.numbers.set(key, this.values.length);
    return this.values.push(value) - 1;
  }

  get(number: number): T {
    return this.values[number] ?? this.first;
  }
}

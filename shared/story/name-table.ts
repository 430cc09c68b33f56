import { nearest } from '../util/text/nearest';

/** The most comparisons that one table spends on suggestions, so that a badly broken story opens quickly. */
const SUGGESTION_BUDGET = 1_000_000;

const fold = (name: string): string => name.toLowerCase().replace(/ {2,}/g, ' ');

/** Finds things by name: exactly, or else ignoring case and repeated spaces. */
export class NameTable<T> {
  private folded: Map<string, T> | null = null;
  private budget = SUGGESTION_BUDGET;

  constructor(private readonly exact: ReadonlyMap<string, T>) {}

  find(name: string): T | undefined {
    const found = this.exact.get(name);
    if (found !== undefined) return found;
    this.folded ??= new Map(Array.from(this.exact, ([key, value]) => [fold(key), value]));
    return this.folded.get(fold(name));
  }

  suggest(name: string): string | null {
    this.budget -= this.exact.size;
    return this.budget < 0 ? null : nearest(name, this.exact.keys());
  }
}

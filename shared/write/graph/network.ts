import { MISSING, type Link, type Story } from '../../story/story';

/** Who links to whom. Names that are linked to but not written are numbered after the vertices. */
export class Network {
  /** By number, without repeats or links to itself. */
  readonly next: number[][];
  readonly previous: number[][];
  readonly names: string[];
  private readonly missing = new Map<string, number>();

  constructor(story: Story) {
    this.names = story.byId.map(({ name }) => name);
    this.next = story.byId.map(() => []);
    this.previous = story.byId.map(() => []);
    for (const { id, adjacent } of story.byId) {
      for (const link of adjacent) {
        if (link.to === MISSING && link.target) this.addMissing(link.target);
        const to = this.endOf(link);
        if (to === null || to === id || this.previous[to]?.at(-1) === id) continue;
        this.next[id]?.push(to);
        this.previous[to]?.push(id);
      }
    }
  }

  /** `null` for an exit, and for a link that could not be read. */
  endOf({ to, target }: Link): number | null {
    if (to >= 0) return to;
    return target === null ? null : (this.missing.get(target) ?? null);
  }

  neighboursOf(id: number): number[] {
    return [...new Set([...(this.next[id] ?? []), ...(this.previous[id] ?? [])])];
  }

  private addMissing(name: string): void {
    if (this.missing.has(name)) return;
    this.missing.set(name, this.names.length);
    this.names.push(name);
    this.next.push([]);
    this.previous.push([]);
  }
}

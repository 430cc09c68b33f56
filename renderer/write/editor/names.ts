import { NameTable } from '../../../shared/story/name-table';
import type { Outline } from '../../../shared/edit/outline';

type NameEntry = Outline['vertices'][number];

/** The names in a story as it was last checked. */
export class StoryNames {
  readonly vertices: readonly string[];
  private readonly table: NameTable<NameEntry>;

  constructor(readonly outline: Outline | null) {
    const entries = outline?.vertices ?? [];
    this.vertices = entries.map(({ name }) => name);
    this.table = new NameTable(new Map(entries.map((entry) => [entry.name, entry])));
  }

  readonly isVertex = (name: string): boolean => this.vertex(name) !== undefined;

  isCounter(name: string): boolean {
    return (
      this.outline?.counters.some((each) => each.toLowerCase() === name.toLowerCase()) ?? false
    );
  }

  vertex(name: string): NameEntry | undefined {
    return this.table.find(name);
  }
}

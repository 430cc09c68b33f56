import { LIMITS } from '../util/limits';
import { failure, type Failure, type Location } from '../story/diagnostics';
import type { StoryDraft } from '../story/draft';
import { occurrences } from '../util/text/occurrences';
import type { SourceText } from './decode';

/** Limits on what a story holds, which bound memory as file size cannot. Keys appear in messages. */
export const CAPACITY = {
  lines: 2_000_000,
  links: 1_000_000,
  'links from one page': 100_000,
  items: 200_000,
  'points of weight in a Harlowe story': 11_000_000,
  'characters of ink': 2_000_000,
  'values in compiled ink': 1_000_000,
  'JSON values': 4_000_000,
  'JSON values under one name': 500_000,
} as const;

export function excessOf(part: keyof typeof CAPACITY, count: number, at: Location): Failure | null {
  return count > CAPACITY[part] ? failure('too-many-parts', at, CAPACITY[part], part) : null;
}

/** Checks the total number of lines in the files, and reports any excess against the first. */
export function excessOfLines(first: SourceText, ...others: SourceText[]): Failure | null {
  const texts = [first, ...others].map(({ text }) => text);
  if (texts.reduce((sum, text) => sum + text.length, 0) <= CAPACITY.lines) return null;
  let lines = 0;
  for (const text of texts)
    lines += occurrences('\n', text, CAPACITY.lines + 2) + (text.endsWith('\n') ? 0 : 1);
  return excessOf('lines', lines, { file: first.file });
}

export function excessOfItems({ items, vertices }: StoryDraft, file: string): Failure | null {
  const placed = vertices.reduce((sum, { fields }) => sum + (fields.items?.length ?? 0), 0);
  return excessOf('items', Math.max(placed, items.length), { file });
}

/** Counts vertices and links as a reader meets them, so that it can stop at a limit. */
export class Tally {
  private vertices = 0;
  private links = 0;

  constructor(private readonly file: string) {}

  addVertex(line: number, links: number, file = this.file): Failure | null {
    const at = { file, line };
    if (++this.vertices > LIMITS.vertices) return failure('too-many-vertices', at);
    this.links += links;
    return excessOf('links from one page', links, at) ?? excessOf('links', this.links, at);
  }
}

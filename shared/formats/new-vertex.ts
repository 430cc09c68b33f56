import type { TextChange } from './texts';

/** A blank vertex to go after all the others, in two pieces with the cursor between them. */
export interface NewVertex {
  readonly at: number;
  readonly before: string;
  readonly after: string;
  /** A change above it that it calls for. */
  readonly above?: TextChange;
}

/** `last` is the index of the line that the last vertex starts on: the new one copies its style. */
export type VertexWriter = (text: string, name: string, last: number) => NewVertex;

export function endOfLastLine(text: string): number {
  const end = text.indexOf('\n', text.trimEnd().length);
  return end < 0 ? text.length : end;
}

/** The line ends that part the last vertex from what is above it. */
export function gapAbove(lines: readonly string[], last: number, usual: string): string {
  let above = last - 1;
  while (lines[above]?.trim() === '') above--;
  return above < 0 ? usual : '\n'.repeat(Math.min(last - above, 3));
}

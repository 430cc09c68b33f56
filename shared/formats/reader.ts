import type { Diagnostic } from '../story/diagnostics';
import type { SettingsDraft, StoryDraft, VertexDraft } from '../story/draft';
import { occurrences } from '../util/text/occurrences';
import type { SourceText } from './decode';
import type { ByPart } from './texts';

export type Sources = { readonly main: SourceText } & ByPart<SourceText>;

export interface ReadResult {
  readonly draft: StoryDraft;
  readonly diagnostics: readonly Diagnostic[];
  /** What a compiler made of the files, as a text that is cheap to send to another thread. */
  readonly compilation?: () => string;
}

export interface LinedVertex extends VertexDraft {
  /** The line of each link, unless all are on the vertex's own. */
  linkLines?: readonly number[];
}

/** Makes a draft's `locate`, which finds the line of a vertex or of one of its links. */
export function locatorOf(file: string, vertices: readonly LinedVertex[]): StoryDraft['locate'] {
  let byName: Map<unknown, LinedVertex> | undefined;
  return ([name, , index]) => {
    byName ??= new Map(vertices.map((vertex) => [vertex.name, vertex]));
    const vertex = byName.get(name);
    const line = vertex?.linkLines?.[Number(index)] ?? vertex?.line;
    return { file: vertex?.file ?? file, line, vertex: vertex?.name };
  };
}

/** The names that a vertex's links lead to, as the author wrote them. */
export function writtenTargets({ fields }: VertexDraft): string[] {
  return (fields.adjacent ?? []).map((link) => String(typeof link === 'object' ? link.to : link));
}

export interface SourceLine {
  readonly number: number;
  /** Trimmed, and never empty. */
  readonly text: string;
  readonly followsBlank: boolean;
}

/** Yields the lines that are not blank, one at a time, so that a reader can stop at a limit. */
export function* linesOf(text: string): Generator<SourceLine> {
  let followsBlank = false;
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const trimmed = text.slice(start, end).trim();
    if (trimmed !== '') yield { number, text: trimmed, followsBlank };
    followsBlank = trimmed === '';
    start = end;
  }
}

/** Maps an offset in `text` to its line, counted from 0. This is fastest if offsets come in order. */
export function lineFinder(text: string): (index: number) => number {
  let [from, line] = [0, 0];
  return (index) => {
    if (index < from) [from, line] = [0, 0];
    line += occurrences('\n', text.slice(from, index));
    from = index;
    return line;
  };
}

/** Adds a hard-wrapped line to a text, as a new paragraph after a blank line. */
export function continued(text: string, line: SourceLine): string {
  if (text === '') return line.text;
  return text + (line.followsBlank ? '\n\n' : ' ') + line.text;
}

export function reflow(lines: readonly SourceLine[]): string {
  return lines.reduce(continued, '');
}

/** Whether a line is blank or only decoration, such as `=====` under a title. */
export function isDecoration(text: string): boolean {
  return /^[-–—=_*~# ]*$/.test(text);
}

/** Reads the lines above the first vertex as a title followed by an introduction. */
export function readHeading(
  lines: readonly SourceLine[],
): Pick<SettingsDraft, 'title' | 'description'> {
  const [title, ...rest] = lines.filter(({ text }) => !isDecoration(text));
  return { title: title?.text.replace(/^(#+|\/\/) /, ''), description: reflow(rest) };
}

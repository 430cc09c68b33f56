import type { Failure } from '../story/diagnostics';
import type { ReadResult, Sources } from './reader';
import type { ByPart, Part, TextChange } from './texts';
import type { SpanReader, Token } from './token';
import type { Writer } from './writer';

// A format's row has two halves, so that an exported page carries only the first.

/** Enough evidence to get a format's own error message, and less than any one vertex. */
export const WEAK_EVIDENCE = 0.5;

/** How the files of a story are told by their names. */
export interface Companions {
  /** Those that a story may have, the main file first. */
  readonly parts: readonly Part[];
  readonly partOf: (name: string) => Part | null;
  /** The files of `name`'s story among the names in its folder. */
  readonly among: (name: string, folder: readonly string[]) => ByPart<string>;
  /** The name to give a new file, in a story whose main file has this name or wants it. */
  readonly nameFor: (part: Part, main: string) => string;
  /** What to tell someone who opens a companion by itself. */
  readonly hint: (part: Part) => string;
}

/** One of the stories in a file. Its name is the file's, then `#` and its `mark`. */
export interface ArchiveEntry {
  readonly title: string;
  readonly mark: string;
}

export function splitArchiveName(name: string): [file: string, mark: string | undefined] {
  const [, file = name, mark] = /^(.*?\.html?)#([^/\\]*)$/i.exec(name) ?? [];
  return [file, mark];
}

/** What it takes to open a story. */
export interface Format {
  readonly extensions: readonly string[];
  /** How much of a text's opening speaks for this format; 0 for nothing. */
  readonly evidence: (opening: string, file: string) => number;
  readonly read: (sources: Sources) => ReadResult | Failure;
  readonly companions: Companions | null;
  /** Whether a story may be any number of files, which are all written alike. */
  readonly hasProjects?: boolean;
  /** Only for pages that another program publishes. They may hold several, and are never edited. */
  readonly storiesIn?: (text: string) => ArchiveEntry[];
  /** Whether a file that reads at all was surely meant as a story, and not as a table or notes. */
  readonly isUnmistakable: boolean;
}

/** What it takes to write and edit one. */
export interface FormatEditing {
  /** Writes a whole story in this format, for conversion. */
  readonly writer: Writer | null;
  /** Whether the text is set as nested code, as a vertex to a line, or as prose. */
  readonly layout: 'code' | 'rows' | 'prose';
  /** What finds the spans in each of a story's files. */
  readonly spans: { readonly main: SpanReader } & ByPart<SpanReader>;
  /** For the other files of a project, if the format has projects. */
  readonly projectSpans?: SpanReader;
  /** The names that a vertex cannot take, and why. */
  readonly nameRules: readonly (readonly [isBroken: (name: string) => boolean, reason: string])[];
  readonly newVertex: VertexWriter;
  /** The change that says where play begins, or why the format cannot say. */
  readonly declareStart: (
    text: string,
    tokens: readonly Token[],
    name: string,
  ) => TextChange | string;
}

/** A blank vertex to go after all the others, in two pieces with the cursor between them. */
interface NewVertex {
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

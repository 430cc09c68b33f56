import type { Failure } from '../story/diagnostics';
import type { Point } from '../util/geometry';
import type { ReadResult, Sources } from './reader';
import type { ByPart, Part, TextChange } from './texts';
import type { SpanReader } from './token';
import type { Writer } from './writer';

// Each format is defined in two halves: `Format` for loading and `FormatEditing` for editing. They are
// separate so that an exported web page carries only the first.

/** A detection score below that of one vertex, but enough to get the format's own error message. */
export const WEAK_EVIDENCE = 0.5;

/** Companions are the files beside a story's main file, such as MillObjects.txt beside MillRooms.txt. */
export interface Companions {
  /** The roles that a story's files may have, with the main file first. */
  readonly parts: readonly Part[];
  readonly partOf: (name: string) => Part | null;
  /** Picks the files of `name`'s story from the names in its folder. */
  readonly among: (name: string, folder: readonly string[]) => ByPart<string>;
  /** The name to give a new file, in a story whose main file has this name or wants it. */
  readonly nameFor: (part: Part, main: string) => string;
  /** What to tell someone who opens a companion by itself. */
  readonly hint: (part: Part) => string;
}

/** One story in a file that holds several. It is opened as the file's name, then `#` and its `mark`. */
export interface ArchiveEntry {
  readonly title: string;
  readonly mark: string;
}

export function splitArchiveName(name: string): [file: string, mark: string | undefined] {
  const [, file = name, mark] = /^(.*?\.html?)#([^/\\]*)$/i.exec(name) ?? [];
  return [file, mark];
}

export interface Format {
  readonly extensions: readonly string[];
  /** The extension of a web export's script that holds the story. Most files that have it are programs. */
  readonly scriptExtension?: string;
  /** Scores how much a file's opening looks like this format. The highest wins, and 0 is no match. */
  readonly evidence: (opening: string, file: string) => number;
  readonly read: (sources: Sources, compilation?: string) => ReadResult | Failure;
  /** How many times longer a file takes to read than one of its size in most formats. */
  readonly slowness?: number;
  /** The title of a story that gives none, from its file's stem and its folders, innermost first. */
  readonly titleOf?: (stem: string, folders: readonly string[]) => string;
  readonly companions?: Companions;
  /** Whether a story may be a project: any number of files, all in the same syntax. */
  readonly hasProjects?: boolean;
  /** Matches all the text that only places pages on the canvas, which a saved game disregards. */
  readonly positionText?: RegExp;
  /** Lists the stories in a web page that another program published. Such a page is never edited. */
  readonly storiesIn?: (text: string) => ArchiveEntry[];
  /** Whether any file that loads in this format is surely a story, and cannot be a table or notes. */
  readonly isUnmistakable?: boolean;
}

export interface FormatEditing {
  /** Writes a whole story in this format, for conversion. */
  readonly writer: Writer | null;
  /** Why no other format can hold a story of this one, if none can. */
  readonly whyNotConverted?: string;
  /** How the editor lays out the text: as nested code, as one vertex to a line, as prose, or as prose that nests. */
  readonly layout: 'code' | 'rows' | 'prose' | 'outline';
  /** How prose gets emphasis and pictures. `passage` is Twine's markup. With `in a copy`, only by going on in another format. */
  readonly proseMarkup?: 'markdown' | 'passage' | 'in a copy';
  /** The only fields that the card offers for a page and for each section. By default it offers all. */
  readonly cardFields?: Readonly<Record<string, readonly unknown[]>>;
  /** The tokeniser for each of a story's files, which highlighting, completion and renaming use. */
  readonly spans: { readonly main: SpanReader } & ByPart<SpanReader>;
  /** The tokeniser for the other files of a project, if the format has projects. */
  readonly projectSpans?: SpanReader;
  /** The names that a vertex cannot take, and why. */
  readonly nameRules: readonly (readonly [isBroken: (name: string) => boolean, reason: string])[];
  /** `null` if vertices are code that only the author may change. Then there is no Create, Rename or card. */
  readonly newVertex: VertexWriter | null;
  /** Returns the edit that makes `name` the start, or a message if the format cannot declare one. */
  readonly declareStart: (text: string, name: string) => TextChange | string;
}

/** A blank vertex to go after all the others, in two pieces with the cursor between them. */
interface NewVertex {
  readonly at: number;
  readonly before: string;
  readonly after: string;
  /** Another edit that is needed earlier in the file, such as a comma in JSON. */
  readonly above?: TextChange;
}

/** `last` is the index of the line that the last vertex starts on: the new one copies its style. */
export type VertexWriter = (
  text: string,
  name: string,
  last: number,
  position?: Point,
) => NewVertex;

export function endOfLastLine(text: string): number {
  const end = text.indexOf('\n', text.trimEnd().length);
  return end < 0 ? text.length : end;
}

/** The line ends above line `last`, so that a new vertex can be spaced like the last one. */
export function gapAbove(lines: readonly string[], last: number, usual: string): string {
  let above = last - 1;
  while (lines[above]?.trim() === '') above--;
  return above < 0 ? usual : '\n'.repeat(Math.min(last - above, 3));
}

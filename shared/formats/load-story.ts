import { LIMITS } from '../util/limits';
import { buildStory } from '../story/build-story';
import { failure, isFailure, type Diagnostic, type Failure } from '../story/diagnostics';
import type { StoryDraft } from '../story/draft';
import { MISSING, type Story } from '../story/story';
import { cleanText } from '../util/text/clean';
import { excessOfItems, excessOfLines } from './capacity';
import { decodeFile, type SourceFile, type SourceText } from './decode';
import { detectFormat, FORMATS, OPENING_LENGTH, partNamed, type FormatId } from './formats';
import type { ReadResult, Sources } from './reader';
import { fileAt, mapCompanions, partsOf, type ByPart } from './texts';
import { withStylesheet } from './twee/stylesheet';

/** The file to open. The others count only if its format turns out to have companions. */
export type StoryFiles = { readonly main: SourceFile } & ByPart<SourceFile | Failure>;

export interface LoadedStory extends Pick<ReadResult, 'compilation'> {
  readonly story: Story;
  readonly file: string;
  readonly format: FormatId;
  /** The encoding that was guessed, if one of its files is not Unicode. */
  readonly encoding?: string;
  readonly draft: StoryDraft;
  /** The draft's, for where the draft itself is slow to get. */
  readonly isCompiled?: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** Says why a picture cannot be shown, or `null` if it can. Present only for a story read from disk. */
  readonly pictureFault?: (name: string) => string | null;
}

interface Decoded {
  readonly format: FormatId;
  readonly sources: Sources;
  /** Problems with undecodable bytes, and with any companion file that had to be left out. */
  readonly unreadable: readonly Diagnostic[];
}

/** The separator that an author used in place of `|`, as in `START; NEXT; Text`. */
export function wrongBarIn(text: string): string | undefined {
  return /^ *START *([;；:/\\!#~\t])[^\n]*?\1/im.exec(text.slice(0, OPENING_LENGTH))?.[1];
}

function noStory({ file, text }: SourceText): Failure {
  const named = partNamed(file);
  const bar = wrongBarIn(text);
  const hint =
    (bar &&
      `Its lines have ${bar === '\t' ? 'a tab' : `"${bar}"`} where a story has "|". Write each as START| NEXT, OTHER| Its text.`) ??
    (named && named.part !== 'main' ? named.companions.hint(named.part) : undefined) ??
    'A story is lines such as START| NEXT, OTHER| Its text, or JSON, Twee, a Twine page or a …Rooms.txt file.';
  return failure('no-story', { file }, hint);
}

export function decodeStory(files: StoryFiles): Decoded | Failure {
  const main = decodeFile(files.main);
  if (isFailure(main)) return main;
  const { file } = main;
  if (!/\S/.test(main.text)) return failure('empty-file', { file });
  const format = detectFormat(main);
  if (!format) return noStory(main);
  // JSON is measured in values, as its lines cost nothing.
  const tooLong = format === 'json' ? null : excessOfLines(main);
  if (tooLong) return tooLong;

  const { hasProjects, companions: roles } = FORMATS[format];
  let size = 0;
  for (const [, each] of partsOf(files)) if (!isFailure(each)) size += each.bytes.length;
  if (hasProjects && size > LIMITS.fileBytes) return failure('file-too-large', { file });

  const unreadable: Diagnostic[] = main.warning ? [main.warning] : [];
  const companions = mapCompanions(files, (source, part) => {
    // The main file may have been rewritten in a format that has no use for this one.
    if (!(fileAt(part) ? hasProjects : roles)) return undefined;
    const decoded = isFailure(source) ? source : decodeFile(source);
    const usable = isFailure(decoded) ? decoded : (excessOfLines(decoded) ?? decoded);
    const problem = isFailure(usable) ? usable.problem : usable.warning;
    if (problem) unreadable.push(problem);
    return isFailure(usable) ? undefined : usable;
  });
  const others = partsOf(companions).flatMap(([, each]) => each ?? []);
  const tooLongInAll = hasProjects && others.length > 0 && excessOfLines(main, ...others);
  return tooLongInAll || { format, sources: { ...companions, main }, unreadable };
}

function hasStartOrLinks({ vertices, byId }: Story): boolean {
  return (
    byId.length < 2 ||
    vertices.has('START') ||
    byId.some(({ adjacent }) => adjacent.some(({ to }) => to !== MISSING))
  );
}

/** A Twine stylesheet is read here, not by the reader, so that an exported page needs no CSS parser. */
export const buildWithStylesheet: typeof buildStory = (draft, fallbackTitle) => {
  const { story, diagnostics } = buildStory(draft, fallbackTitle);
  const look = draft.twine ? withStylesheet(story.look, draft.twine) : story.look;
  return { story: { ...story, look }, diagnostics };
};

/** Turns bytes into a playable story. Most faults become diagnostics and do not stop the load. */
export function loadStory(
  files: StoryFiles,
  folders: readonly string[] = [],
): LoadedStory | Failure {
  const decoded = decodeStory(files);
  if (isFailure(decoded)) return decoded;
  const { format, sources, unreadable } = decoded;
  const { file } = sources.main;
  const reading = FORMATS[format].read(sources, files.main.compilation);
  if (isFailure(reading)) return reading;

  const { draft, compilation } = reading;
  const tooFull = excessOfItems(draft, file);
  if (tooFull) return tooFull;
  const stem = file.replace(/(?<=.)\.\w+$/, '');
  const built = buildWithStylesheet(
    draft,
    cleanText(FORMATS[format].titleOf?.(stem, folders) ?? stem),
  );
  // A …Rooms.txt file for another program may be a table with bars, which would load as pipe text.
  const isMisnamed =
    !FORMATS[format].isUnmistakable &&
    partNamed(file)?.part === 'main' &&
    !FORMATS[format].companions;
  if (isMisnamed && !hasStartOrLinks(built.story)) return noStory(sources.main);
  const diagnostics = [...unreadable, ...reading.diagnostics, ...built.diagnostics];
  const encoding = partsOf<SourceText>(sources)
    .map(([, each]) => each.encoding)
    .find(Boolean);
  const { isCompiled } = draft;
  return {
    story: built.story,
    file,
    format,
    encoding,
    draft,
    diagnostics,
    compilation,
    isCompiled,
  };
}

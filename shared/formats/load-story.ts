import { buildStory } from '../story/build-story';
import { failure, isFailure, type Diagnostic, type Failure } from '../story/diagnostics';
import type { StoryDraft } from '../story/draft';
import type { Story } from '../story/story';
import { cleanText } from '../text/clean';
import { excessOfItems, excessOfLines } from './capacity';
import { decodeFile, type SourceFile, type SourceText } from './decode';
import { detectFormat, FORMATS, type FormatId } from './formats';
import { worldPartOf } from './rooms/world-files';

/** The file to open. The other two count only if it turns out to be a room adventure. */
export interface StoryFiles {
  readonly main: SourceFile;
  readonly objects?: SourceFile | Failure;
  readonly synonyms?: SourceFile | Failure;
}

export interface LoadedStory {
  readonly story: Story;
  readonly file: string;
  readonly format: FormatId;
  readonly draft: StoryDraft;
  readonly diagnostics: readonly Diagnostic[];
}

function formatOf({ file, text }: SourceText): FormatId | undefined {
  // A world whose every room lacks its dashes is still known by its name.
  return detectFormat(text) ?? (worldPartOf(file) === 'rooms' ? 'rooms' : undefined);
}

function noStory(file: string): Failure {
  const part = worldPartOf(file);
  const hint = part
    ? `It looks like the ${part} of a room adventure: put the matching …Rooms.txt file beside it.`
    : 'A story is lines such as START| NEXT, OTHER| Its text, or JSON, Twee or a …Rooms.txt file.';
  return failure('no-story', { file }, hint);
}

/** Bytes in, a playable story out. Only a file that yields no vertex fails. */
export function loadStory(files: StoryFiles): LoadedStory | Failure {
  const main = decodeFile(files.main);
  if (isFailure(main)) return main;
  const { file } = main;
  if (!/\S/.test(main.text)) return failure('empty-file', { file });
  const format = formatOf(main);
  if (!format) return noStory(file);
  // JSON is measured in values, as its lines cost nothing.
  const tooLong = format === 'json' ? null : excessOfLines(main);
  if (tooLong) return tooLong;

  const unreadable: Diagnostic[] = [];
  const beside = (source: SourceFile | Failure | undefined): SourceText | undefined => {
    if (!source || format !== 'rooms') return undefined;
    const decoded = isFailure(source) ? source : decodeFile(source);
    const usable = isFailure(decoded) ? decoded : (excessOfLines(decoded) ?? decoded);
    if (!isFailure(usable)) return usable;
    unreadable.push(usable.problem);
    return undefined;
  };
  const reading = FORMATS[format].read({
    main,
    objects: beside(files.objects),
    synonyms: beside(files.synonyms),
  });
  if (isFailure(reading)) return reading;

  const { draft } = reading;
  const tooFull = excessOfItems(draft, file);
  if (tooFull) return tooFull;
  const built = buildStory(draft, cleanText(file).replace(/(?<=.)\.\w+$/, ''));
  const diagnostics = [...unreadable, ...reading.diagnostics, ...built.diagnostics];
  return { story: built.story, file, format, draft, diagnostics };
}

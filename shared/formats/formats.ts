import type { SourceText } from './decode';
import type { Companions, Format } from './format';
import { INK_FORMAT } from './ink/read-ink';
import { PLAIN_FORMATS } from './plain-formats';
import type { ByPart, Part } from './texts';
import { TWINE_FORMATS } from './twine-formats';

/** Every format that Wayfork reads. In detection, the earlier of two equal scores wins. */
export const FORMATS = { ink: INK_FORMAT, ...PLAIN_FORMATS, ...TWINE_FORMATS };

export type FormatId = keyof typeof FORMATS;

const IDS = Object.keys(FORMATS) as FormatId[];
export const OPENING_LENGTH = 200_000;

export const STORY_EXTENSIONS = [...new Set(IDS.flatMap((id) => FORMATS[id].extensions))];
export const SCRIPT_EXTENSIONS = IDS.flatMap((id) => FORMATS[id].scriptExtension ?? []);

function formatsNamed(name: string): Format[] {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  return Object.values(FORMATS).filter((each) => each.extensions.includes(extension));
}

/** The format for published web pages, if the file's extension is that of one. */
export function publishedAs(name: string): Format | undefined {
  return formatsNamed(name).find((each) => each.storiesIn);
}

/** Whether a story in this format may be more than one file. */
export function hasParts(format: FormatId): boolean {
  return Boolean(FORMATS[format].companions ?? FORMATS[format].hasProjects);
}

interface NamedPart {
  readonly format: FormatId;
  readonly part: Part;
  readonly companions: Companions;
}

/** The format and role that a file's name implies. MillObjects.txt is the objects of a rooms story. */
export function partNamed(name: string): NamedPart | undefined {
  return IDS.flatMap((format) => {
    const { companions } = FORMATS[format];
    const part = companions?.partOf(name);
    return companions && part ? [{ format, part, companions }] : [];
  })[0];
}

export function isCompanion(name: string): boolean {
  return (partNamed(name)?.part ?? 'main') !== 'main';
}

/** The files of `name`'s story. `list` lists the folder, and is called only if there may be several. */
export function partsAmong(name: string, list: () => readonly string[]): ByPart<string> {
  return partNamed(name)?.companions.among(name, list()) ?? {};
}

/** Picks the format with the best score. If every score is 0, the file's name decides. */
export function detectFormat({ file, text }: SourceText): FormatId | undefined {
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  const scores = IDS.map((id) => FORMATS[id].evidence(opening, file));
  const best = Math.max(...scores);
  if (best > 0) return IDS[scores.indexOf(best)];
  return isCompanion(file) ? undefined : partNamed(file)?.format;
}

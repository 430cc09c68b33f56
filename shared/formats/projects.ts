import type { SourceText } from './decode';
import { detectFormat, FORMATS } from './formats';
import { inkIncludesIn } from './ink/ink-includes';
import { COMPILED } from './ink/read-compiled';
import { tweeSettingsOf, type ProjectSettings } from './twee/project';

// What code outside this folder needs to find the files of a project, which is a story of several Twee
// or ink files. It is kept out of `Format` so that an exported web page does not carry it.

export { followIncludes } from './includes';
export { isNamedAsCopy, linkedFiles } from './twee/linked-files';
export { areTwoStories, contentsOf } from './twee/project';

/** Matches the names of the files whose links can make a project, with no includes. */
export const LINKING_NAME = /\.tw(ee)?$/i;
/** Matches the names of the files that may be a project's main file. */
export const PROJECT_NAME = /\.(tw|twee|ink)$/i;

/** What a file says of its project. An included file may have any name, so its text is asked too. */
export function projectSettingsOf(text: string, file: string): ProjectSettings {
  const isTwee = PROJECT_NAME.test(file) ? LINKING_NAME.test(file) : /^[ \t]*::/m.test(text);
  return isTwee ? tweeSettingsOf(text) : { includes: inkIncludesIn(text) };
}

/** Whether a text is in a format that has projects. */
export function mayHaveProject(source: SourceText): boolean {
  const format = detectFormat(source);
  return format !== undefined && Boolean(FORMATS[format].hasProjects);
}

/** Matches the names of the files that are compiled before they are played. */
export const SOURCE_NAME = /\.ink$/i;

export const isCompiled = (opening: string): boolean => COMPILED.test(opening);

/** Whether most of the sentences in a compiled story's opening are in a source. */
export function isCompiledFrom(opening: string, source: string): boolean {
  const sentences = (opening.match(/(?<="\^)[^"\\]{15,}/g) ?? []).slice(0, 100);
  return sentences.filter((each) => source.includes(each.trim())).length > sentences.length / 2;
}

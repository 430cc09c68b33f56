import type { SourceText } from './decode';
import { detectFormat, FORMATS } from './formats';

// What code outside this folder needs to find the files of a project, which is a story of several Twee
// files. It is kept out of `Format` so that an exported web page does not carry it.

export { followIncludes } from './includes';
export { isNamedAsCopy, linkedFiles } from './twee/linked-files';
export { areTwoStories, contentsOf, projectSettingsOf } from './twee/project';

/** Whether a text is in a format that has projects. */
export function mayHaveProject(source: SourceText): boolean {
  const format = detectFormat(source);
  return format !== undefined && Boolean(FORMATS[format].hasProjects);
}

import type { SourceText } from './decode';
import { detectFormat, FORMATS } from './formats';

// All that code outside this folder needs to find the files of a project, which is a story of several
// files. Only Twee has projects. They are apart from its row so that an exported page does without them.

export { followIncludes } from './twee/includes';
export { isNamedAsCopy, linkedFiles } from './twee/linked-files';
export { areTwoStories, contentsOf, projectSettingsOf } from './twee/project';

/** Whether a text is in a format that has projects. */
export function mayHaveProject(source: SourceText): boolean {
  const format = detectFormat(source);
  return format !== undefined && Boolean(FORMATS[format].hasProjects);
}

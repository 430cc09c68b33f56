import { readFileSync } from 'node:fs';
import path from 'node:path';
import { storyPaths } from '../../../node/files/story-paths';
import { packageRoot } from '../../../node/launch/folders';
import type { Texts } from '../../formats/texts';
import { TEMPLATES } from '../templates';

export const TEMPLATES_FOLDER = path.join(packageRoot, 'stories', 'templates');

/** The text of each of a template's files. */
export function templateTexts(id: string): Texts {
  const { fileName } = TEMPLATES.find((template) => template.id === id);
  const paths = storyPaths(path.join(TEMPLATES_FOLDER, fileName), true);
  return Object.fromEntries(paths.map(([part, file]) => [part, readFileSync(file, 'utf8')]));
}

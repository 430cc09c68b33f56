import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../../node/launch/folders';
import type { Texts } from '../../formats/texts';
import { TEMPLATES } from '../templates';

// End-to-end tests use this file too, so it imports no reader: Playwright cannot load their grammars.

export const TEMPLATES_FOLDER = path.join(packageRoot, 'stories', 'templates');

const read = (name: string) => readFileSync(path.join(TEMPLATES_FOLDER, name), 'utf8');

/** The text of each of a template's files. */
export function templateTexts(id: string): Texts {
  const { fileName } = TEMPLATES[id];
  const main = read(fileName);
  if (!fileName.endsWith('Rooms.txt')) return { main };
  const beside = (role: string) => read(fileName.replace('Rooms', role));
  return { main, objects: beside('Objects'), synonyms: beside('Synonyms') };
}

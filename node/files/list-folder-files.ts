import { readdirSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';

/** A story may lie in a home folder, so the listing stops after this many entries. */
const MOST_ENTRIES = 5000;
const DEEPEST = 2;

/** Names the files in and below a story's folder as the story would, the nearest first. */
export function listFolderFiles(storyPath: string): string[] {
  const files: string[] = [];
  const folders: string[][] = [[]];
  for (const steps of folders) {
    if (files.length + folders.length > MOST_ENTRIES) break;
    const folder = path.join(path.dirname(storyPath), ...steps);
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (entry.name.startsWith('.')) continue;
      if (entry.isFile()) files.push([...steps, entry.name].join('/'));
      else if (entry.isDirectory() && steps.length < DEEPEST) folders.push([...steps, entry.name]);
    }
  }
  return files;
}

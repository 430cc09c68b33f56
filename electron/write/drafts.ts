import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DRAFT_FORMAT } from '../../shared/saves/draft';
import { readStored } from '../../shared/saves/stored';

export function draftFile(dataFolder: string, storyId: string): string {
  return path.join(dataFolder, 'drafts', `${storyId}.json`);
}

/** The stories with unsaved text left over from a crash. */
export function storiesWithDrafts(dataFolder: string): string[] {
  const folder = path.dirname(draftFile(dataFolder, ''));
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readStored(DRAFT_FORMAT, readFileSync(path.join(folder, name), 'utf8')))
      .flatMap((stored) => (stored.state === 'whole' ? stored.value.path : []));
  } catch {
    return [];
  }
}

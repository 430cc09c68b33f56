import { readFileSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { DRAFT_FORMAT } from '../../shared/play/saves/draft';
import { readStored } from '../../shared/play/saves/stored';
import { namesIn } from '../../node/files/disk';

export function draftFile(dataFolder: string, storyId: string): string {
  return path.join(dataFolder, 'drafts', `${storyId}.json`);
}

/** The topic of notices about a story's unsaved writing from an earlier run. */
export function draftTopic(story: string): string {
  return `draft of ${story}`;
}

/** The stories with unsaved text left over from a crash. One bad draft does not hide the rest. */
export function storiesWithDrafts(dataFolder: string): string[] {
  const folder = path.dirname(draftFile(dataFolder, ''));
  const drafts = namesIn(folder).filter((name) => name.endsWith('.json'));
  return drafts.flatMap((name) => {
    const text = attempt(() => readFileSync(path.join(folder, name), 'utf8'));
    const stored = readStored(DRAFT_FORMAT, text ?? '');
    return stored.state === 'whole' ? stored.value.path : [];
  });
}

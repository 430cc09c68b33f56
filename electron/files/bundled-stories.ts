import { readdirSync } from 'node:fs';
import path from 'node:path';
import { STORY_EXTENSIONS } from '../../shared/formats/formats';
import { worldPartOf } from '../../shared/formats/rooms/world-files';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory, type StoryOnDisk } from './read-story';

const KINDS_IN_ORDER = ['choices', 'words', 'keys'];

function isStoryFile(name: string): boolean {
  const part = worldPartOf(name);
  return STORY_EXTENSIONS.includes(path.extname(name).slice(1)) && (part ?? 'rooms') === 'rooms';
}

/** The stories in a folder, simplest kind first. One that is there in two formats counts once. */
export function readBundledStories(folder: string): StoryOnDisk[] {
  const byStem = new Map<string, string>();
  for (const name of readdirSync(folder).sort().filter(isStoryFile)) {
    byStem.set(path.parse(name).name, name);
  }
  const rank = ({ story }: StoryOnDisk): number =>
    KINDS_IN_ORDER.indexOf(story.controls) * 2 + Math.sign(story.items.length);
  return [...byStem.values()]
    .map((name) => readStory(path.join(folder, name)))
    .filter((story): story is StoryOnDisk => !isFailure(story))
    .sort((a, b) => rank(a) - rank(b));
}

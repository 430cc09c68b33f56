import { readdirSync } from 'node:fs';
import path from 'node:path';
import { isCompanion, STORY_EXTENSIONS } from '../../shared/formats/formats';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory, type StoryOnDisk } from './read-story';

const KINDS_IN_ORDER = ['choices', 'words', 'keys'];

function isStoryFile(name: string): boolean {
  return STORY_EXTENSIONS.includes(path.extname(name).slice(1)) && !isCompanion(name);
}

/** The paths of the stories in a folder. One that is there in two formats counts once. */
export function bundledFiles(folder: string): string[] {
  const names = readdirSync(folder).sort().filter(isStoryFile);
  const byStem = new Map(names.map((name) => [path.parse(name).name, name]));
  return [...byStem.values()].map((name) => path.join(folder, name));
}

/** Reads the bundled stories, sorted with the simplest kind first. */
export function readBundledStories(folder: string): StoryOnDisk[] {
  const rank = ({ story }: StoryOnDisk): number =>
    KINDS_IN_ORDER.indexOf(story.controls) * 2 + Math.sign(story.items.length);
  const stories = bundledFiles(folder).map(readStory);
  return stories.flatMap((each) => (isFailure(each) ? [] : each)).sort((a, b) => rank(a) - rank(b));
}

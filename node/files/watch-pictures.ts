import { filesUsedBy } from '../../shared/story/pictures';
import type { StoryOnDisk } from './read-story';
import { findPicture } from './find-picture';

const CHECK_MS = 1000;
/** The most pictures polled at a time. A story with more takes several rounds. */
const MOST_AT_A_CHECK = 100;

/** Polls for changed pictures, whose folder may not exist yet to be watched. Returns how to stop. */
export function watchPictures(
  { story, path }: Pick<StoryOnDisk, 'story' | 'path'>,
  onChange: () => void,
): () => void {
  const stateOf = (name: string): string => {
    const found = findPicture(path, name);
    return 'fault' in found ? found.fault : found.stamp;
  };
  const watched = filesUsedBy(story).map((name) => ({ name, state: stateOf(name) }));
  if (watched.length === 0) return () => undefined;
  const timer = setInterval(() => {
    const batch = watched.splice(0, MOST_AT_A_CHECK);
    const now = batch.map(({ name }) => ({ name, state: stateOf(name) }));
    watched.push(...now);
    if (now.some(({ state }, at) => state !== batch[at]?.state)) onChange();
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}

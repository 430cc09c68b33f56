import { checkStory } from '../../shared/check/check-story';
import type { LoadedStory } from '../../shared/formats/load-story';
import type { StoryInfo } from '../../shared/ipc/play';

export const MOST_PROBLEMS_SENT = 300;

const known = new WeakMap<LoadedStory, StoryInfo>();

/** Caches the info of a story that a worker has already checked, so that it is not checked again. */
export function rememberInfo(loaded: LoadedStory, info: StoryInfo): void {
  known.set(loaded, info);
}

/** Drops the cached info, for use when a story's pictures, and so its problems, have changed. */
export function forgetInfo(loaded: LoadedStory): void {
  known.delete(loaded);
}

export function infoOf(loaded: LoadedStory): StoryInfo {
  const remembered = known.get(loaded);
  if (remembered) return remembered;
  const { title, author, description, look } = loaded.story;
  const all = checkStory(loaded);
  const problems = all.slice(0, MOST_PROBLEMS_SENT);
  const info = { title, author, description, look, problems, problemCount: all.length };
  known.set(loaded, info);
  return info;
}

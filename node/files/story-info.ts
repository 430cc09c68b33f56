import { checkStory } from '../../shared/check/check-story';
import type { LoadedStory } from '../../shared/formats/load-story';
import type { StoryInfo } from '../../shared/ipc/play';

export const MOST_PROBLEMS_SENT = 300;

const known = new WeakMap<LoadedStory, StoryInfo>();

/** For a story that a worker has checked already. */
export function rememberInfo(loaded: LoadedStory, info: StoryInfo): void {
  known.set(loaded, info);
}

/** For a story whose pictures have changed, and with them its problems. */
export function forgetInfo(loaded: LoadedStory): void {
  known.delete(loaded);
}

export function infoOf(loaded: LoadedStory): StoryInfo {
  const remembered = known.get(loaded);
  if (remembered) return remembered;
  const { title, author, description } = loaded.story;
  const problems = checkStory(loaded);
  const info = {
    title,
    author,
    description,
    problems: problems.slice(0, MOST_PROBLEMS_SENT),
    problemCount: problems.length,
  };
  known.set(loaded, info);
  return info;
}

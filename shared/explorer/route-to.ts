import type { Story } from '../story/story';
import { timeLimitOf } from './analysis/deadlines';
import { Budget } from './budget';
import type { Replay } from './replay/replayer';
import { analyseStory, SearchContext } from './search/search-context';
import { storyStoppingAt } from './stopping-at';
import { decideEndingsInTime } from './time-limit';

/** An author is waiting for the route, so the search gets a fraction of a report's budget. */
const MAX_STATES = 500_000;

/** What to type from the start of a story. `seed` is `null` where no dice are rolled. */
export type CommandRoute = Pick<Replay, 'commands' | 'seed'>;

/** A way to the vertex with this name, or `null` if there is none or the budget ran out first. */
export function routeTo(story: Story, name: string, maxStates = MAX_STATES): CommandRoute | null {
  const id = story.vertices.get(name)?.id;
  if (id === undefined) return null;
  const [cut, budget] = [storyStoppingAt(story, [id]), new Budget(maxStates)];
  const limit = timeLimitOf(cut, id);
  const context = new SearchContext(analyseStory(limit?.untimed ?? cut), budget, limit);
  const timed = limit ? new SearchContext(analyseStory(cut), budget) : context;
  const [verdict] = decideEndingsInTime(context, timed, [id]);
  return verdict?.replay ? { commands: verdict.replay.commands, seed: verdict.replay.seed } : null;
}

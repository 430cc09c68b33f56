import { NONE, Vertex, vertexOf, type Story } from '../story/story';
import { timeLimitOf } from './analysis/deadlines';
import { Budget } from './budget';
import { decideEndings } from './endings';
import type { Replay } from './replay/replayer';
import { analyseStory, SearchContext } from './search/search-context';
import { decideEndingsInTime } from './time-limit';

/** An author is waiting for the route, so the search gets a fraction of a report's budget. */
const MAX_STATES = 500_000;

/** What to type from the start of a story. `seed` is `null` where no dice are rolled. */
export type CommandRoute = Pick<Replay, 'commands' | 'seed'>;

/** The same story, except that the game ends on arriving at a vertex, before any fight there. */
function endingAt(story: Story, id: number): Story {
  const old = vertexOf(story, id);
  const ending = Object.assign(new Vertex(id, old.name), old, { ending: 'win', monsters: NONE });
  if (old.staticLinks) ending.staticLinks = { ...old.staticLinks, ends: 'always' };
  return {
    ...story,
    byId: story.byId.with(id, ending),
    vertices: new Map(story.vertices).set(old.name, ending),
    script: story.script && { ...story.script, stopsAt: id },
  };
}

/** A way to the vertex with this name, or `null` if there is none or the budget ran out first. */
export function routeTo(story: Story, name: string, maxStates = MAX_STATES): CommandRoute | null {
  const id = story.vertices.get(name)?.id;
  if (id === undefined) return null;
  const [cut, budget] = [endingAt(story, id), new Budget(maxStates)];
  const limit = timeLimitOf(cut, id);
  const context = new SearchContext(analyseStory(limit?.untimed ?? cut), budget, limit);
  const [verdict] = limit
    ? decideEndingsInTime(context, new SearchContext(analyseStory(cut), budget), limit, [id])
    : decideEndings(context, [id]);
  return verdict?.replay ? { commands: verdict.replay.commands, seed: verdict.replay.seed } : null;
}

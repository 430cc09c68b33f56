import { cutOffTest } from '../check/cut-off';
import { linkLocator } from '../check/locate-link';
import type { Exploration, Trap } from '../explore/exploration';
import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { letterAt } from '../story/labels';
import { MISSING, vertexOf, type Link } from '../story/story';
import { listOf, quoted } from '../text/prose';

const MOST_GOALS_NAMED = 3;

/** The index of the link that a command takes, unless it may take none or several. */
function linkTakenBy(command: string, adjacent: readonly Link[]): number | undefined {
  let position = -1;
  const taken = [...adjacent.entries()].filter(([, { verb }]) => {
    if (verb !== null) return command === verb || command === `go ${verb}`;
    position++;
    return command === letterAt(position) || command === String(position + 1);
  });
  return taken.length === 1 ? taken[0]?.[0] : undefined;
}

function trapWarnings({ story, draft }: LoadedStory, traps: readonly Trap[]): Diagnostic[] {
  const locateLink = linkLocator(draft);
  return traps.flatMap(({ vertex, commands, why }) => {
    const command = commands.at(-1) ?? '';
    const adjacent = story.vertices.get(vertex)?.adjacent ?? [];
    const index = linkTakenBy(command, adjacent);
    // Being stuck behind a broken link is that link's fault, and has its own error.
    const beyond = story.byId[adjacent[index ?? -1]?.to ?? -1];
    if (beyond?.adjacent.some(({ to }) => to === MISSING)) return [];
    const at = index === undefined ? draft.locate([vertex]) : locateLink(vertex, index);
    return diagnose('trap', at, command, why);
  });
}

function goalError({ story, draft }: LoadedStory, goal: readonly string[]): Diagnostic {
  const at = draft.locate([
    goal.length === 1 ? (goal[0] ?? '') : vertexOf(story, story.start).name,
  ]);
  const names =
    goal.length > MOST_GOALS_NAMED
      ? `any of the ${goal.length} endings that are its goal`
      : listOf(goal.map(quoted), 'or');
  return diagnose('goal-out-of-reach', at, names);
}

/** What the explorer showed, as diagnostics, less what the static ones already say. */
export function explorerDiagnostics(
  loaded: LoadedStory,
  { endings, goal, goalReachable, traps }: Exploration,
  statics: readonly Diagnostic[],
): Diagnostic[] {
  const { story, draft } = loaded;
  // With no ending at all there is no goal to miss, and a static rule says so.
  const isLost = goalReachable === 'no' && goal.length > 0;
  const said = new Set(isLost ? goal : []);
  const missed = endings.filter(({ vertex, reachable }) => reachable === 'no' && !said.has(vertex));
  const isCutOff = missed.length > 0 ? cutOffTest(story, statics) : null;
  const unexplained = missed
    .filter(({ vertex }) => !isCutOff?.(story.vertices.get(vertex)?.id ?? story.start))
    .map(({ vertex }) => diagnose('ending-out-of-reach', draft.locate([vertex]), vertex));
  return [
    ...(isLost ? [goalError(loaded, goal)] : []),
    ...unexplained,
    ...trapWarnings(loaded, traps),
  ];
}

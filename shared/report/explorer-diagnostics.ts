import { flood, linkGraph, type LinkGraph } from '../check/link-graph';
import { linkLocator } from '../check/locate-link';
import { suppliesOf, type Supplies } from '../check/supplies';
import type { Exploration, Trap } from '../explore/exploration';
import type { LoadedStory } from '../formats/load-story';
import type { Fact } from '../rules/access';
import { evaluateInPart } from '../rules/meaning';
import { diagnose, type Code, type Diagnostic } from '../story/diagnostics';
import { letterAt } from '../story/labels';
import { endsPlay, EXIT, MISSING, vertexOf, type Link, type Story } from '../story/story';
import { listOf, quoted } from '../text/prose';

/** What a fact always is because of something that the story lacks; `null` if it may vary. */
function fixedValue(story: Story, supplies: Supplies, fact: Fact, key: number): 0 | null {
  if (fact === 'carried') return supplies.items.has(key) ? null : 0;
  if (fact === 'variable') return key < 0 || supplies.variables.has(key) ? null : 0;
  return fact === 'swept' && vertexOf(story, key).dirty && !supplies.hasBroom ? 0 : null;
}

/**
 * Tells whether a static diagnostic already says why the game cannot end at a vertex: nothing links
 * to it, or every way passes a forced loop or needs an item, a broom or a flag that is not there.
 */
function cutOffTest(story: Story, found: readonly Diagnostic[]): (id: number) => boolean {
  const supplies = suppliesOf(story);
  const isOpen = ({ condition }: Link): boolean =>
    condition === null ||
    evaluateInPart(condition, (fact, key) => fixedValue(story, supplies, fact, key)) !== false;
  const namesWith = (code: Code): Set<string | null> =>
    new Set(found.filter((each) => each.code === code).map(({ vertex }) => vertex));
  const [looping, unlinked] = [namesWith('forced-loop'), namesWith('unreachable-vertex')];
  const reachedBy = (graph: LinkGraph): Uint8Array => {
    const marks = new Uint8Array(story.byId.length);
    flood(graph, [story.start], marks);
    return marks;
  };
  // No static rule speaks of a vertex that is linked only from an ending.
  const isLinked = reachedBy(linkGraph(story));
  const isReached = reachedBy(
    linkGraph(story, (link, from) => isOpen(link) && !looping.has(from.name)),
  );
  return (id) => {
    const vertex = vertexOf(story, id);
    if (!isLinked[id]) return unlinked.has(vertex.name);
    if (!isReached[id]) return true;
    return !endsPlay(vertex) && !vertex.adjacent.some((link) => link.to === EXIT && isOpen(link));
  };
}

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

import { checkStory, inReadingOrder } from '../check/check-story';
import { isInPlay, linkLocator, reachedIn } from '../check/links';
import { suppliesOf, type Supplies } from '../check/absent-items';
import type { Exploration, Trap } from '../explore/exploration';
import { explore } from '../explore/explore';
import type { FormatId } from '../formats/formats';
import type { LoadedStory } from '../formats/load-story';
import type { Fact } from '../rules/access';
import { evaluateInPart } from '../rules/meaning';
import { diagnose, type Code, type Diagnostic } from '../story/diagnostics';
import { letterAt } from '../story/labels';
import { NameTable } from '../story/name-table';
import { endingsOf, endsPlay, EXIT, MISSING, vertexOf } from '../story/story';
import type { Link, Story } from '../story/story';
import { listOf, quoted } from '../text/prose';
import type { Rubric } from './rubric';

/** What a fact always is because of something that the story lacks; `null` if it may vary. */
function fixedValue(story: Story, supplies: Supplies, fact: Fact, key: number): number | null {
  if (fact === 'carried') return supplies.items.has(key) ? null : 0;
  if (fact === 'lying') return supplies.present.has(key) ? null : 0;
  if (fact === 'variable')
    return key < 0 || supplies.variables.has(key) ? null : (story.counters[key]?.start ?? 0);
  return fact === 'swept' && vertexOf(story, key).dirty && !supplies.hasBroom ? 0 : null;
}

/**
 * Tells whether a static diagnostic already says why the game cannot end at a vertex: nothing links
 * to it, or every way passes a forced loop or needs an item, a broom or a flag that is not there.
 */
function cutOffTest(story: Story, found: readonly Diagnostic[]): (id: number) => boolean {
  const supplies = suppliesOf(story);
  const isOpen = ({ condition }: Pick<Link, 'condition'>): boolean =>
    condition === null ||
    evaluateInPart(condition, (fact, key) => fixedValue(story, supplies, fact, key)) !== false;
  const namesWith = (code: Code): Set<string | null> =>
    new Set(found.filter((each) => each.code === code).map(({ vertex }) => vertex));
  const [looping, unlinked] = [namesWith('forced-loop'), namesWith('unreachable-vertex')];
  // No static rule speaks of a vertex that is linked only from an ending.
  const isLinked = reachedIn(story);
  const isReached = reachedIn(
    story,
    (link, from) => isInPlay(link, from) && isOpen(link) && !looping.has(from.name),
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
  return traps.flatMap(({ vertex, commands, why, intended }) => {
    if (intended) return [];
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
  const vertex = goal.length === 1 ? (goal[0] ?? '') : vertexOf(story, story.start).name;
  const names =
    goal.length > MOST_GOALS_NAMED
      ? `any of the ${goal.length} endings that are its goal`
      : listOf(goal.map(quoted), 'or');
  return diagnose('goal-out-of-reach', draft.locate([vertex]), names);
}

/** What the explorer showed, as diagnostics, less what the static ones already say. */
function explorerDiagnostics(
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

/** All that is known about one story, as plain data. `wayfork check --json` prints it. */
export interface Report extends Exploration {
  readonly file: string;
  /** `null`, like `title`, for a file that cannot be read. Its one diagnostic says why. */
  readonly format: FormatId | null;
  readonly title: string | null;
  readonly vertices: number;
  readonly diagnostics: readonly Diagnostic[];
  /** The best `winShare` among the goal's endings; `null` without fights. */
  readonly winShare: number | null;
  /** `null` unless it was asked for. */
  readonly rubric: Rubric | null;
}

export interface ReportOptions {
  /** The name of an ending. */
  readonly goal?: string;
  readonly maxStates?: number;
  readonly onProgress?: (states: number, maxStates: number) => void;
}

const UNEXPLORED: Exploration = {
  endings: [],
  goal: [],
  goalReachable: 'unknown',
  traps: [],
  trapKinds: [],
  complete: false,
  states: 0,
};

/** Macros are never run, and any of them might lead anywhere. */
function withUnknownEndings(story: Story): Exploration {
  const unknown = { reachable: 'unknown', commands: null, seed: null, winShare: null } as const;
  const endings = endingsOf(story).map(({ name }) => ({ vertex: name, ...unknown }));
  return { ...UNEXPLORED, endings };
}

function findGoal({ story, file }: LoadedStory, name: string): number | Diagnostic {
  // Macros may end the story anywhere.
  const ends = story.hasMacros ? story.byId : endingsOf(story);
  const endings = new NameTable(new Map(ends.map((end) => [end.name, end.id])));
  return endings.find(name) ?? diagnose('unknown-goal', { file }, name, endings.suggest(name));
}

function bestWinShare({ endings, goal }: Exploration): number | null {
  const fought = endings.filter(({ winShare }) => winShare !== null);
  const wanted = new Set(fought.length > 0 ? goal : []);
  return fought
    .filter(({ vertex }) => wanted.has(vertex))
    .reduce<number | null>((best, { winShare }) => Math.max(best ?? 0, winShare ?? 0), null);
}

function assemble(
  heading: Pick<Report, 'file' | 'format' | 'title' | 'vertices' | 'diagnostics'>,
  exploration: Exploration,
): Report {
  const { endings, goal, goalReachable, traps, trapKinds, complete, states } = exploration;
  const winShare = bestWinShare(exploration);
  const found = { endings, goal, goalReachable, winShare, traps, trapKinds, complete, states };
  return { ...heading, ...found, rubric: null };
}

export function reportOnFailure(problem: Diagnostic): Report {
  const { file } = problem;
  const heading = { file, format: null, title: null, vertices: 0, diagnostics: [problem] };
  return assemble(heading, UNEXPLORED);
}

/** Runs the static rules and the explorer. A goal that is not an ending is reported, then ignored. */
export function reportOn(loaded: LoadedStory, options: ReportOptions = {}): Report {
  const { story, file, format } = loaded;
  const goal = options.goal === undefined ? undefined : findGoal(loaded, options.goal);
  const exploration = story.hasMacros
    ? withUnknownEndings(story)
    : explore(story, { ...options, goal: typeof goal === 'number' ? goal : undefined });
  const statics = checkStory(loaded);
  const found = statics.concat(
    typeof goal === 'object' ? goal : [],
    explorerDiagnostics(loaded, exploration, statics),
  );
  const diagnostics = inReadingOrder(found, file);
  const { title, byId } = story;
  return assemble({ file, format, title, vertices: byId.length, diagnostics }, exploration);
}

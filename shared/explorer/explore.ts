import { goalOf } from '../story/goal';
import { isEnding, vertexOf, type Story } from '../story/story';
import { timeLimitOf } from './analysis/deadlines';
import { Budget, DEFAULT_MAX_STATES } from './budget';
import type { EndingVerdict } from './endings';
import { replayErrors } from './error-routes';
import { Explainer } from './explain/explainer';
import type { EndingReport, ExploreOptions, Findings, Reachable } from './exploration';
import { sentenceFor, underlyingReason, type Reason } from './reasons';
import { anyEndingOf, analyseStory, SearchContext } from './search/search-context';
import { decideEndingsInTime, reportOnDeadline, whyTooFar } from './time-limit';
import { findTraps } from './traps/find-traps';
import { findUnused, NOTHING_UNUSED, surveyScript } from './unused';

/** Each explanation takes a pass over the story. */
const MOST_ENDINGS_EXPLAINED = 50;

/** Finds which endings can be reached and how, the unused parts of a story, and its traps. */
export function explore(story: Story, options: ExploreOptions = {}): Findings {
  const budget = new Budget(options.maxStates ?? DEFAULT_MAX_STATES, options.onProgress);
  const limit = timeLimitOf(story, options.goal);
  // Only the endings are searched for with a story's deadlines. All else is judged without them.
  const context = new SearchContext(analyseStory(limit?.untimed ?? story), budget, limit);
  const timed = limit ? new SearchContext(analyseStory(story), budget) : context;
  const { observations } = context;
  const explainer = new Explainer(context);

  // A script may end the game anywhere, so its endings are found by playing it.
  const survey = story.script ? surveyScript(context) : null;
  const ids = story.byId
    .filter((at) => isEnding(at) || (survey && (survey.ends.has(at.id) || at.id === options.goal)))
    .filter((at) => isEnding(at) || !at.isUnwritten || at.id === options.goal)
    .map(({ id }) => id);
  const isListed = anyEndingOf(ids);
  const goalIds = options.goal === undefined ? goalOf(story).filter(isListed) : [options.goal];
  if (!goalIds.every(isListed)) throw new RangeError('The goal must be one of the endings.');
  const goal = anyEndingOf(goalIds);

  const endings = decideEndingsInTime(context, timed, ids);
  const errors = replayErrors(context);
  const impossible = endings.filter(({ reachable }) => reachable === 'no');
  const timedExplainer = limit ? new Explainer(timed) : explainer;
  const whyNever = (end: EndingVerdict): string | null => {
    if (limit && end.isTooFar) return whyTooFar(limit);
    return (end.isTooFar === undefined ? explainer : timedExplainer).whyNever(end.goal);
  };
  const obstacles = new Map(
    impossible.slice(0, MOST_ENDINGS_EXPLAINED).map((end) => [end, whyNever(end)]),
  );
  const unused = findUnused(context, explainer, survey);
  const goalIs = (answer: Reachable): boolean =>
    endings.some(({ id, reachable }) => reachable === answer && goal(id));
  // If the goal is out of reach from the start, no move can be blamed for that.
  const search = goalIs('yes') || goalIs('unknown') ? findTraps(context, goal, explainer) : null;
  const wins = endings.filter(({ id }) => goal(id));
  const deadline = limit && reportOnDeadline(timed, limit, wins);

  // If two merged states turned out to differ, only what was played in a real game still stands.
  const isSound = !observations.hasFailedMerge;
  const unsound: Reason | null = isSound ? null : { kind: 'merge' };
  for (const end of endings) if (!isSound && !end.replay) end.reachable = 'unknown';
  const isSurveyCut = survey?.isComplete === false;
  const trapDoubt = unsound ?? search?.doubt ?? (isSurveyCut ? { kind: 'budget' } : null);
  const doubts = endings.flatMap(({ reachable, doubt }) => (reachable === 'unknown' ? doubt : []));
  const firstDoubt = doubts[0] ?? trapDoubt ?? errors?.doubt ?? null;
  const cause = firstDoubt && underlyingReason(context);
  const refined = (doubt: Reason): Reason =>
    unsound ?? (doubt.kind === 'budget' || doubt.kind === 'dice' ? (cause ?? doubt) : doubt);
  const shown = firstDoubt ? [firstDoubt, ...doubts].map(refined) : [];

  const reportOn = (end: EndingVerdict): EndingReport => ({
    vertex: vertexOf(story, end.id).name,
    reachable: end.reachable,
    commands: end.replay?.commands ?? null,
    labels: end.replay?.labels ?? null,
    seed: end.replay?.seed ?? null,
    winShare: end.winShare,
    why:
      end.reachable === 'unknown' ? sentenceFor(refined(end.doubt)) : (obstacles.get(end) ?? null),
  });
  return {
    endings: endings.map(reportOn),
    goal: goalIds.map((id) => vertexOf(story, id).name),
    goalReachable: goalIs('yes') ? 'yes' : search || !isSound ? 'unknown' : 'no',
    deadline,
    traps: isSound ? (search?.traps ?? []) : [],
    trapKinds: search?.kinds ?? [],
    trapsComplete: isSound && (!search || trapDoubt === null),
    complete: firstDoubt === null,
    whyIncomplete: firstDoubt && sentenceFor(refined(firstDoubt)),
    budgetMayHelp: shown.some(({ kind }) =>
      ['budget', 'size', 'time', 'many-values'].includes(kind),
    ),
    states: budget.states,
    ...(isSound ? unused : NOTHING_UNUSED),
    runtimeErrors: errors?.found ?? [...observations.script.runtimeErrors.values()],
    cutShortAt: [...observations.cutShortAt],
    unnamedItems: [...observations.unnamedItems],
    blamed: explainer.blamed,
  };
}

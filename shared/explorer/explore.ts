import { goalOf } from '../story/goal';
import { isEnding, vertexOf, type Story } from '../story/story';
import { Budget, DEFAULT_MAX_STATES } from './budget';
import { Endings } from './endings';
import { Explainer } from './explain/explainer';
import { endlessRun } from './explain/script';
import { endlessReason, REASONS } from './reasons';
import type { ExploreOptions, Findings, Reachable, Unused } from './exploration';
import { anyEndingOf, analyseStory, SearchContext } from './search/search-context';
import { survey, unseenIn } from './survey';
import { findTraps, type TrapSearch } from './traps/find-traps';
import { findUnused } from './unused';

export { goalOf };
export { FIGHT_POLICY } from './replay/fight-policy';

/** With the goal out of reach from the start, no move can put it so. */
const NO_TRAPS: TrapSearch = { traps: [], kinds: [], shortfall: null };
const NOTHING_UNUSED: Unused = { unreached: [], neverOffered: [] };
/** Each takes a pass over the story. */
const MOST_ENDINGS_EXPLAINED = 50;

/** Which endings can be reached and how, and the moves that put the goal out of reach. */
export function explore(story: Story, options: ExploreOptions = {}): Findings {
  const budget = new Budget(options.maxStates ?? DEFAULT_MAX_STATES, options.onProgress);
  const context = new SearchContext(analyseStory(story), budget);
  const explainer = new Explainer(context);
  const surveyed = story.script ? survey(context) : null;
  // A passage with macros may end the game only now and then.
  const all = story.byId.filter(
    (vertex) =>
      isEnding(vertex) || surveyed?.ends.has(vertex.id) || (surveyed && vertex.id === options.goal),
  );
  const ids = new Set(all.map(({ id }) => id));
  const goal =
    options.goal === undefined ? goalOf(story).filter((id) => ids.has(id)) : [options.goal];
  const aim = anyEndingOf(goal);
  if (goal.length > 0 && !all.some(({ id }) => aim(id))) {
    throw new RangeError('The goal must be one of the endings.');
  }

  const search = new Endings(context, [...ids]);
  search.decide();
  let explained = 0;
  const endings = all.map(({ id, name }) => {
    const report = search.reportOn(id, name);
    const isExplained = report.reachable === 'no' && explained++ < MOST_ENDINGS_EXPLAINED;
    return isExplained ? { ...report, why: explainer.whyNever(anyEndingOf([id])) } : report;
  });
  const answers = new Set(all.flatMap(({ id }, at) => (aim(id) ? endings[at]?.reachable : [])));
  const goalReachable = (['yes', 'unknown'] as const).find((each: Reachable) => answers.has(each));

  const unused = !surveyed
    ? findUnused(context, explainer)
    : surveyed.isWhole
      ? unseenIn(context)
      : NOTHING_UNUSED;
  const { traps, kinds, shortfall } = goalReachable ? findTraps(context, aim, explainer) : NO_TRAPS;
  const doubts = endings.flatMap(({ reachable, why }) => (reachable === 'unknown' && why) || []);
  const trapDoubt = shortfall ?? (surveyed?.isWhole === false ? REASONS.budget : null);
  const reason = doubts[0] ?? trapDoubt;
  const trueReason = (given: string | null): string | null => {
    if (given !== REASONS.budget && given !== REASONS.dice) return given;
    if (context.observations.script.doubt) return context.observations.script.doubt;
    if (context.observations.hasUntriedRolls) return REASONS.dice;
    if (story.script)
      return (
        endlessRun(story, context.space(context.optimisticDice).codec.scripts?.states ?? []) ??
        given
      );
    // The budget may be spent by now, and this takes only one pass over the story.
    return (
      endlessReason(new SearchContext(context, new Budget(Infinity)), context.observations) ?? given
    );
  };
  const whyCut = doubts.includes(REASONS.budget) ? trueReason(REASONS.budget) : null;
  const findings: Findings = {
    endings: endings.map((each) => (each.why === REASONS.budget ? { ...each, why: whyCut } : each)),
    goal: goal.map((id) => vertexOf(story, id).name),
    goalReachable: goalReachable ?? 'no',
    traps,
    trapKinds: kinds,
    trapsComplete: !goalReachable || trapDoubt === null,
    complete: reason === null,
    whyIncomplete: (reason === REASONS.budget && whyCut) || trueReason(reason),
    states: budget.states,
    ...unused,
    blamed: explainer.blamed,
    runtimeErrors: [...context.observations.script.runtimeErrors.values()],
    cutShortAt: [...context.observations.cutShortAt],
    unnamedItems: [...context.observations.unnamedItems],
  };
  return context.observations.hasFailedMerge ? onlyWhatWasPlayed(findings) : findings;
}

/** Takes back every claim that something cannot happen, even one made before a merge failed its test. */
function onlyWhatWasPlayed(findings: Findings): Findings {
  const doubted = { reachable: 'unknown', why: REASONS.merge } as const;
  return {
    ...findings,
    ...NOTHING_UNUSED,
    endings: findings.endings.map((each) =>
      each.reachable === 'yes' ? each : { ...each, ...doubted },
    ),
    goalReachable: findings.goalReachable === 'yes' ? 'yes' : 'unknown',
    traps: [],
    trapsComplete: false,
    complete: false,
    whyIncomplete: REASONS.merge,
  };
}

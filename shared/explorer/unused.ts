import { endsPlay, vertexOf } from '../story/story';
import { freshState } from '../engine/game/state';
import { languageOf } from '../languages/languages';
import { LIMIT, SHARE } from './effort';
import type { Explainer } from './explain/explainer';
import { ObstacleFinder } from './explain/obstacle';
import { labelOf } from './explain/phrases';
import { relaxedFacts, searchedFacts } from './explain/reachable-facts';
import type { NeverOffered, Unused } from './exploration';
import { RelaxedReachability } from './relaxation/relaxed-reachability';
import { ANYWHERE, isForced, type IndexedRule } from './analysis/rule-index';
import { playSampleGames } from './sample-games';
import { BreadthFirstSearch, type Verdict } from './search/breadth-first-search';
import type { SearchContext } from './search/search-context';
import { keyOfSite } from './space/script-observations';

const MOST_EXPLAINED = 50;
export const NOTHING_UNUSED: Unused = { unreached: [], neverOffered: [] };

/** The places that games can reach, and the links and actions there that are never offered. */
interface Coverage extends Pick<Unused, 'neverOffered'> {
  readonly places: Pick<ReadonlySet<number>, 'has'>;
}

interface Survey {
  /** The passages at which some game ends. */
  readonly ends: ReadonlySet<number>;
  readonly isComplete: boolean;
}

/** Meets every state of a story, until `meet` stops it. Abandons the attempt if some rolls were not tried. */
function meetEveryState(context: SearchContext, meet: (state: number) => Verdict): true {
  const space = context.space(context.optimisticDice);
  const drops = context.story.script ? 'none' : 'anywhere';
  new BreadthFirstSearch(space).run(context.startsOf(space), { drops, meet });
  space.requireEveryRoll();
  return true;
}

export function surveyScript(context: SearchContext): Survey {
  const space = context.space(context.optimisticDice);
  const { script } = context.story;
  const ends = new Set<number>();
  const meet = (state: number): Verdict => {
    if (!space.isPlaying(state) && space.endingOf(state) >= 0) ends.add(space.placeOf(state));
    return 'expand';
  };
  const isComplete = context.budget.attempt(SHARE.scriptSurvey, () =>
    meetEveryState(context, meet),
  );
  if (!isComplete && script && languageOf(script).replaysErrors) {
    context.budget.attempt(SHARE.sampleGames, () => playSampleGames(context));
    for (const found of context.observations.script.samples.keys())
      if (typeof found === 'number') ends.add(found);
  }
  return { ends, isComplete: isComplete ?? false };
}

const isOffer = ({ source: rule }: IndexedRule): boolean => 'verb' in rule && !isForced(rule);

/** The rules that relaxed reachability opens but no real state does. */
function shutInEveryState(context: SearchContext): Set<IndexedRule> {
  const { index, relevance, reachableAtStart, observations } = context;
  // A search keeps only what the rules that count depend on.
  const counted = [...relevance.counted.keys()].flatMap((rule) => index.bySource.get(rule) ?? []);
  const offers = counted.filter(
    (rule) => rule.condition && isOffer(rule) && reachableAtStart.open.has(rule),
  );
  // An action with several verbs is watched only under those that count, which may not be its first.
  const isUnseen = ({ source, actions }: IndexedRule): boolean =>
    !(actions ?? [source]).some((each) => observations.openRules.has(each));
  // Earlier searches have usually seen them all open, and then no search is needed.
  let next = 0;
  const hasUnseen = (): boolean => {
    for (let rule = offers[next]; rule && !isUnseen(rule); rule = offers[next]) next++;
    return next < offers.length;
  };
  if (hasUnseen()) meetEveryState(context, () => (hasUnseen() ? 'expand' : 'stop'));
  return new Set(offers.filter(isUnseen));
}

/** Rules are judged by relaxed reachability, leaving out those that a search never found open. */
function coverageOfRules(context: SearchContext, explainer: Explainer): Coverage {
  const { story, index, budget } = context;
  const shut = budget.attempt(
    SHARE.unusedSearch,
    () => shutInEveryState(context),
    LIMIT.unusedSearch,
  );
  const reachable = shut?.size
    ? new RelaxedReachability(index, budget, freshState(story, 0), { isOpening: true, shut })
    : context.reachableAtStart;
  const isWithin = ({ at }: IndexedRule): boolean =>
    at === ANYWHERE || (reachable.places.has(at) && !endsPlay(vertexOf(story, at)));
  const closed = index.all.filter(
    (rule) => isOffer(rule) && isWithin(rule) && !reachable.open.has(rule),
  );

  const space = context.space(context.optimisticDice);
  const facts =
    closed.length > 0 && shut?.size
      ? searchedFacts(space, context.startsOf(space))
      : relaxedFacts(reachable);
  const finder = closed.length > 0 && new ObstacleFinder(index, facts, budget);
  const neverOffered = closed.slice(0, MOST_EXPLAINED).map((rule): NeverOffered => {
    const { source, at } = rule;
    const vertex = at === ANYWHERE ? null : vertexOf(story, at);
    const entry =
      'topics' in source
        ? source.entry
        : (vertex?.adjacent.findIndex((link) => link === source) ?? 0);
    const why = finder ? explainer.whyShut(rule, finder) : null;
    const list = 'topics' in source ? 'actions' : 'adjacent';
    return { vertex: vertex?.name ?? null, list, index: entry, label: labelOf(story, rule), why };
  });
  return { places: reachable.places, neverOffered };
}

/** A script is judged by what its games were seen to do, which is everything after a complete survey. */
function coverageOfScript({ story, observations }: SearchContext): Coverage {
  const { passages, ways } = observations.script;
  const neverOffered = [...passages].flatMap((passage) => {
    const { name: vertex, adjacent, staticLinks } = vertexOf(story, passage);
    return (staticLinks?.ways ?? []).flatMap(
      ({ how, guard, isGuess, from }, index): NeverOffered[] => {
        if (how !== 'link' || isGuess || ways.has(keyOfSite({ passage, from }))) return [];
        const why =
          guard === null
            ? `Play always leaves the ${story.twine ? 'passage' : 'page'} first.`
            : `It stands under ${guard.replace(/\s+/g, ' ')}, which never lets it show.`;
        return [{ vertex, list: 'adjacent', index, label: adjacent[index]?.label ?? '', why }];
      },
    );
  });
  return { places: passages, neverOffered };
}

/** The vertices that no game reaches, and the links and actions that none offers. It may miss some. */
export function findUnused(
  context: SearchContext,
  explainer: Explainer,
  survey: Survey | null,
): Unused {
  const { story, budget, hasPuzzles } = context;
  const found = survey
    ? survey.isComplete && coverageOfScript(context)
    : hasPuzzles && budget.attempt(SHARE.unused, () => coverageOfRules(context, explainer));
  if (!found) return NOTHING_UNUSED;
  const isReached = (id: number): boolean =>
    found.places.has(id) || context.timeLimit?.places.includes(id) === true;
  const unreached = story.byId.flatMap(({ id }) => (isReached(id) ? [] : id));
  return { unreached, neverOffered: found.neverOffered };
}

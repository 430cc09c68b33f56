import { endsPlay, vertexOf } from '../story/story';
import { holds } from '../engine/game/conditions';
import { freshState } from '../engine/game/state';
import { addTo } from '../util/add-to';
import { COST } from './budget';
import { LIMIT, SHARE } from './effort';
import type { Explainer } from './explain/explainer';
import { ObstacleFinder } from './explain/obstacle';
import { labelOf } from './explain/phrases';
import { relaxedFacts, searchedFacts } from './explain/reachable-facts';
import type { NeverOffered, Unused } from './exploration';
import { RelaxedReachability } from './relaxation/relaxed-reachability';
import { ANYWHERE, isForced, type IndexedRule } from './analysis/rule-index';
import { BreadthFirstSearch, type Verdict } from './search/breadth-first-search';
import type { SearchContext } from './search/search-context';

const MOST_EXPLAINED = 50;

const isOffer = ({ source: rule }: IndexedRule): boolean => 'verb' in rule && !isForced(rule);

/** The ways that open on the horizon but in no state. It stops as soon as it has seen them all open. */
function shutInEveryState(context: SearchContext): Set<IndexedRule> {
  const { story, index: ways, relevance, reachableAtStart: opening, budget } = context;
  // A search keeps only what the rules that count depend on.
  const counted = [...relevance.counted.keys()].flatMap((rule) => ways.bySource.get(rule) ?? []);
  const unseen = new Set(
    counted.filter((way) => way.condition && isOffer(way) && opening.open.has(way)),
  );
  const byPlace = new Map<number, IndexedRule[]>();
  for (const way of unseen) addTo(byPlace, way.at, way);

  const space = context.space(context.optimisticDice);
  const situations = new Set<number>();
  const meet = (id: number): Verdict => {
    if (!space.isPlaying(id)) return 'skip';
    const hasWays = byPlace.has(space.placeOf(id)) || byPlace.has(ANYWHERE);
    if (!hasWays || situations.has(space.situationOf(id))) return 'expand';
    situations.add(space.situationOf(id));
    const here = [space.placeOf(id), ANYWHERE].flatMap((at) => byPlace.get(at) ?? []);
    const wanted = here.filter((way) => unseen.has(way));
    budget.spend(COST.glance * here.length + COST.edge * wanted.length);
    const state = wanted.length > 0 && space.stateOf(id);
    for (const way of wanted) if (state && holds(story, state, way.condition)) unseen.delete(way);
    return unseen.size === 0 ? 'stop' : 'expand';
  };
  if (unseen.size > 0)
    new BreadthFirstSearch(space).run(context.startsOf(space), { drops: 'anywhere', meet });
  space.requireEveryRoll();
  return unseen;
}

/** The vertices that no game reaches, and the links and actions that none offers. It may miss some. */
export function findUnused(context: SearchContext, explainer: Explainer): Unused {
  const { story, budget } = context;
  const find = (): Unused => {
    const { index: ways } = context;
    const shut = budget.attempt(
      SHARE.unusedSearch,
      () => shutInEveryState(context),
      LIMIT.unusedSearch,
    );
    const horizon = shut?.size
      ? new RelaxedReachability(ways, budget, freshState(story, 0), { isOpening: true, shut })
      : context.reachableAtStart;
    const isWithin = ({ at }: IndexedRule): boolean =>
      at === ANYWHERE || (horizon.places.has(at) && !endsPlay(vertexOf(story, at)));
    const closed = ways.all.filter(
      (way) => isOffer(way) && isWithin(way) && !horizon.open.has(way),
    );

    const space = context.space(context.optimisticDice);
    const sight =
      closed.length > 0 && shut?.size
        ? searchedFacts(space, context.startsOf(space))
        : relaxedFacts(horizon);
    const finder = closed.length > 0 && new ObstacleFinder(ways, sight, budget);
    const neverOffered = closed.slice(0, MOST_EXPLAINED).map((way): NeverOffered => {
      const { source: rule, at } = way;
      const vertex = at === ANYWHERE ? null : vertexOf(story, at);
      const index =
        'entry' in rule ? rule.entry : (vertex?.adjacent.findIndex((link) => link === rule) ?? 0);
      const why = finder ? explainer.whyShut(way, finder) : null;
      const list = 'entry' in rule ? 'actions' : 'adjacent';
      return { vertex: vertex?.name ?? null, list, index, label: labelOf(story, way), why };
    });
    return {
      neverOffered,
      unreached: story.byId.flatMap(({ id }) => (horizon.places.has(id) ? [] : id)),
    };
  };
  const found = context.hasPuzzles ? budget.attempt(SHARE.unused, find) : null;
  return found ?? { unreached: [], neverOffered: [] };
}

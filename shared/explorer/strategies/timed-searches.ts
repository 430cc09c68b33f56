import { endingOf } from '../analysis/deadlines';
// Oil and clocks multiply the states. These two searches pass over most of them, so they prove only yes.
import { byDominance, splitSpent } from '../search/dominance';
import { searchFor } from './exact-search';
import type { Strategy } from './strategy';

/** Supposes that to have spent less is never worse, even where that is not proved, as with a lamp's oil. */
export const thriftySearch: Strategy = {
  suits: ({ start }) => start.context.spentCounters.some(({ onlyLeadsTo }) => !onlyLeadsTo),
  run(query, limit) {
    const { space, context } = query.start;
    return searchFor(query, 'blocking', limit, false, byDominance(space, context.spentCounters));
  },
};

/**
 * Lets time run out, for an ending that a turn rule leads to. It keeps a state only if some counter has a
 * value there that it has not met before. Waiting is the first move tried, so it waits wherever it can.
 */
export const idleSearch: Strategy = {
  suits(query) {
    const { story, spentCounters, relevance } = query.start.context;
    const ends = [...relevance.turnRules].map((rule) => endingOf(story, rule) ?? rule.to);
    return spentCounters.length > 0 && ends.some((end) => end >= 0 && query.wants(end));
  },
  run(query, limit) {
    const { space, context } = query.start;
    const met = new Set<string>();
    return searchFor(query, 'none', limit, false, (state) => {
      if (!space.isPlaying(state)) return true;
      const { size } = met;
      const { spent } = splitSpent(space, context.spentCounters, state);
      for (const entry of spent.entries()) met.add(entry.join());
      return met.size === size;
    });
  },
};

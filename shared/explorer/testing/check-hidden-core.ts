import { expect } from 'vitest';
import { load } from '../../story/testing/stories';
import { Budget } from '../budget';
import { explore } from '../explore';
import { RiskyMoveFinder } from '../risk/find-risky-moves';
import { analyseStory, SearchContext } from '../search/search-context';
import { TRAP_KINDS } from '../traps/find-traps';
import { naiveSearch } from './naive-search';
import { expectedGroups, groupOf, trapJudge } from './naive-traps';
import { statesAfter } from './play-out';
import { hideCore, trickyCore } from './tricky-cores';

const MOST_NAIVE_STATES = 600;
/** Far too few for the large story's states, which are a million at the least. */
const MAX_STATES = 60_000;

const DRAWS = 100;

/**
 * Most tricky cores have a risky move that keeps a large story's report from being complete. So three
 * seeds in four draw again, until the core can be won and its only risky moves are one-way links.
 */
export function hiddenCore(seed: number) {
  for (let draw = 0; ; draw++) {
    const core = trickyCore(seed * DRAWS + draw);
    if (seed % 4 === 0 || draw === DRAWS - 1) return core;
    const { story } = load(core);
    const { reachableAtStart, relevance, budget } = new SearchContext(
      analyseStory(story),
      new Budget(Infinity),
    );
    const riskyMoves = new RiskyMoveFinder(reachableAtStart, relevance, budget).find();
    const isOneWay = ({ at, to }) => to !== null && to !== at;
    if (riskyMoves.every(isOneWay) && explore(story).goalReachable === 'yes') return core;
  }
}

/** The report on a large story must agree with a naive search of the core that it hides. */
export function checkHiddenCore(core, seed: number): string[] {
  const sources = hideCore(core, seed);
  const [small, large] = [load(sources.small).story, load(sources.large).story];
  const naive = naiveSearch(small, MOST_NAIVE_STATES);
  if (!naive.isWhole) return ['core too large'];
  const win = small.vertices.get('WIN').id;
  const winning = naive.leadingTo(({ status, at }) => status === 'ended' && at === win);
  const found = explore(large, { maxStates: MAX_STATES });
  const { goalReachable, complete, endings, trapKinds } = found;
  expect(goalReachable).not.toBe(winning.size > 0 ? 'no' : 'yes');
  if (goalReachable !== 'yes') return [goalReachable];
  const { commands, seed: luck } = endings.find(({ vertex }) => vertex === 'WIN');
  expect(statesAfter(large, commands, luck).at(-1)).toMatchObject({ status: 'ended', at: win });

  // Each room that only the large story has is one more inner room.
  const inCore = ({ at }) => ({
    at: (small.vertices.get(large.byId[at].name) ?? small.vertices.get('INNER')).id,
  });
  const traps = found.traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
  const listed = traps.map(({ kind, item, commands, seed }) => {
    const [before, after] = statesAfter(large, commands, seed).slice(-2);
    if (kind === 'left-item') return item;
    return before.at === after.at ? 'in place' : groupOf(inCore(before), inCore(after));
  });
  const isTrap = trapJudge(naive, winning);
  const real = expectedGroups(small, naive, isTrap, trapKinds.includes(TRAP_KINDS.leftEarlier));
  const moves = listed.filter((_, index) => traps[index].kind === 'move');
  expect([...real]).toEqual(expect.arrayContaining(moves));
  if (complete) expect(listed).toEqual(expect.arrayContaining([...real]));
  const finding = real.size === 0 ? 'no trap' : listed.length > 0 ? 'trap found' : 'trap not found';
  return ['yes', `${complete ? 'complete' : 'incomplete'}, ${finding}`];
}

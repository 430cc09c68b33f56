import { expect } from 'vitest';
import { isPossible } from '../../engine/game/actions';
import { holds } from '../../engine/game/conditions';
import { fairDice } from '../../engine/game/dice';
import { step } from '../../engine/game/step';
import { Session } from '../../play/session/session';
import { slot } from '../../util/slots';
import { FORCED, type Story } from '../../story/story';
import { Adviser } from '../advise';
import { Budget } from '../budget';
import { canWin } from '../decide';
import { goalOf } from '../../story/goal';
import { explore } from '../explore';
import { anyEndingOf, analyseStory, SearchContext } from '../search/search-context';
import { TRAP_KINDS } from '../traps/find-traps';
import { checkShortCuts } from './check-short-cuts';
import { naiveSearch } from './naive-search';
import { expectedGroups, groupOf, trapJudge } from './naive-traps';
import { statesAfter } from './play-out';

/** The generous model must allow every win, from any state that play can get into. */
export function checkBound(story, goal, winning, maxStates) {
  const states = [...winning].map(({ state }) => state);
  const context = new SearchContext(analyseStory(story, states), new Budget(maxStates));
  const bound = context.overApproximationOf(context.space(context.exactDice));
  if (!bound) return;
  context.budget.attempt(1, () => {
    const memory = context.memoryOf(bound, anyEndingOf(goal));
    expect([...winning].filter(({ state }) => !canWin(context, memory, bound.idOf(state)))).toEqual(
      [],
    );
  });
}

function checkAdvice(story, goal, naive, winning, maxStates) {
  const node = naive.all.findLast(({ state }) => state.status === 'playing');
  if (!node) return;
  // This game's own dice may rule out what other dice allow, and may never repeat.
  const { hasFights, hasRolls } = analyseStory(story).relevance;
  const adviser = new Adviser(story, hasFights || hasRolls ? 2000 : maxStates);
  const { kind, command, move } = adviser.advise([node.state], goal);
  if (kind === 'next') {
    const session = new Session(story);
    session.game.state = node.state;
    session.send(command);
    expect(session.game.state, command).toEqual(step(story, node.state, move, fairDice).state);
  }
  if (naive.isWhole && !winning.has(node)) expect(kind).not.toBe('next');
  if (hasFights || hasRolls) return;
  if (winning.has(node)) expect(kind).not.toBe('out-of-reach');
  if (naive.isWhole) expect(kind).not.toBe('unknown');
}

/** What is called unused must be so in every state, and in every move between two. */
export function checkUnused(story, naive, { unreached, neverOffered }) {
  for (const { state } of naive.all) {
    if (unreached.some((id) => slot(state.visited, id)))
      expect.fail(`One of ${unreached} is reached`);
    const here = story.byId[state.at];
    for (const { vertex, list, index } of state.status === 'playing' ? neverOffered : []) {
      if (vertex !== null && vertex !== here.name) continue;
      const action = (vertex === null ? story : here).actions.find(({ entry }) => entry === index);
      const isOpen =
        list === 'actions'
          ? isPossible(story, state, action)
          : holds(story, state, here.adjacent[index].condition);
      if (isOpen) expect.fail(`${vertex} ${list} ${index} is offered`);
    }
  }
  return [
    ...(unreached.length > 0 ? ['unreached'] : []),
    ...(neverOffered.length > 0 ? ['never offered'] : []),
  ];
}

/** No ending that the naive search met may be `no`, and each `yes` must replay. */
export function checkEndings(story, naive, endings) {
  const tags = [];
  for (const { vertex, reachable, commands, seed } of endings) {
    const { id } = story.vertices.get(vertex);
    const isMet = naive.all.some(({ state }) => state.status === 'ended' && state.at === id);
    if (isMet) expect(reachable, vertex).not.toBe('no');
    else if (naive.isWhole) expect(reachable, vertex).toBe('no');
    if (reachable === 'yes') {
      expect(statesAfter(story, commands, seed).at(-1)).toMatchObject({ status: 'ended', at: id });
      if (seed !== null) tags.push('yes with dice');
      if (commands.some((command) => command.startsWith('drop'))) tags.push('yes with a drop');
    }
    tags.push(naive.isWhole ? reachable : `${reachable} in part`);
  }
  return tags;
}

/** Compares the explorer with a naive search, and gives tags that say what the story put to the test. */
export function crossCheck(story: Story, naiveLimit: number): string[] {
  const naive = naiveSearch(story, naiveLimit);
  const maxStates = naive.isWhole ? 400_000 : naiveLimit * 20;
  const found = explore(story, { maxStates });
  const { endings, trapKinds, complete } = found;
  const traps = found.traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
  const hasFights = story.uses.monsterNames.size > 0;
  const goal = goalOf(story);
  const winning = naive.leadingTo(({ status, at }) => status === 'ended' && goal.includes(at));
  const tags = [naive.isWhole ? 'whole' : 'partial', complete ? 'complete' : 'incomplete'];

  tags.push(...checkEndings(story, naive, endings));

  const isTrap = trapJudge(naive, winning);
  const groups = new Set();
  for (const { kind, item, vertex, commands, seed, intended } of traps) {
    const [before, after] = statesAfter(story, commands, seed).slice(-2);
    expect(story.byId[before.at].name).toBe(vertex);
    expect(winning.has(naive.find(after))).toBe(false);
    if (naive.isWhole) expect(isTrap(naive.find(before), naive.find(after))).toBe(true);
    groups.add(kind === 'left-item' ? item : groupOf(before, after));
    tags.push(kind, ...(intended ? ['intended'] : []));
  }
  // A forced chain that was taken back is tried again after any move, with the same dice. The naive
  // search lets those fall anew, so it may see a way on, and so a trap, that no real game has.
  const isTakenBack = ({ state }) =>
    state.status === 'playing' &&
    story.byId[state.at].adjacent.some(
      ({ verb, condition }) => verb === FORCED && holds(story, state, condition),
    );
  const mayRollAgain = naive.all.some(isTakenBack) && analyseStory(story).relevance.hasRolls;
  const isSureTrap = (from, to) => !(mayRollAgain && isTakenBack(from)) && isTrap(from, to);
  const isUnlucky = found.whyIncomplete?.includes('needs rolls') ?? false;
  if (naive.isWhole && !hasFights && !isUnlucky) expect(complete).toBe(true);
  if (naive.isWhole && complete) {
    const followsOn = trapKinds.includes(TRAP_KINDS.leftEarlier);
    const expected = expectedGroups(story, naive, isTrap, followsOn);
    if (mayRollAgain && groups.size < expected.size) {
      expect([...expected]).toEqual(expect.arrayContaining([...groups]));
      tags.push('rolled again');
    } else expect(groups).toEqual(expected);
  }
  if (naive.isWhole && !complete) tags.push('no seed');

  tags.push(...checkUnused(story, naive, found));
  checkBound(story, goal, winning, maxStates);
  checkAdvice(story, goal, naive, winning, maxStates);
  return [...tags, ...checkShortCuts(story, naive, goal, winning, isSureTrap)];
}

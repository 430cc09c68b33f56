import { expect } from 'vitest';
import { actionsFor, isPossible } from '../../engine/game/actions';
import { keyOfMove } from '../../engine/game/commands';
import { passageFor, wayBack } from '../../engine/game/movement';
import type { Story } from '../../story/story';
import { Budget } from '../budget';
import { RiskyMoveFinder } from '../risk/find-risky-moves';
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { endingWithin, greedyRoute } from '../strategies/greedy-search';
import { isRuledOut } from '../strategies/relaxed-reachability';
import { analyseStory, SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import { closure } from './naive-search';
import { advancing, along, isLettingGo, isUndoing } from './naive-traps';

const everyOnward = ({ edges }) => edges.map(({ to }) => to);
const MOST_STATES_TRIED = 12;

/** No game may get beyond the relaxed reachability of any state, whether that is whole or as a search keeps it. */
function checkRelaxation(context, naive, goal, winning, tags) {
  const playing = naive.all.filter(({ state }) => state.status === 'playing');
  const stride = Math.ceil(playing.length / MOST_STATES_TRIED);
  const space = context.space(context.optimisticDice);
  const check = (reachable, nodes) => {
    const isBeyond = ({ state: { at, status } }) =>
      !reachable.places.has(at) || (status === 'ended' && !reachable.endings.has(at));
    const beyond = [...closure(nodes, everyOnward)].find(isBeyond);
    if (beyond)
      expect.fail(`${beyond.state.at} is reached from ${JSON.stringify(reachable.state)}`);
    if (!goal.some((ending) => reachable.endings.has(ending))) tags.add('ruled out by relaxation');
    const shut = context.index.all.filter(
      (rule) => rule.condition && reachable.places.has(rule.at),
    );
    if (shut.some((rule) => reachable.unaffordable(rule.condition))) tags.add('unaffordable');
  };
  check(context.reachableAtStart, naive.starts);
  for (const node of playing.filter((_, index) => index % stride === 0)) {
    for (const state of [node.state, space.stateOf(space.idOf(node.state))]) {
      check(new RelaxedReachability(context.index, context.budget, state), [node]);
      if (winning.has(node))
        expect(isRuledOut(context, state, (end) => goal.includes(end))).toBe(false);
    }
  }
}

/** The link, action or built-in move that a move sets off, or `null` for taking and dropping. */
function ruleOf({ story, index }, state, move) {
  const isMeant = (action) =>
    action.item === move.item &&
    action.target === move.target &&
    (move.topic === null ? action.topics.length === 0 : action.topics.includes(move.topic)) &&
    isPossible(story, state, action);
  const source = {
    choose: () => story.byId[state.at].adjacent[move.link],
    go: () => passageFor(story, state, move.verb),
    run: () => wayBack(story, state),
    act: () => actionsFor(story, state, move.verb).find(isMeant),
  }[move.type]?.();
  return (
    index.bySource.get(source) ??
    index.anywhere.find(({ source }) => source.type && keyOfMove(source) === keyOfMove(move)) ??
    null
  );
}

/** The very move of every trap, with no item dropped or with one, must be called risky. */
function checkRiskyMoves(context, naive, goal, isTrap, tags) {
  const riskyMoves = new RiskyMoveFinder(
    context.reachableAtStart,
    context.relevance,
    context.budget,
    (ending) => goal.includes(ending),
  ).find();
  const onward = along(advancing);
  const check = (from, { move, to }, item) => {
    if (!isTrap(from, to)) return;
    const { at } = from.state;
    const rule = ruleOf(context, from.state, move);
    // Taking and dropping have no rule, so the thing itself must match.
    // A take that is risky in any game is also risky in one where something has been dropped.
    const blamed = move.type === 'take' ? [null, item] : [item];
    const isOfThing = (each) => blamed.includes(each.item) && each.things.includes(move.item);
    const fits = (each) =>
      each.at === at &&
      each.rule === rule &&
      (rule === null && 'item' in move ? isOfThing(each) : [null, item].includes(each.item));
    expect(riskyMoves.some(fits), `${JSON.stringify(move)} at ${at} less ${item}`).toBe(true);
  };
  const dropped = context.story.items.map(() => []);
  for (const from of closure(naive.starts, onward)) {
    for (const { move, to } of from.edges) {
      // Where turns pass, an undoing move is only a way to waste time.
      if (context.story.everyTurn.length > 0 && isUndoing(move)) continue;
      check(from, { move, to }, isLettingGo(move) ? move.item : null);
      if (isLettingGo(move)) dropped[move.item].push(to);
    }
  }
  for (const [item, roots] of dropped.entries()) {
    for (const from of closure(roots, onward)) {
      for (const edge of advancing(from))
        if (edge.to.state.at !== from.state.at) check(from, edge, item);
    }
  }
  if (context.hasPuzzles) tags.add(riskyMoves.length === 0 ? 'no risky move' : 'risky moves');
}

/** Greedy search may fail, but a route that it gives must be one. */
function checkGreedySearch(context, goal, isWon, tags) {
  const space = context.space(context.exactDice);
  const isGoal = (ending) => goal.includes(ending);
  const isMet = (state) => isGoal(space.endingOf(state));
  const [[, root]] = context.startsOf(space);
  const route = greedyRoute(context, space, [[NO_STEP, root]], endingWithin(isGoal), isMet);
  if (isWon) tags.add(route ? 'greedy won' : 'greedy failed');
  if (!route) return;
  const end = route.reduce((state, [, step]) => space.follow(state, step), root);
  expect(isGoal(space.endingOf(end))).toBe(true);
}

/** Runs each short cut directly, since a story this small would not need it. Gives tags for those that fired. */
export function checkShortCuts(story: Story, naive, goal, winning, isTrap): string[] {
  const context = new SearchContext(
    analyseStory(
      story,
      naive.all.map(({ state }) => state),
    ),
    new Budget(200_000),
  );
  const tags = new Set();
  context.budget.attempt(1, () => {
    checkRelaxation(context, naive, goal, winning, tags);
    if (naive.isWhole && !story.hero && !context.relevance.isTimed)
      checkRiskyMoves(context, naive, goal, isTrap, tags);
    checkGreedySearch(context, goal, winning.has(naive.starts[0]), tags);
  });
  return [...tags];
}

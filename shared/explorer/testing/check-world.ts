import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { fairDice } from '../../engine/game/dice';
import { Session } from '../../play/session/session';
import { goalOf } from '../../story/goal';
import type { Story } from '../../story/story';
import { withSlot } from '../../util/slots';
import { Adviser } from '../advise';
import { explore } from '../explore';
import { TRAP_KINDS } from '../traps/find-traps';
import { checkShortCuts } from './check-short-cuts';
import { checkBound, checkEndings, checkUnused } from './cross-check';
import { deadlinesOf, restingPlace } from './naive-deadlines';
import { byMoves, closure, naiveSearch } from './naive-search';
import {
  advancing,
  along,
  groupOf,
  isLettingGo,
  isUndoing,
  trapJudge,
  undropping,
} from './naive-traps';
import { featuresOf } from './world-features';

// Compares the explorer with a naive search, on a story that uses the world model. There are two
// graphs: the real game's, and the untimed game's, in which no deadline runs and traps are judged.

const MAX_STATES = 1_000_000;
const STATES_ADVISED = 3;

function searched(story: Story, limit: number, by, from = undefined) {
  const naive = naiveSearch(story, limit, { by, from });
  const goal = goalOf(story);
  const winning = naive.leadingTo(({ status, at }) => status === 'ended' && goal.includes(at));
  return { ...naive, story, by, winning };
}

/** A journey is known by its two places. Where no turns pass, any other move is known by its kind and its thing. */
function groupOfMove({ everyTurn }: Story, before, { type, item = null }, after) {
  const isNamed =
    before.at === after.at && everyTurn.length === 0 && type !== 'go' && type !== 'choose';
  return isNamed ? `${type} ${item}` : groupOf(before, after);
}

/** Types a trap's commands, and gives each move with the states before and after it. */
function turnsOf({ story, by }, { commands, seed }) {
  const session = new Session(story, { newSeed: () => seed ?? 987 });
  const attempts = by(story, fairDice);
  return commands.map((command) => {
    const before = session.game.state;
    const { result, turns } = session.send(command);
    const moves = turns.flatMap((turn) => turn.moves);
    expect([result, moves.length], command).toEqual(['done', 1]);
    const after = session.game.state;
    const alike = attempts
      .map((attempt) => attempt(before))
      .filter(({ move, state }) => move?.type === moves[0].type && isDeepStrictEqual(state, after));
    // The verb of a shut passage takes the `*` passage, as any other verb does.
    const { move } = alike.find(({ move }) => move.verb === command) ?? alike[0];
    return { before, move, after };
  });
}

/**
 * For each case, whether its move could have left the game winnable with its counter back at the
 * start, on some roll of the dice. The answer is `null` if that takes too many states to tell.
 */
function areSavedByReset({ story, by }, limit, cases) {
  const from = cases.map(({ before, counter }) => {
    const variable = story.variables.indexOf(counter);
    const variables = withSlot(before.variables, variable, story.counters[variable]?.start ?? 0);
    return { ...before, variables };
  });
  const { isWhole, winning, find } = searched(story, limit * 4, by, from);
  return cases.map(({ move }, index) => {
    const outcomes = find(from[index]).edges.filter((edge) => isDeepStrictEqual(edge.move, move));
    return outcomes.some(({ to }) => winning.has(to)) || (isWhole ? false : null);
  });
}

/** Each trap that is reported must be real, be of its kind, and be reached before any deadline. */
function checkReportedTraps(real, untimed, traps, limit) {
  const isTrap = trapJudge(untimed, untimed.winning);
  return traps.map((trap) => {
    const { kind, item, vertex, counter } = trap;
    const shown = JSON.stringify(trap);
    const turns = turnsOf(real, trap);
    const { before, move, after } = turns.at(-1);
    expect([real.story.byId[before.at].name, after.status], shown).toEqual([vertex, 'playing']);
    const left = turns.filter((turn) => isLettingGo(turn.move));
    const names = left.map((turn) => real.story.items[turn.move.item].name);
    if (!counter) expect(names, shown).toEqual(kind === 'left-item' ? [item] : []);
    expect(untimed.winning.has(untimed.find(after)), shown).toBe(false);
    if (untimed.isWhole)
      expect(isTrap(untimed.find(before), untimed.find(after)), shown).toBe(true);
    if (counter && untimed.isWhole)
      expect(areSavedByReset(untimed, limit, [{ before, move, counter }]), shown).not.toEqual([
        false,
      ]);
    return counter
      ? `counter ${counter}`
      : kind === 'left-item'
        ? item
        : groupOfMove(real.story, before, move, after);
  });
}

/**
 * Every trap that a complete report promises, with the groups that may stand for it. The way in has
 * no undoing move, leaves one thing at the most, and fits within the deadlines.
 */
function promisedTraps(real, untimed, followsOn) {
  const { story } = real;
  const judge = trapJudge(untimed, untimed.winning, advancing);
  const twins = new Map(real.all.map((node) => [node, untimed.find(node.state)]));
  const isTrap = (from, to) =>
    to.state.status === 'playing' && judge(twins.get(from), twins.get(to));
  const journeysInto = (from) =>
    advancing(from).filter(({ to }) => to.state.at !== from.state.at && isTrap(from, to));
  const promised = [];
  const promise = (from, { move, to }, item = null) => {
    const journey = groupOf(from.state, to.state);
    // Two moves that lead to the same state are one trap.
    const moves = from.edges.flatMap((edge) => (edge.to === to ? edge.move : []));
    const groups =
      item === null
        ? moves.map((each) => groupOfMove(story, from.state, each, to.state))
        : [story.items[item].name];
    if (item !== null && from.state.at !== to.state.at) groups.push(journey);
    promised.push({ before: from.state, move, moves, groups, item });
  };
  const drops = story.items.map(() => []);
  for (const from of closure(real.starts, along(advancing))) {
    // Where turns pass, an undoing move is only a way to waste time.
    for (const edge of undropping(from))
      if (isTrap(from, edge.to) && !(story.everyTurn.length > 0 && isUndoing(edge.move)))
        promise(from, edge);
    // A thing is not to blame where waiting, in place of leaving it, would have lost the game too.
    const waited = from.edges.filter(({ move }) => move.type === 'wait').map(({ to }) => to);
    if (waited.some((to) => isTrap(from, to))) continue;
    const lostAnyway = [from, ...waited].flatMap(journeysInto).map(({ to }) => to.state.at);
    for (const edge of from.edges.filter(({ move }) => isLettingGo(move))) {
      const { item } = edge.move;
      drops[item].push(edge.to);
      if (isTrap(from, edge.to)) promise(from, edge, item);
      for (const next of journeysInto(edge.to))
        if (!lostAnyway.includes(next.to.state.at)) promise(edge.to, next, item);
    }
  }
  const plain = new Set(promised.flatMap(({ groups, item }) => (item === null ? groups : [])));
  for (const [item, dropped] of followsOn ? drops.entries() : []) {
    for (const from of closure(dropped, along(advancing)))
      for (const edge of journeysInto(from))
        if (!plain.has(groupOf(from.state, edge.to.state))) promise(from, edge, item);
  }
  return promised;
}

/** The moves that lead to a node by a shortest way, for the message of a failure. */
function wayTo({ starts }, goal) {
  const ways = new Map(starts.map((node) => [node, []]));
  for (const [node, way] of ways)
    for (const { move, to } of node.edges) if (!ways.has(to)) ways.set(to, [...way, move]);
  return ways.get(goal);
}

function checkNoTrapMissed(real, untimed, { trapKinds }, traps, listed, limit) {
  const promised = promisedTraps(real, untimed, trapKinds.includes(TRAP_KINDS.leftEarlier));
  let missed = promised.filter(({ groups }) => !groups.some((group) => listed.includes(group)));
  for (const counter of new Set(traps.flatMap((trap) => trap.counter ?? []))) {
    const cases = missed.flatMap((trap) =>
      trap.moves.map((move) => ({ ...trap, move, counter, trap })),
    );
    const saved = areSavedByReset(untimed, limit, cases);
    const covered = new Set(
      cases.flatMap(({ trap }, index) => (saved[index] === false ? [] : trap)),
    );
    missed = missed.filter((trap) => !covered.has(trap));
  }
  for (const { before, move, groups } of missed) {
    const moves = [...wayTo(real, real.find(before)), move].map((each) =>
      Object.entries(each)
        .flatMap(
          ([slot, value]) =>
            (slot === 'item' || slot === 'target' ? real.story.items[value]?.name : value) ?? [],
        )
        .join(' '),
    );
    expect.fail(`The trap "${groups[0]}" is missed: ${moves.join(', ')}. Listed: ${listed}`);
  }
  return promised.length === 0 ? ['no trap'] : [];
}

/** The report must say how many turns a win takes, and of how many. */
function checkDeadline(real, deadlines, { deadline, endings, goalReachable }) {
  if (deadlines.length === 0) expect(deadline ?? null).toBeNull();
  if (deadlines.length === 0 || !real.isWhole) return [];
  const names = deadlines.map(({ to }) => restingPlace(real.story, to).name);
  const others = real.story.everyTurn.filter((rule) => !deadlines.includes(rule));
  const isLateByTime = !others.some(({ to }) => real.story.byId[to]?.name === 'LATE');
  const isLate = ({ at }) => isLateByTime && real.story.byId[at].name === 'LATE';
  if (!deadline) {
    // A deadline that never comes may go unmentioned.
    expect(real.all.filter(({ state }) => isLate(state))).toHaveLength(0);
    return [];
  }
  expect(names).toContain(deadline.ending);
  const depths = new Map(real.starts.map((node) => [node, 0]));
  for (const [node, depth] of depths)
    for (const { to } of node.edges) if (!depths.has(to)) depths.set(to, depth + 1);
  const depthsWhere = (test) =>
    [...depths].flatMap(([{ state }, depth]) => (test(state) ? depth : []));
  const win = real.story.vertices.get('WIN')?.id;
  const fewest = Math.min(...depthsWhere(({ status, at }) => status === 'ended' && at === win));
  const route = endings.find(({ vertex }) => vertex === 'WIN')?.commands;
  expect(deadline.winTurns).toBe(goalReachable === 'yes' ? route.length : null);
  if (deadline.isFewest && goalReachable === 'yes') expect(deadline.winTurns).toBe(fewest);
  if (deadline.turns === null) return ['deadline of unknown length'];
  // No game outlasts the limit, and the limit's ending is not reached by time alone any sooner.
  expect(Math.max(...depthsWhere(({ status }) => status === 'playing'))).toBeLessThan(
    deadline.turns,
  );
  expect(Math.min(...depthsWhere(isLate))).toBeGreaterThanOrEqual(deadline.turns);
  return deadline.isFewest ? ['fewest turns'] : [];
}

/** From states all over the graph, hints must win a game that can be won, and give up on any other. */
function checkHints(real, untimed) {
  const { story, winning } = real;
  const playing = real.all.filter(({ state }) => state.status === 'playing');
  const stride = Math.ceil(playing.length / STATES_ADVISED);
  return playing
    .filter((_, index) => (playing.length - 1 - index) % stride === 0)
    .map((node) => {
      const way = JSON.stringify(wayTo(real, node));
      const adviser = new Adviser(story, MAX_STATES);
      const session = new Session(story);
      session.game.state = node.state;
      const advise = () => adviser.advise([session.game.state], goalOf(story));
      const first = advise();
      expect(first.kind, way).toBe(winning.has(node) ? 'next' : 'out-of-reach');
      if (first.kind !== 'next') {
        if (untimed.isWhole)
          expect(Boolean(first.isOutOfTime), way).toBe(
            untimed.winning.has(untimed.find(node.state)),
          );
        return first.isOutOfTime ? 'hint: out of time' : 'hint: lost';
      }
      for (let left = first.remaining; left > 0 && session.game.state.status === 'playing'; left--)
        expect(session.send(advise().command).result, way).toBe('done');
      const { status, at } = session.game.state;
      expect([status, goalOf(story).includes(at)], way).toEqual(['ended', true]);
      return 'hint: won';
    });
}

/** Gives tags that say what the story put to the test. */
export function checkWorld(story: Story, limit: number, by = byMoves): string[] {
  const { deadlines, untimed: untimedStory } = deadlinesOf(story);
  const real = searched(story, limit, by);
  const untimed = deadlines.length > 0 ? searched(untimedStory, limit, by) : real;
  const isWhole = real.isWhole && untimed.isWhole;
  const maxStates = real.isWhole ? MAX_STATES : limit * 20;
  const found = explore(story, { maxStates });
  const goal = goalOf(story);
  const tags = [isWhole ? 'whole' : 'partial', ...checkEndings(story, real, found.endings)];
  tags.push(...checkUnused(story, real, found), ...checkDeadline(real, deadlines, found));

  const traps = found.traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
  if (found.goalReachable === 'no') expect(traps).toEqual([]);
  const listed = checkReportedTraps(real, untimed, traps, limit);
  tags.push(...traps.map(({ kind, counter }) => (counter ? 'counter' : kind)));
  const mayFallShort =
    story.hero !== null ||
    found.deadline?.turns === null ||
    found.whyIncomplete?.includes('needs rolls');
  if (isWhole && !mayFallShort) expect(found.whyIncomplete).toBeNull();
  if (isWhole && found.complete && found.goalReachable === 'yes') {
    tags.push(...checkNoTrapMissed(real, untimed, found, traps, listed, limit));
    tags.push(...featuresOf(real, deadlines).map((feature) => `won with ${feature}`));
  }
  // Hints are about the dice that one game will roll, and the naive search is about all of them.
  if (real.isWhole && !real.hasRolled && !untimed.hasRolled)
    tags.push(...checkHints(real, untimed));

  checkBound(story, goal, real.winning, maxStates);
  const isPromised = trapJudge(untimed, untimed.winning, advancing);
  if (untimed !== real) checkShortCuts(story, real, goal, real.winning, () => false);
  tags.push(...checkShortCuts(untimedStory, untimed, goal, untimed.winning, isPromised));
  return [...new Set(tags)];
}

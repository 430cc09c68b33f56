import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isPossible } from '../shared/engine/game/actions';
import type { Move } from '../shared/engine/game/commands';
import { fairDice } from '../shared/engine/game/dice';
import { isRefusal } from '../shared/engine/game/events';
import { enter } from '../shared/engine/game/movement';
import { slot } from '../shared/util/slots';
import { itemsAt, type GameState } from '../shared/engine/game/state';
import { step } from '../shared/engine/game/step';
import { readSave } from '../shared/play/saves/journal';
import { resume } from '../shared/play/saves/resume';
import { History } from '../shared/play/session/history';
import { replayMove, storeMove } from '../shared/play/session/stored-moves';
import type { StoredMove } from '../shared/play/session/turn';
import { upgradeTurnLine } from '../shared/play/upgrade/stored-files';
import { isDirection } from '../shared/story/directions';
import { itemOf, vertexOf, type Action, type Story } from '../shared/story/story';
import { load } from '../shared/story/testing/stories';
import { bundled } from './testing/bundled';

const fixture = (name: string): string =>
  readFileSync(
    new URL(`../electron/testing/version-1/the-back-half/${name}`, import.meta.url),
    'utf8',
  );

const current = bundled('the-back-half.json');
const { story } = current;
/** The rules of the story as it was first released, without its prose. */
const released = load(fixture('rules.json')).story;
const reading = readSave(fixture('won.wayfork-save'));
if (reading.state !== 'whole') throw new Error('The fixture is damaged.');
const { save } = reading;

/** What a player would notice, by names that both versions share. */
function progress(of: Story, state: GameState) {
  const loose = (items: readonly number[]): string[] =>
    items.map((item) => itemOf(of, item)).flatMap(({ name, isFixed }) => (isFixed ? [] : name));
  const flags = of.variables
    .filter((_, id) => slot(state.variables, id))
    // A harness that was once "worn" on the floor is now untangled, and goes on when it is picked up.
    .map((name) => (name === 'untangled' ? 'harnessed' : name));
  return {
    at: vertexOf(of, state.at).name,
    status: state.status,
    carried: loose(state.carried),
    flags: [...new Set(flags)].sort(),
    places: of.byId
      .map(({ id }) => [slot(state.visited, id), ...loose(itemsAt(of, state, id))])
      .join(';'),
  };
}

/** Every move of the released story, with the action that it runs. */
function movesAt(state: GameState): [Move, Action?][] {
  const { actions, adjacent } = vertexOf(released, state.at);
  const possible = [...actions, ...released.actions].filter((each) =>
    isPossible(released, state, each),
  );
  const firsts = possible.filter(
    (action) =>
      possible.find(({ verb, item }) => verb === action.verb && item === action.item) === action,
  );
  return [
    ...firsts.map((action): [Move, Action] => [
      { type: 'act', verb: action.verb, item: action.item, target: null, topic: null },
      action,
    ]),
    ...itemsAt(released, state).map((item): [Move] => [{ type: 'take', item }]),
    ...state.carried.map((item): [Move] => [{ type: 'drop', item }]),
    ...adjacent.map(({ verb }): [Move] => [{ type: 'go', verb: verb ?? '' }]),
  ];
}

/** As that release stored it, when actions had no target or topic. */
function storedThen(move: Move, before: GameState, after: GameState): StoredMove {
  const fields = Object.entries(storeMove(released, move, before, after) ?? {});
  const stored = Object.fromEntries(fields.filter(([key]) => key !== 'target' && key !== 'topic'));
  upgradeTurnLine({ moves: [stored] });
  return stored as StoredMove;
}

/** The one thing whose rules have changed, so each of its states is tried in every room. */
function harnessIn({ variables, carried }: GameState): unknown[] {
  const flags = ['harnessed', 'untangled'].map((name) =>
    slot(variables, story.variables.indexOf(name)),
  );
  return [...flags, carried.some((item) => itemOf(story, item).name === 'harness')];
}

type Pair = readonly [then: GameState, now: GameState];

/** Makes every move in both versions, and gives the pairs of states that they lead to. */
function compareMoves([then, now]: Pair, run: Set<Action | undefined>): Pair[] {
  const unchanged = JSON.stringify(progress(released, then));
  return movesAt(then).flatMap(([move, action]): Pair[] => {
    const stepped = step(released, then, move, fairDice);
    if (isRefusal(stepped)) return [];
    const stored = storedThen(move, then, stepped.state);
    const replayed = replayMove(story, now, stored);
    const wanted = progress(released, stepped.state);
    expect(replayed && progress(story, replayed), JSON.stringify(stored)).toEqual(wanted);
    run.add(action);
    return replayed && JSON.stringify(wanted) !== unchanged ? [[stepped.state, replayed]] : [];
  });
}

describe('a game saved in the first release of The Back Half', () => {
  const thens = new History(released, save).allStates();

  it('resumes whole, and is the same after every turn', () => {
    const { session, lost } = resume(current, save, {});
    expect(lost).toBe(0);
    expect(session.view().ending).toBe('win');
    const nows = session.history.allStates().slice(0, thens.length);
    expect(nows.map((now) => progress(story, now))).toEqual(
      thens.map((then) => progress(released, then)),
    );
  });

  it('comes to the same, whichever of the old actions it used', () => {
    const nows = new History(story, save).allStates();
    const run = new Set<Action | undefined>();
    const seen = new Set<string>();
    // Setting the player down in each room saves walking, and reaches games played in any order.
    const rooms = released.byId.filter(({ adjacent }) =>
      adjacent.some(({ verb }) => isDirection(verb)),
    );
    const sign = released.byId.findIndex(({ name }) => name === 'SIGN');
    const pairs = thens.slice(0, -1).flatMap((then, turn): Pair[] => [
      [then, nows[turn]],
      // Bev has other advice for a player who has found Len early.
      [
        enter({ story: released, dice: fairDice, events: [] }, then, sign),
        enter({ story, dice: fairDice, events: [] }, nows[turn], sign),
      ],
    ]);
    for (const [then, now] of pairs) {
      for (const { id: at, actions } of rooms) {
        const there = { ...then, at };
        const possible = actions.map((action) => isPossible(released, there, action));
        const key = [at, possible, harnessIn(now)].join();
        if (!seen.has(key)) pairs.push(...compareMoves([there, { ...now, at }], run));
        seen.add(key);
      }
    }
    const all = [...released.actions, ...released.byId.flatMap(({ actions }) => actions)];
    expect(all).toHaveLength(277);
    expect(all.filter((action) => !run.has(action)).map(({ verb }) => verb)).toEqual([]);
  });
});

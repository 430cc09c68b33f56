import { expect, it } from 'vitest';
import { sentenceFor } from '../../explorer/reasons';
import { explore } from '../../explorer/explore';
import { LoadedDice } from '../../explorer/space/loaded-dice';
import { linksAt } from '../../engine/game/script';
import { begin, step } from '../../engine/game/step';
import { slot } from '../../util/slots';
import { stateKeyOf, exactKeyOf } from './state-key';
import { randomHarlowe } from './testing/random-stories';
import { storyOf } from './testing/stories';

const STORIES = Number(process.env.WAYFORK_HARLOWE_STORIES ?? 150);
const FIRST_SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 0);
const MOST_STATES = 150;
/** A loop over a list that grows can multiply a page's links, or the ways that its dice fall. */
const MOST_SUCCESSORS = 10_000;
const ANSWERS = ['key', 'map', 'other', 'a word'];

function everyFall(work) {
  const [dice, results] = [new LoadedDice(false), []];
  do results.push(work(dice.roll));
  while (dice.next());
  return results.flatMap(({ state }) => state ?? []);
}

function movesAt(story, state) {
  if (state.script.question) return ANSWERS.map((text) => ({ type: 'reply', text }));
  return linksAt(story, state).map((_, link) => ({ type: 'choose', link }));
}

/** Searches games that differ in any way, and checks that those with one key have the same successors. */
function searchNaively(story) {
  const { program } = story.script;
  const keyOf = ({ script, status, at }) =>
    status === 'playing' ? stateKeyOf(program, script) : `the end at ${at}`;
  const states = [0, 1].flatMap((seed) => everyFall((dice) => begin(story, seed, dice)));
  const [met, successorsByKey, ends] = [new Set(), new Map(), new Set()];
  let merged = 0;
  for (const state of states) {
    const { script, status, at } = state;
    if (script.doubt) continue;
    if (status !== 'playing') ends.add(story.byId[at].name);
    if (status !== 'playing' || met.size >= MOST_STATES || states.length > MOST_SUCCESSORS)
      continue;
    // With the passage before, so that some games which the exact key joins are compared too.
    const whole = `${exactKeyOf(program, script)} ${slot(script.history, script.turns - 2)}`;
    if (met.has(whole)) continue;
    met.add(whole);
    // Each game has other dice for the rolls that are said not to matter.
    const rolling = { ...state, script: { ...script, flavour: met.size } };
    const after = movesAt(story, state).map((move) =>
      everyFall((dice) => step(story, rolling, move, dice)),
    );
    const successors = JSON.stringify(after.map((falls) => [...new Set(falls.map(keyOf))].sort()));
    merged += Number(successorsByKey.has(keyOf(state)));
    expect(successors, keyOf(state)).toBe(successorsByKey.get(keyOf(state)) ?? successors);
    successorsByKey.set(keyOf(state), successors);
    states.push(...after.flat());
  }
  return { ends, merged };
}

it('takes games to be the same only if they go on alike, and denies no ending that is reached', () => {
  let [merged, proofs] = [0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + STORIES; seed++) {
    const passages = randomHarlowe(seed);
    const story = storyOf(passages);
    try {
      const naive = searchNaively(story);
      const { endings, complete, unreached, whyIncomplete } = explore(story, { maxStates: 30_000 });
      const named = (answer) =>
        endings.flatMap(({ vertex, reachable }) => (reachable === answer ? vertex : []));
      const denied = [...named('no'), ...unreached.map((id) => story.byId[id].name)];
      expect(denied.filter((name) => naive.ends.has(name))).toEqual([]);
      expect(whyIncomplete).not.toBe(sentenceFor({ kind: 'merge' }));
      if (complete) expect(named('yes')).toEqual(expect.arrayContaining([...naive.ends]));
      [merged, proofs] = [merged + naive.merged, proofs + Number(complete)];
    } catch (error) {
      error.message = `Story ${seed}: ${JSON.stringify(passages, null, 1)}\n${error.message}`;
      throw error;
    }
  }
  expect(merged).toBeGreaterThan(STORIES * 10);
  expect(proofs).toBeGreaterThan(STORIES / 2);
}, 3_600_000);

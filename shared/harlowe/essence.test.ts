import { expect, it } from 'vitest';
import { explore } from '../explore/explore';
import { LoadedDice } from '../explore/space/loaded-dice';
import { linksAt } from '../game/script';
import { begin, step } from '../game/step';
import { essenceOf } from './essence';
import { randomHarlowe } from './testing/random-stories';
import { storyOf } from './testing/stories';

const STORIES = Number(process.env.WAYFORK_HARLOWE_STORIES ?? 15);
const MOST_STATES = 300;
const ANSWERS = ['key', 'map', 'other'];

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

/** Meets games that differ in any way at all, and holds those with one essence to the same sequels. */
function searchNaively(story) {
  const essence = ({ script, status, at }) =>
    status === 'playing' ? essenceOf(story.twine.program, script) : `the end at ${at}`;
  const states = everyFall((dice) => begin(story, 0, dice));
  const [met, sequels, ends] = [new Set(), new Map(), new Set()];
  let merged = 0;
  for (const state of states) {
    if (state.script.doubt) continue;
    if (state.status !== 'playing') ends.add(story.byId[state.at].name);
    const whole = JSON.stringify(state.script);
    if (state.status !== 'playing' || met.has(whole) || met.size >= MOST_STATES) continue;
    met.add(whole);
    const after = movesAt(story, state).map((move) =>
      everyFall((dice) => step(story, state, move, dice)),
    );
    const sequel = JSON.stringify(after.map((falls) => [...new Set(falls.map(essence))].sort()));
    merged += Number(sequels.has(essence(state)));
    expect(sequel).toBe(sequels.get(essence(state)) ?? sequel);
    sequels.set(essence(state), sequel);
    states.push(...after.flat());
  }
  return { ends, merged };
}

it('takes games to be the same only if they go on alike, and denies no ending that is reached', () => {
  let [merged, proofs] = [0, 0];
  for (let seed = 0; seed < STORIES; seed++) {
    const passages = randomHarlowe(seed);
    const story = storyOf(passages);
    try {
      const naive = searchNaively(story);
      const { endings, complete, unreached } = explore(story, { maxStates: 30_000 });
      const named = (answer) =>
        endings.flatMap(({ vertex, reachable }) => (reachable === answer ? vertex : []));
      const denied = [...named('no'), ...unreached.map((id) => story.byId[id].name)];
      expect(denied.filter((name) => naive.ends.has(name))).toEqual([]);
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

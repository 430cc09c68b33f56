import { expect, it, vi } from 'vitest';
import { explore } from '../../../explorer/explore';
import { fairDice } from '../../../engine/game/dice';
import { linksAt } from '../../../engine/game/script';
import { begin, step } from '../../../engine/game/step';
import { hooksIn, newHook } from '../page/page';
import { storyOf } from '../testing/stories';
import { fire, holds, timerOf, WAIT_LINK } from './timers';

// The clock offers "Wait" only where it thinks that a click could come too late. Here it is held
// against a reader who may click, or let half a second pass, at every moment.

const STORIES = Number(process.env.WAYFORK_TIMER_STORIES ?? 60);
const [BEAT, LAST_MOMENT] = [500, 12_000];
const mode = vi.hoisted(() => ({ isRealTime: false, hasRun: false }));

vi.mock('./clock', async (original) => {
  const { runTimers } = await original();
  return { runTimers: (runner) => (mode.isRealTime ? runInRealTime : runTimers)(runner) };
});

function runInRealTime(runner) {
  const { turn } = runner;
  const { page } = turn;
  mode.hasRun = true;
  if (turn.jump) return;
  page.children = page.children.filter(({ awaits }) => !awaits);
  if (turn.activity.isWaiting) page.time = turn.now + BEAT;
  turn.activity.isWaiting = false;
  const timers = () => hooksIn(page, ({ awaits }) => awaits === 'timer');
  const isDue = (scope) => {
    const timer = timerOf(scope.hook);
    scope.hook.due ??= timer.delay + (timer.repeats ? turn.now : 0);
    return scope.hook.due <= turn.now && holds(runner, scope, timer);
  };
  for (let scope; !turn.jump && ([scope] = timers().filter(isDue)) && scope;) {
    scope.hook.due += timerOf(scope.hook).delay;
    fire(runner, scope);
  }
  if (turn.now < LAST_MOMENT)
    page.children.push({ ...newHook([...WAIT_LINK]), awaits: 'patience' });
}

function randomPassages(seed) {
  let random = seed;
  const oneOf = (...all) => {
    const rolled = fairDice(random, [0, all.length - 1]);
    random = rolled.random;
    return all[rolled.roll];
  };
  const [name, hook, end] = [
    () => oneOf('$a', '$b'),
    () => oneOf('x', 'y'),
    () => oneOf('A', 'B', 'Door'),
  ];
  const delay = () => `${oneOf(1, 2, 3, 4)}s`;
  const inside = (depth) => `[ ${piece(depth + 1)} ${oneOf(true, false) ? piece(depth + 1) : ''} ]`;
  const plain = [
    () => `(set: ${name()} to ${oneOf(0, 1, 1)})`,
    () => `[[${end()}]]`,
    () => `(${oneOf('hide', 'show')}: ?${hook()})`,
    () => `(if: ${name()} is ${oneOf(0, 1)})[(goto: "${end()}")]`,
  ];
  const timed = [
    (depth) => `(after: ${delay()})${inside(depth)}`,
    (depth) => `(live: ${delay()})[(if: ${name()} is ${oneOf(0, 1)})[(stop:)${inside(depth)}]]`,
    (depth) => `(link: "Try")${inside(depth)}`,
    (depth) => `|${hook()}${oneOf('>', ')')}${inside(depth)}`,
  ];
  const nested = [
    ...timed,
    (depth) => `(event: when ${name()} is 1)${inside(depth)}`,
    (depth) => `(if: ${name()} is ${oneOf(0, 1)})${inside(depth)}`,
    () => `(replace: ?${hook()})[ ${oneOf(...plain)()} ]`,
  ];
  const piece = (depth) => oneOf(...plain, ...(depth < 2 ? nested : []))(depth);
  const pieces = [timed[0](0), oneOf(...timed)(0), oneOf(...nested)(0), piece(0)];
  return {
    Start: `${oneOf('', '(set: $a to 0, $b to 0)')}${pieces.join('. ')}`,
    Door: `(if: ${name()} is 1)[(goto: "C")](else:)[(goto: "D")]`,
    ...{ A: '.', B: '.', C: '.', D: '.' },
  };
}

function endsInRealTime(story) {
  mode.isRealTime = true;
  const [states, met, ends] = [[begin(story, 0).state], new Set(), new Set()];
  for (const state of states) {
    const whole = JSON.stringify(state.script, (key, value) => (key === 'body' ? 0 : value));
    if (state.at !== story.start) ends.add(story.byId[state.at].name);
    if (state.at !== story.start || state.status !== 'playing' || met.has(whole)) continue;
    met.add(whole);
    for (const link of linksAt(story, state).keys())
      states.push(step(story, state, { type: 'choose', link }, fairDice).state);
  }
  mode.isRealTime = false;
  return ends;
}

it('allows the endings that a reader in real time can reach, and no others', () => {
  let [decided, waited] = [0, 0];
  for (let seed = 0; seed < STORIES; seed++) {
    const passages = randomPassages(seed);
    const story = storyOf(passages);
    const ends = endsInRealTime(story);
    for (const { vertex, reachable, labels } of explore(story).endings) {
      if (vertex === 'Start' || reachable === 'unknown') continue;
      expect
        .soft(reachable, `${vertex} in ${seed}: ${passages.Start}`)
        .toBe(ends.has(vertex) ? 'yes' : 'no');
      [decided, waited] = [decided + 1, waited + Number(labels?.includes('Wait') ?? false)];
    }
  }
  expect(mode.hasRun).toBe(true);
  expect(decided).toBeGreaterThan(STORIES * 3);
  expect(waited).toBeGreaterThan(STORIES / 10);
}, 3_600_000);

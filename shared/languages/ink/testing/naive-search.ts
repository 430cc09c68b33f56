import { expect } from 'vitest';
import type { Findings } from '../../../explorer/exploration';
import { explore } from '../../../explorer/explore';
import type { Story } from '../../../story/story';
import { inkStoryOf, objectsIn, TOP, type InkProgram } from '../program';

const SEEDS = [0, 1, 2];
/** Where plain inkjs would recurse for ever, it is stopped with Wayfork's words. */
const ENDLESS = 'it has more than 2,000 calls';
/** inkjs saves the result of 1 / 0 as this finite number, so such a game is played again instead of loaded. */
const SAVED_INFINITY = '3.4e+38';

/** Messages that Wayfork words in its own way, or of which it gives only the first at each place. */
const ALIKE = [
  /null or undefined|by zero/,
  /call stack size|refers to itself/,
  /Cannot read properties|cannot run this code/,
  /out of content|end of content/,
];

/** The gist of one of ink's messages, without its place or the values in it. */
const gistOf = (message: string): string =>
  ALIKE.find((each) => each.test(message))?.source ??
  message.replace(/^RUNTIME \w+: (\(.*?\): )?/, '').slice(0, 20);

/** inkjs as any game would use it, line by line and with its own dice. It notes the knots that it runs. */
function plainInk(program: InkProgram, seed: number) {
  const ink = inkStoryOf(program);
  const perform = ink.PerformLogicAndFlowControl.bind(ink);
  let turn;
  ink.state.storySeed = seed;
  ink.allowExternalFunctionFallbacks = true;
  ink.PerformLogicAndFlowControl = (object) => {
    const head = object?.path.head;
    const knot = head?.isIndex ? TOP : head?.name;
    if (program.knots.includes(knot)) turn.knots.add((turn.at = knot));
    if (ink.state.callStack.depth > 2000) throw new Error(ENDLESS);
    return perform(object);
  };
  ink.onError = (message) => {
    turn.errors.push(gistOf(message));
    turn.hasFailed ||= message.startsWith('RUNTIME ERROR');
  };
  const play = (choice?: number) => {
    turn = { knots: new Set(), errors: [], hasFailed: false };
    try {
      if (choice !== undefined) ink.ChooseChoiceIndex(choice);
      ink.ContinueMaximally();
    } catch (error) {
      const messages = [...(ink.currentWarnings ?? []), error.message];
      return { ...turn, errors: [...turn.errors, ...messages.map(gistOf)], isBroken: true };
    }
    return { ...turn, isEnding: !turn.hasFailed && ink.currentChoices.length === 0 };
  };
  return { ink, play };
}

/** Tries every choice in every state that inkjs saves differently, up to a limit. */
function searchNaively(program: InkProgram, seeds: number[], mostStates: number) {
  const [knots, endings, errors, offered] = [new Set(), new Set(), new Set(), new Set()];
  let isWhole = true;
  for (const seed of seeds) {
    let game = plainInk(program, seed);
    const states = new Map<string, number[]>();
    const note = (turn, route: number[]) => {
      for (const knot of turn.knots) knots.add(knot);
      for (const error of turn.errors) errors.add(error);
      if (turn.errors.includes(gistOf(ENDLESS))) isWhole = false;
      if (turn.isEnding) endings.add(turn.at);
      // An exception leaves inkjs in the middle of a line.
      if (turn.isBroken) game = plainInk(program, seed);
      else if (game.ink.currentChoices.length > 0) states.set(game.ink.state.toJson(), route);
    };
    const restore = (saved: string, route: number[]) => {
      if (!saved.includes(SAVED_INFINITY)) return game.ink.state.LoadJson(saved);
      game = plainInk(program, seed);
      for (const choice of [undefined, ...route]) game.play(choice);
    };
    note(game.play(), []);
    for (const [saved, route] of states) {
      if (states.size > mostStates / seeds.length) isWhole = false;
      if (states.size > mostStates / seeds.length) break;
      restore(saved, route);
      for (const [index, { sourcePath }] of [...game.ink.currentChoices.entries()]) {
        offered.add(sourcePath);
        restore(saved, route);
        note(game.play(index), [...route, index]);
      }
    }
  }
  return { knots, endings, errors, offered, isWhole };
}

/** The last turn of a route, which is a list of letters. */
function follow(program: InkProgram, commands: string[]) {
  const { play } = plainInk(program, 0);
  return commands.reduce((_, letter) => play(letter.charCodeAt(0) - 'a'.charCodeAt(0)), play());
}

/**
 * Compares the explorer's findings with a naive search on plain inkjs. Nothing that the naive search
 * meets may be ruled out, and without dice each route must hold there. Says if that search was whole.
 */
export function compareWithNaive(story: Story, findings: Findings, mostStates: number): boolean {
  const { program, hasRolls } = story.script;
  const naive = searchNaively(program, hasRolls ? SEEDS : [0], mostStates);
  const answering = (answer) => findings.endings.filter(({ reachable }) => reachable === answer);
  const errors = findings.runtimeErrors.filter(({ kind }) => kind !== 'unsupported');
  const unreached = findings.unreached.map((id) => program.knots[id]);
  const objects = objectsIn(inkStoryOf(program).mainContentContainer);
  const neverOffered = findings.neverOffered.map(({ vertex, index }) =>
    objects[story.vertices.get(vertex).staticLinks.ways[index].from].path.toString(),
  );
  expect(answering('no').filter(({ vertex }) => naive.endings.has(vertex))).toEqual([]);
  expect(unreached.filter((knot) => naive.knots.has(knot))).toEqual([]);
  expect(neverOffered.filter((path) => naive.offered.has(path))).toEqual([]);
  if (findings.complete) {
    expect(answering('yes').map(({ vertex }) => vertex)).toEqual(
      expect.arrayContaining([...naive.endings]),
    );
    expect(errors.map(({ why }) => gistOf(why))).toEqual(expect.arrayContaining([...naive.errors]));
  }
  if (hasRolls) return false;
  for (const { vertex, commands } of answering('yes'))
    expect(follow(program, commands)).toMatchObject({ at: vertex, isEnding: true });
  for (const error of errors) {
    // A turn that meets a limit costs so much that a small budget may not cover the way there.
    const { why, way } =
      error.kind === 'limit' && !error.way
        ? explore(story).runtimeErrors.find(({ from }) => from === error.from)
        : error;
    expect(follow(program, way.commands).errors).toContain(gistOf(why));
  }
  if (!naive.isWhole) return false;
  expect(findings.complete).toBe(true);
  expect(unreached).toEqual(program.knots.filter((knot) => !naive.knots.has(knot)));
  return true;
}

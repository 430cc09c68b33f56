import type { StoryScript } from '../story/script';
import type { Story } from '../story/story';
import { weaklyRemembered } from '../util/weakly-remembered';
import { harlowe } from './harlowe/harlowe';
import type { Program } from './harlowe/program';
import type { ScriptEngine, ScriptTurn } from './script-engine';

/** A language in which a story can be scripted. */
export interface Language {
  /** Makes the engine for one story. Only this call may load the language's code. */
  readonly engineFor: (program: unknown) => ScriptEngine;
  /** Each page's name, with the prose of all its branches. */
  readonly proseOf: (program: unknown) => [name: string, prose: string][];
  /** The codes under which the checker reports a `RuntimeError` of each kind. */
  readonly codes: { readonly error: 'harlowe-error'; readonly limit: 'harlowe-limit' };
}

/** Every language, by the id that a reader puts in `StoryScript.language`. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  harlowe: {
    engineFor: (program) => harlowe().engineFor(program as Program),
    proseOf: (program) => harlowe().proseOf(program as Program),
    codes: { error: 'harlowe-error', limit: 'harlowe-limit' },
  },
};

export function languageOf({ language }: StoryScript): Language {
  const row = LANGUAGES[language];
  if (!row) throw new RangeError(`There is no language called ${language}.`);
  return row;
}

/** An engine whose games end in the turn that runs one of some pages, even if it is only shown inside another. */
function stoppingAt(pages: readonly number[], engine: ScriptEngine): ScriptEngine {
  const cut = (turn: ScriptTurn): ScriptTurn => {
    const at = turn.trace.passages.find((page) => pages.includes(page));
    const isThere = turn.limit === null && at !== undefined;
    // The route is played in Wayfork, so it holds even where the real runtime might differ.
    const state = { ...turn.state, doubt: null, ...(isThere && { at, question: null }) };
    return { ...turn, state };
  };
  return {
    ...engine,
    start: (...given) => cut(engine.start(...given)),
    step: (...given) => cut(engine.step(...given)),
    links: (state) => (pages.includes(state.at) ? [] : engine.links(state)),
  };
}

/** The engine that plays a scripted story. Each thread makes its own, once for each story. */
export const engineOf = weaklyRemembered(({ script }: Pick<Story, 'script'>): ScriptEngine => {
  if (!script) throw new TypeError('The story has no script.');
  const engine = languageOf(script).engineFor(script.program);
  return script.stopsAt === undefined ? engine : stoppingAt(script.stopsAt, engine);
});

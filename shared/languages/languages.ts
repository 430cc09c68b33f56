import { diagnose, type Diagnostic, type Location } from '../story/diagnostics';
import type { StoryScript } from '../story/script';
import type { Story } from '../story/story';
import { weaklyRemembered } from '../util/weakly-remembered';
import { harlowe } from './harlowe/harlowe';
import type { Program } from './harlowe/program';
import { ink } from './ink/ink';
import type { InkProgram } from './ink/program';
import type { RuntimeError, ScriptEngine, ScriptTurn } from './script-engine';

/** A language in which a story can be scripted. */
export interface Language {
  /** Makes the engine for one story. Only this call may load the language's code. */
  readonly engineFor: (program: unknown) => ScriptEngine;
  /** Each page's name, with the prose of all its branches, where a vertex's text is not that already. */
  readonly proseOf?: (program: unknown) => [name: string, prose: string][];
  /** What the checker says of a `RuntimeError`. `way` tells how to get there, as in `after "Left"`. */
  readonly diagnose: (error: RuntimeError, at: Location, way: string | null) => Diagnostic;
  /** Whether errors are also sought by random play, and each is replayed. Only then is there a `way`. */
  readonly replaysErrors?: boolean;
}

/** Every language, by the id that a reader puts in `StoryScript.language`. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  harlowe: {
    engineFor: (program) => harlowe().engineFor(program as Program),
    proseOf: (program) => harlowe().proseOf(program as Program),
    diagnose({ kind, source, why }, at) {
      if (kind === 'unsupported') return diagnose('uses-macros', at, why, { near: null });
      if (kind === 'limit') return diagnose('harlowe-limit', at, why);
      return diagnose('harlowe-error', at, source, why);
    },
  },
  ink: {
    engineFor: (program) => ink().engineFor(program as InkProgram),
    diagnose({ kind, why }, at, way) {
      if (kind === 'unsupported') return diagnose('ink-external', at, why);
      return diagnose(kind === 'limit' ? 'ink-limit' : 'ink-error', at, why, way);
    },
    replaysErrors: true,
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

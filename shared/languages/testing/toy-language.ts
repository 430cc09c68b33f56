import { buildStory } from '../../story/build-story';
import { plainLink, STAY } from '../../story/story';
import { LANGUAGES } from '../languages';
import type { ScriptDice, ScriptEngine, ScriptState } from '../script-engine';

// A language with only the required members of `ScriptEngine`. Like ink, it keeps its state as a
// string of JSON, has no markup, and does not say where a choice leads until it is taken.

interface ToyChoice {
  readonly label: string;
  /** With several names, the dice pick one. */
  readonly to: readonly string[];
  /** A flag without which the choice is not offered. */
  readonly needs?: string;
  readonly sets?: string;
}

/** Pages by name. Play begins at the first, and entering one with an `error` reports that. */
type ToyProgram = Record<string, { text: string; choices?: ToyChoice[]; error?: string }>;

interface ToyState extends ScriptState {
  readonly json: string;
}

function engineFor(program: ToyProgram): ScriptEngine<ToyState> {
  const [names, pages] = [Object.keys(program), Object.values(program)];
  const flagsOf = ({ json }: ToyState): string[] => JSON.parse(json);
  const offered = (state: ToyState) =>
    (pages[state.at].choices ?? []).filter(({ needs }) => !needs || flagsOf(state).includes(needs));
  const show = ({ at }: ToyState) => [{ type: 'paragraph' as const, children: [pages[at].text] }];
  const enter = (at: number, flags: string[]) => {
    const json = JSON.stringify([...new Set(flags)].sort());
    const state = { at, json, question: null, doubt: null };
    const { choices = [], error } = pages[at];
    const ways = offered(state).map((each) => ({ passage: at, from: choices.indexOf(each) }));
    const runtimeErrors = error
      ? [{ kind: 'error' as const, passage: at, from: 0, source: names[at], why: error }]
      : [];
    const trace = { passages: [at], ways, runtimeErrors, unsupported: [], work: 1 };
    return { state, tell: () => show(state), limit: null, trace };
  };
  return {
    start: (at) => enter(at, []),
    step(state: ToyState, move: number, { roll }: ScriptDice) {
      const { to, sets } = offered(state)[move];
      const name = to[to.length > 1 ? roll(0, to.length - 1) : 0];
      return enter(names.indexOf(name), flagsOf(state).concat(sets ?? []));
    },
    links: (state) => offered(state).map(() => plainLink(STAY, null)),
    labels: (state) => offered(state).map(({ label }) => label),
    show,
    variables: (state) => flagsOf(state).map((flag) => [flag, true]),
    key: ({ at, json }) => `${at} ${json}`,
  };
}

// Each test file has its own copy of the table, so no other test sees this row.
Object.assign(LANGUAGES, { toy: { ...LANGUAGES.harlowe, engineFor } });

/** Does a reader's work: it makes a draft with a vertex for each page, and builds the story. */
export function loadToy(program: ToyProgram) {
  const vertices = Object.entries(program).map(([name, { text, choices = [] }], index) => {
    const links = choices.flatMap(({ label, to, needs }, from) =>
      to.map((each) => ({ to: each, label, guard: needs ? `needs ${needs}` : null, from })),
    );
    const staticLinks = {
      ends: links.length === 0 ? 'always' : 'never',
      ways: links.map(({ guard, from }) => ({
        how: 'link',
        guard,
        clicks: 'label',
        isGuess: false,
        from,
      })),
      isOpen: false,
      isPiece: false,
      hasControls: links.length > 0,
      restarts: [],
    };
    const fields = { text, adjacent: links.map(({ to, label }) => ({ to, label })) };
    return { name, line: index + 1, fields, staticLinks };
  });
  const facts = { hasRolls: true, hasComputedLinks: false, startup: [], frames: [] };
  const draft = {
    settings: { start: vertices[0].name },
    items: [],
    map: null,
    vertices,
    locate: ([name]) => ({ file: 'test.toy', vertex: name }),
    usesMarkers: false,
    script: { language: 'toy', program, ...facts },
  };
  return { ...buildStory(draft, 'Toy'), draft, file: 'test.toy' };
}

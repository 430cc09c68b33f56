import { MISSING, plainLink, STAY } from '../../story/story';
import { quoted } from '../../util/text/prose';
import type { ScriptEngine, ScriptTurn } from '../script-engine';
import { findPassage } from '../twine/names';
import { displayOf } from './page/page';
import { briefLinesOf, ownWordsOf, showPage, tellTurn } from './page/show';
import type { HarloweState, Program } from './program';
import { freshScript, play, type Played } from './runtime/play';
import { withShortPast } from './runtime/undo';
import { answersAt, exactKeyOf, sizeOfState, stateKeyOf, variablesOf } from './state-key';
import { is, isList, itemsOf, textOf, type Value } from './values/values';

function whyAnswersFallShort({ question }: HarloweState): string | null {
  if (!question || question.answers.areEnough) return null;
  const asked = question.text === '' ? 'a box' : quoted(question.text);
  return question.answers.isSearched
    ? `What is typed at ${asked} is shown among words that can be clicked or replaced`
    : `The story does more with what is typed at ${asked} than compare it with set words`;
}

/** The entries of a collection in words. A datamap in a list is a thing, which goes by its `name`. */
function entriesOf(value: Value): string[] {
  if (is('datamap', value)) return value.entries.map(([key, of]) => `${key}: ${textOf(of)}`);
  const nameOf = (item: Value): Value =>
    (is('datamap', item) && item.entries.find(([key]) => /^name$/i.test(String(key)))?.[1]) || item;
  return isList(value) || is('dataset', value) ? itemsOf(value).map(nameOf).map(textOf) : [];
}

export function engineFor(program: Program): ScriptEngine<HarloweState> {
  const turnOf = (before: HarloweState | null, played: Played): ScriptTurn<HarloweState> => {
    const { state, limit, trace } = played;
    return { state, limit, trace, tell: () => tellTurn(program, before, played) };
  };
  return {
    start(at, seed, dice, usesOldRules) {
      const fresh = { ...freshScript(program, at, seed), usesOldRules };
      return turnOf(null, play(program, fresh, { start: at }, dice));
    },
    step(state, move, dice) {
      if (typeof move === 'number')
        return turnOf(state, play(program, state, { link: move }, dice));
      // A turn cannot be paused, so the one that asked is run again with the answer on its tape.
      if (!state.question) throw new RangeError('The story has not asked anything.');
      const { before, cue, tape } = state.question;
      return turnOf(state, play(program, before, cue, dice, [...tape, move]));
    },
    links: ({ page }) =>
      displayOf(page).actions.map((link) =>
        typeof link === 'string'
          ? plainLink(findPassage(program.names, link) ?? MISSING, link)
          : plainLink(STAY, null),
      ),
    labels: ({ page }) => briefLinesOf(page).labels,
    show: showPage,
    variables: ({ variables }) =>
      Object.entries(variables).map(([name, value]) => [
        name,
        typeof value === 'object' ? textOf(value) : value,
      ]),
    key: (state) => stateKeyOf(program, state),

    shownValue({ variables }, name) {
      // In Harlowe, a variable is 0 until it is set.
      const value = (Object.hasOwn(variables, name) ? variables[name] : undefined) ?? 0;
      return typeof value === 'object' ? entriesOf(value) : value;
    },
    jump: (state, at, dice) => turnOf(state, play(program, state, { start: at }, dice)),
    withVariable: (state, name, value) =>
      typeof state.variables[name] === 'object'
        ? null
        : { ...state, variables: { ...state.variables, [name]: value } },
    ownWords: ownWordsOf,
    trialAnswers: (state) => ({ texts: answersAt(state), doubt: whyAnswersFallShort(state) }),
    exactKey: (state) => exactKeyOf(program, state),
    liveValues: (state) => variablesOf(program, state, program.liveness.live[state.at] ?? 0n),
    size: sizeOfState,
    forSearch: withShortPast,
  };
}

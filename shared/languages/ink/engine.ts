// inkjs's modules import each other in a circle, which loads only if it is entered here.
import 'inkjs/engine/Story';
import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { ListValue, Value } from 'inkjs/engine/Value';
import { plainLink, STAY } from '../../story/story';
import { forEachChange, slot, withSlot } from '../../util/slots';
import type { ScriptEngine } from '../script-engine';
import { InkCode, pathOf } from './code';
import { plainLine, showPage } from './page';
import type { InkProgram } from './program';
import { InkRunner } from './runner';
import { freshState, valueOf, type InkState } from './state';
import { exactKeyOf, StateKeys } from './state-key';

type Plain = string | number | boolean;

/** Keeps the dice that vary the text from rolling the same numbers as those that steer. */
const FLAVOUR_SALT = 0x5bd1e995;

/** About how many small objects take the room of what a turn copies in a state's tables, and of a frame. */
const [PIECES_IN_TABLES, PIECES_IN_FRAME] = [12, 4];

export function engineFor(program: InkProgram): ScriptEngine<InkState> {
  const code = new InkCode(program);
  const keys = new StateKeys(code);
  const runner = new InkRunner(code, (object) => keys.liveness?.steers(object) ?? true);

  /** A list is given as the names of its items, and a divert as it is written. */
  function shownValue({ globals }: InkState, name: string): Plain | string[] {
    const token = slot(globals, code.globals.get(name) ?? code.globals.size) ?? 0;
    if (typeof token === 'object' && '^->' in token) return `-> ${token['^->']}`;
    const value = valueOf(token);
    if (!(value instanceof ListValue)) return value instanceof Value ? (value.value as Plain) : '';
    return value.value?.orderedItems.map(({ Key }) => Key.itemName ?? '') ?? [];
  }

  return {
    start(at, seed, dice) {
      const fresh = freshState(at, (seed ^ FLAVOUR_SALT) >>> 0);
      return runner.begin(at === 0 ? fresh : { ...fresh, isEdited: true }, dice);
    },
    step(state, move, dice) {
      const offer = typeof move === 'number' && state.offers[move];
      if (!offer) throw new RangeError('The story offers no such choice.');
      return runner.choose(state, offer, dice);
    },
    links: ({ offers }) => offers.map(() => plainLink(STAY, null)),
    labels: ({ offers }) => offers.map(({ label }) => plainLine(label).replace(/\s+/g, ' ')),
    show: ({ page }) => showPage(page),
    variables: (state) =>
      [...code.globals.keys()].map((name) => {
        const value = shownValue(state, name);
        return [name, Array.isArray(value) ? value.join(', ') : value];
      }),
    key: (state) => keys.keyOf(state),

    shownValue,
    withVariable(state, name, value) {
      const index = code.globals.get(name);
      const old = index === undefined ? null : slot(state.globals, index);
      const wasFloat = typeof old === 'object' && old !== null && 'float' in old;
      if (index === undefined || (typeof old === 'object' && !wasFloat)) return null;
      const isFloat = typeof value === 'number' && (wasFloat || !Number.isInteger(value));
      const plain = typeof value === 'string' ? `^${value}` : value;
      const token = isFloat ? { float: String(value) } : plain;
      return { ...state, globals: withSlot(state.globals, index, token), isEdited: true };
    },
    linkPlaces: ({ offers }) => offers.map(({ frames }) => frames.at(-1)?.at ?? 0),
    markOf(before, link, after) {
      const point = code.objects[before.offers[link]?.frames.at(-1)?.at ?? 0];
      const others = before.offers.map(({ label }, at) => (at === link ? null : label));
      const [names, changes]: [string[], unknown[]] = [[...code.globals.keys()], []];
      forEachChange(before.globals, after.globals, (at, token) => {
        const change = JSON.stringify(token);
        if (change !== JSON.stringify(slot(before.globals, at))) changes.push([names[at], change]);
      });
      const branch = point instanceof ChoicePoint && point.choiceTarget;
      // A path is only a position, so without these a deleted page's choice would pass for the next one's.
      const next = after.offers.map(({ label }) => label);
      return JSON.stringify([branch && pathOf(branch), others, changes, next]);
    },
    ownWords: ({ page }) =>
      page.flatMap((line) => (typeof line === 'string' ? plainLine(line) : [])).join('\n\n'),
    exactKey: (state) => exactKeyOf(code, state),
    mostExactStates: 200,
    declaresVariables: true,
    liveValues: (state) => keys.liveValues(state),
    size: ({ offers, stack }) =>
      PIECES_IN_TABLES +
      stack.length +
      offers
        .flatMap(({ frames }) => frames)
        .reduce((sum, { temporaries }) => sum + PIECES_IN_FRAME + temporaries.length, 0),
    forSearch: (state) => (state.page.length === 0 ? state : { ...state, page: [] }),
  };
}

import { slot } from '../../util/slots';
import type { LiveValue } from '../script-engine';
import { holdsMarkup, variablesInText } from './analysis/printing';
import { hooksIn, displayOf, isHook } from './page/page';
import type { PageHook, Deferred, ValueBounds, Piece, Program, HarloweState } from './program';
import { undoPointsOf } from './runtime/undo';
import { distinct, identityOf, inOrder, is, isList, textOf, type Value } from './values/values';

// The explorer tells games apart by a key, and searches only one game for each key. The exact key
// holds everything in a game. The state key leaves out what the analyses have shown to be harmless.
// Its promise is that two games with equal keys have equal keys again after any move.

type Bounded = Omit<ValueBounds, 'bit'>;

/** Reduces a value to what the story can learn of it: see `ValueBounds`. */
function clamped(value: Value, { low, high, isSet, isProse }: Bounded): unknown {
  if (typeof value === 'number') return isProse ? 0 : Math.max(low, Math.min(high, value));
  // A colour may come from a variable that the key leaves out, and never changes play.
  if (is('changer', value) || is('colour', value)) return { ...value, colour: undefined };
  if (isSet && is('dataset', value)) return { ...value, items: [...value.items].sort(inOrder) };
  return isSet && isList(value) ? distinct(value).sort(inOrder) : value;
}

const UNBOUNDED = { low: -Infinity, high: Infinity, isSet: false, isProse: false };

function valueOf({ passages }: Program, state: HarloweState, bounds: Bounded): unknown {
  const { at, variables, visits, history, turns } = state;
  const { name, high } = bounds;
  const visitsTo = (passage: number): number =>
    Math.min(slot(visits, passage) ?? 0, high - Number(passage !== at));
  if (name.startsWith('$')) return clamped(variables[name] ?? 0, bounds);
  if (name.startsWith('#')) return visitsTo(Number(name.slice(1)));
  if (name === 'turns') return clamped(turns - state.redirects, bounds);
  if (name === 'visits') return passages.map((_, passage) => visitsTo(passage));
  if (name === 'last') return slot(history, turns - 2);
  return name === 'history' ? Array.from({ length: turns }, (_, turn) => slot(history, turn)) : 0;
}

/** The `live` variables, each with its value reduced to what the story can learn of it. */
export function variablesOf(program: Program, state: HarloweState, live: bigint): LiveValue[] {
  const wanted = program.liveness.variables.filter(({ bit }) => (live & bit) !== 0n);
  return wanted.map((bounds) => {
    const { name } = bounds;
    return { isVariable: name.startsWith('$'), name, value: valueOf(program, state, bounds) };
  });
}

/** What a key keeps of a page. */
interface KeyDetail {
  /** Gives what the key keeps of a piece of text. With `null`, the key keeps no text. */
  readonly words: ((text: string) => string) | null;
  readonly keepsLabel: (label: string) => boolean;
  readonly hasHook: (name: string) => boolean;
  readonly hasTemp: (key: string) => boolean;
}

const EVERY_DETAIL: KeyDetail = {
  words: (text) => text,
  keepsLabel: () => true,
  hasHook: () => true,
  hasTemp: () => true,
};
const NUMBER = /-?\d+(\.\d+)?/g;

const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

function detailAt({ liveness }: Program, at: number): KeyDetail {
  const { textSearched, hooks, variables, canMatchNumbers, hasActiveValues } = liveness;
  const words = (text: string): string => (canMatchNumbers ? text : text.replace(NUMBER, '0'));
  return {
    words: textSearched.has(at) ? words : null,
    // A label that names a variable prints whatever that holds.
    keepsLabel: (label) =>
      holdsMarkup(label) || (hasActiveValues && variablesInText(label).length > 0),
    hasHook: (name) => hooks?.has(name) ?? true,
    hasTemp: (key) => variables.some(({ name }) => name === key.trim()),
  };
}

function keyOfDeferred(deferred: Deferred, { words, keepsLabel }: KeyDetail): unknown {
  const { body, changer, site, isPrinted } = deferred;
  // A label is printed again when its hook is shown or run again.
  const links = changer.links?.map((link) =>
    words || keepsLabel(link.label) ? link : { ...link, label: '' },
  );
  const text = words ? body.filter((node) => typeof node === 'string') : [];
  // The `site` does not identify the body, since several hooks may share the macro there.
  const offsets = body.map((node) => (typeof node === 'object' && 'from' in node ? node.from : 0));
  return [site.passage, isPrinted ? body : offsets, text, { ...changer, links, colour: undefined }];
}

function keyOfPage(page: PageHook, detail: KeyDetail): unknown {
  const { actions } = displayOf(page);
  // If every link just leads to a passage, nothing else on the page can matter.
  if (actions.every((each) => typeof each === 'string')) return actions;
  const { words, hasHook, hasTemp } = detail;
  const parts = (piece: Piece): unknown[] => {
    if (typeof piece === 'string') return words ? [words(piece)] : [];
    if (piece.type === 'settled') return (piece.pieces as Piece[]).flatMap(parts);
    if (piece.type === 'style' && piece.style === 'colour') return [];
    if (!('children' in piece)) return words ? [1] : [];
    const inside = piece.children.flatMap(parts);
    if (!isHook(piece)) return [[piece.to ?? 0, piece.isHidden ?? false, inside]];
    // Every other field of the hook is kept, so that one which is added later cannot be overlooked.
    const { name, deferred, temps = {}, isHidden, awaits } = piece;
    const isSought = name !== undefined && hasHook(name);
    if (awaits === 'show' && !isSought) return [];
    const kept = Object.entries({
      ...piece,
      type: undefined,
      children: undefined,
      name: isSought ? name : undefined,
      isHidden: isHidden || undefined,
      deferred: deferred && (isSought || awaits) ? keyOfDeferred(deferred, detail) : undefined,
      temps: undefined,
    }).filter(([, value]) => value !== undefined);
    const held = [...kept.sort(byName), ...Object.entries(temps).filter(([key]) => hasTemp(key))];
    return held.length === 0 ? inside : [[held, inside]];
  };
  return parts(page);
}

/** A turn that asked a question is run again, so its key is the state before it and its inputs. */
function keyOf(
  state: HarloweState,
  partsOf: (of: HarloweState, isOpening: boolean) => unknown,
  partsOfUndoPoint: (of: HarloweState) => unknown,
): string {
  const { at, question, doubt } = state;
  const { before = state, cue, tape } = question ?? {};
  const typed = [...new Set(before.typed)];
  const parts = partsOf(before, cue !== undefined && 'start' in cue);
  const past = undoPointsOf(before.past).map(({ state: then, rolls }) => [
    then.at,
    rolls,
    partsOfUndoPoint(then),
  ]);
  return JSON.stringify([at, doubt !== null, cue, tape, before.at, typed, parts, past]);
}

export function stateKeyOf(program: Program, state: HarloweState): string {
  const { live, liveIn, variables, hasPrinters } = program.liveness;
  const valuesIn = (of: HarloweState, wanted: bigint): unknown[] =>
    variablesOf(program, of, wanted).map(({ value }) =>
      // The order of a datamap can matter only if macros that it holds are printed.
      typeof value === 'object' && !hasPrinters ? [identityOf(value as Value)] : value,
    );
  // A header may read the last entry of the history whenever a passage is entered again.
  const last = state.past.depth > 0 && variables.find(({ name }) => name === 'last');
  return keyOf(
    state,
    (of, isOpening) => {
      // The story's first turn has yet to run its passage, so it also needs what is live on entry.
      const wanted = (live[of.at] ?? 0n) | (isOpening ? (liveIn[of.at] ?? 0n) : 0n);
      return [valuesIn(of, wanted), keyOfPage(of.page, detailAt(program, of.at))];
    },
    (of) => valuesIn(of, (liveIn[of.at] ?? 0n) | (last ? last.bit : 0n)),
  );
}

export function exactKeyOf(program: Program, state: HarloweState): string {
  const valuesIn = (of: HarloweState): unknown[] => [
    Object.entries(of.variables).sort(byName),
    program.pastNamed.map((name) => valueOf(program, of, { ...UNBOUNDED, name })),
  ];
  return keyOf(state, (of) => [...valuesIn(of), keyOfPage(of.page, EVERY_DETAIL)], valuesIn);
}

const OTHER_ANSWER = 'Robin';

/** What the explorer types at a question: each text that the story compares it with, and one other. */
export function answersAt({ question, variables }: HarloweState): string[] {
  if (!question) return [];
  const { texts, variables: names } = question.answers;
  const compared = [...texts, ...names.map((name) => textOf(variables[name] ?? 0))];
  let other = /\S/.test(question.usual) ? question.usual : OTHER_ANSWER;
  if (!question.answers.areEnough && compared.some((text) => /^-?\d/.test(text))) other = '0';
  while (compared.some((text) => text.toLowerCase() === other.toLowerCase()))
    other += other.at(-1) ?? '';
  return [...new Set([...compared, other])];
}

/** A measure of the memory that a state holds. */
export function sizeOfState({ page, variables, past }: HarloweState): number {
  return hooksIn(page, () => true).reduce(
    (sum, { hook }) => sum + 8 + hook.children.length,
    Object.keys(variables).length * (1 + past.depth),
  );
}

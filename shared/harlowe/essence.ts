import { slot } from '../slots';
import { hashOf } from '../text/hash';
import { boxesIn, displayOf, isBox } from './page';
import type { Deferred, Outline, Piece, Program, ScriptState } from './program';
import { distinct, isList, textOf, type Value } from './values';

// The explorer takes two games with the same essence to be the same game.

function outlined(value: Value, { low, high, isSet, isProse }: Outline): unknown {
  if (typeof value === 'number') return isProse ? 0 : Math.max(low, Math.min(high, value));
  return isSet && isList(value) ? distinct(value) : value;
}

function valueOf(state: ScriptState, outline: Outline, count: number): unknown {
  const { at, variables, visits, history, turns } = state;
  const { name, high } = outline;
  const visitsTo = (passage: number): number =>
    Math.min(slot(visits, passage) ?? 0, high - Number(passage !== at));
  if (name.startsWith('$')) return outlined(variables[name] ?? 0, outline);
  if (name.startsWith('#')) return visitsTo(Number(name.slice(1)));
  if (name === 'turns') return outlined(turns, outline);
  if (name === 'visits') return Array.from({ length: count }, (_, passage) => visitsTo(passage));
  if (name === 'last') return slot(history, turns - 2);
  return name === 'history' ? Array.from({ length: turns }, (_, turn) => slot(history, turn)) : 0;
}

/** The variables that may yet be read, each with all that can be told of it. */
export function variablesOf(
  { essentials, passages }: Program,
  state: ScriptState,
  live: bigint,
): [string, unknown][] {
  return essentials.outlines.flatMap((outline) =>
    (live & outline.bit) === 0n
      ? []
      : [[outline.name, valueOf(state, outline, passages.length)] as [string, unknown]],
  );
}

function essenceOfDeferred({ body, changer, site, isPrinted }: Deferred): unknown {
  const { link, ...rest } = changer;
  return [
    site.passage,
    site.from,
    isPrinted && hashOf(JSON.stringify(body)),
    link?.after,
    link?.passage,
    rest,
  ];
}

function essenceOfPage({ essentials }: Program, { at, page }: ScriptState): unknown {
  const { openings } = displayOf(page);
  // With nothing to set off, a page is only its links.
  if (openings.every((each) => typeof each === 'string')) return openings;
  const isWordy = essentials.wordy.has(at);
  const read = new Set(essentials.outlines.map(({ name }) => ` ${name}`));
  const parts = (piece: Piece): unknown[] => {
    if (typeof piece === 'string') return isWordy ? [piece.replace(/-?[\d.]+/g, '0')] : [];
    if (!('children' in piece)) return [];
    if (!isBox(piece)) return [piece.to ?? 0];
    const { children, name, isHidden, awaits, deferred, cycle, temps = {} } = piece;
    const inside = children.flatMap(parts);
    const known = Object.entries(temps).filter(([temp]) => read.has(temp));
    if (name === undefined && !awaits && !cycle && known.length === 0) return inside;
    return [
      [name, isHidden, awaits, deferred && essenceOfDeferred(deferred), cycle, known, inside],
    ];
  };
  return parts(page);
}

export function essenceOf(program: Program, state: ScriptState): string {
  const { at, question, doubt } = state;
  const { live, liveIn } = program.essentials;
  const values = (of: ScriptState, wanted: bigint): unknown[] =>
    variablesOf(program, of, wanted).map(([, value]) => value);
  if (!question)
    return JSON.stringify([
      at,
      doubt,
      values(state, live[at] ?? 0n),
      essenceOfPage(program, state),
    ]);
  const { before, cue, tape } = question;
  // A click leaves from a finished page, but the opening has yet to run its own.
  const wanted = (live[before.at] ?? 0n) | ('link' in cue ? 0n : (liveIn[before.at] ?? 0n));
  return JSON.stringify([
    at,
    doubt,
    cue,
    tape,
    before.at,
    values(before, wanted),
    essenceOfPage(program, before),
  ]);
}

const OTHER_ANSWER = 'Robin';

/** What the explorer types at a question: each text that the story compares it with, and one other. */
export function answersAt({ question, variables }: ScriptState): string[] {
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
export function sizeOfState({ page, variables }: ScriptState): number {
  return boxesIn(page, () => true).reduce(
    (sum, { box }) => sum + 8 + box.children.length,
    Object.keys(variables).length,
  );
}

import { remembered } from '../../util/text/remembered';
import { forEachChange, NO_SLOTS, slot } from '../../util/slots';
import type { LiveValue } from '../script-engine';
import { TooLarge, type CallContext, type CodeNode, type InkVariable } from './analysis/flow-graph';
import { Liveness, type VariableUse } from './analysis/liveness';
import { Command, type InkCode } from './code';
import type { Frame, InkState, InkOffer, InkToken } from './state';

/** All of a state but its text. The turn is left out of a story that never asks for it. */
export function exactKeyOf(code: InkCode, state: InkState): string {
  const { at, doubt, offers, globals, visits, lastTurns, turn, dealt, stack, seeded } = state;
  const hasClock = code.uses(Command.Turns) || code.uses(Command.TurnsSince);
  const stacks = offers.map(({ frames }) => frames);
  const clock = hasClock && [turn, lastTurns];
  return JSON.stringify([at, doubt, stacks, globals, visits, clock, dealt, stack, seeded]);
}

/** Gives the same answer for whole numbers that the uses of a variable cannot tell apart. */
function classifier(
  { kind }: InkVariable,
  uses: readonly VariableUse[],
): (value: number) => number | string {
  const numbers = (wanted: VariableUse[0]): number[] =>
    uses.flatMap(([how, n]) => (how === wanted ? n : []));
  const has = (how: VariableUse[0]): boolean => numbers(how).length > 0;
  const [cuts, moduli] = [numbers('above'), numbers('modulo')];
  const [low, high] = [Math.min(...cuts), Math.max(...cuts)];
  const rises = has('up') || (kind !== 'global' && kind !== 'temporary');
  if (has('exact') || (rises && has('down'))) return (value) => value;
  if (rises)
    return (value) => (value > high ? `>${moduli.map((n) => value % n).join('.')}` : value);
  if (has('down')) return (value) => (value <= low ? '<' : value);
  return (value) => `#${cuts.filter((cut) => value > cut).length}`;
}

/** A variable that is live, with its slot in a state. */
interface Live extends Pick<InkVariable, 'kind' | 'name'> {
  readonly index: number;
  readonly classify: ReturnType<typeof classifier>;
}

/** A variable that is live somewhere, with its slot and the bit of each use. */
interface Used {
  readonly variable: InkVariable;
  readonly index: number;
  readonly uses: readonly (readonly [place: number, use: VariableUse])[];
}

interface LiveSet {
  /** Counts of visits are looked up, not listed, as those of all the choices that lie ahead are live. */
  readonly countAt: (index: number) => Live | undefined;
  readonly lasting: readonly Live[];
  readonly temporaries: ReadonlyMap<InkVariable | undefined, Live>;
}

/** A choice on offer, with the frames of its call stack that play can come back to. */
interface OfferPlace {
  readonly name: string;
  readonly node: CodeNode;
  readonly frames: readonly (readonly [Frame, CallContext])[];
}

const isPointer = (token: InkToken): token is Extract<InkToken, { ci: number }> =>
  typeof token === 'object' && 'ci' in token;

function valueIn(state: InkState, { kind, index }: Live): unknown {
  if (kind === 'global') return slot(state.globals, index);
  if (kind === 'visits') return slot(state.visits, index) ?? 0;
  if (kind === 'dealt') return slot(state.dealt, index) ?? [];
  if (kind === 'turns since') return state.turn - (slot(state.lastTurns, index) ?? state.turn + 1);
  return kind === 'turns' ? state.turn + 1 : state.seeded;
}

/** The live counts of visits that the story can tell from 0. */
function countsIn({ visits }: InkState, { countAt }: LiveSet): Live[] {
  const counts: Live[] = [];
  forEachChange(NO_SLOTS, visits, (index, times) => {
    const count = countAt(index);
    if (count && count.classify(times) !== count.classify(0)) counts.push(count);
  });
  return counts;
}

/** Tells which games play alike: those with the same choices on offer, and the same live values. */
export class StateKeys {
  private analysed?: Liveness | null;
  private used?: { counts: (Used | undefined)[]; others: Used[] };
  /** For each list of choices that has been met, a short name and the variables that are live. */
  private readonly plans = new Map<string, { id: number; live: LiveSet }>();

  constructor(private readonly code: InkCode) {}

  /** Made when it is first needed, which in play is only for a roll or an `EXTERNAL`. */
  get liveness(): Liveness | null {
    try {
      return this.analysed === undefined
        ? (this.analysed = new Liveness(this.code))
        : this.analysed;
    } catch (error) {
      if (error instanceof TooLarge) return (this.analysed = null);
      throw error;
    }
  }

  keyOf(state: InkState): string {
    const plan = this.planFor(state);
    if (!plan) return exactKeyOf(this.code, state);
    const { id, live, places } = plan;
    const parts = [`${id} ${state.at} ${state.doubt ?? ''} ${JSON.stringify(state.stack)}`];
    live.lasting.forEach((variable, at) => {
      const written = this.write(valueIn(state, variable), variable);
      if (written !== 0) parts.push(`${at}:${written}`);
    });
    for (const count of countsIn(state, live))
      parts.push(`${count.index}=${this.write(valueIn(state, count), count)}`);
    for (const [{ temporaries }, context] of places.flatMap(({ frames }) => frames)) {
      const kept = temporaries.flatMap(([name, token]) => {
        const variable = live.temporaries.get(context.temporaries.get(name));
        return variable || isPointer(token) ? `${name}=${this.write(token, variable)}` : [];
      });
      parts.push(kept.sort().join(' '));
    }
    return parts.join();
  }

  liveValues(state: InkState): LiveValue[] {
    const live = this.planFor(state)?.live;
    return (live ? [...live.lasting, ...countsIn(state, live)] : []).map((variable) => {
      const { name, kind } = variable;
      const value = this.write(valueIn(state, variable), variable);
      return {
        name: kind === 'global' ? name : `${kind} ${name}`,
        isVariable: kind === 'global',
        value,
      };
    });
  }

  private planFor(state: InkState): { id: number; live: LiveSet; places: OfferPlace[] } | null {
    const liveness = state.isEdited ? null : this.liveness;
    if (!liveness) return null;
    const places = state.offers.flatMap((offer) => this.placeOf(liveness, offer) ?? []);
    if (places.length < state.offers.length) return null;
    const name = places.map((place) => place.name).join();
    const { id, live } = this.plans.get(name) ?? {
      id: this.plans.size,
      live: this.liveSetOf(liveness.bitsAt(places.map(({ node }) => node))),
    };
    if (id === this.plans.size) this.plans.set(name, { id, live });
    return { id, live, places };
  }

  /** A hub offers its choices in many mixtures, most of which share one of these. */
  private readonly liveSetOf = remembered((bits: string): LiveSet => {
    const { counts, others } = (this.used ??= this.sortUses());
    const isLive = ([place]: Used['uses'][number]): boolean =>
      place < bits.length && bits[bits.length - 1 - place] === '1';
    const liveOf = ({ variable, index, uses }: Used): Live => {
      const live = uses.filter(isLive).map(([, use]) => use);
      return {
        kind: variable.kind,
        name: variable.name,
        index,
        classify: classifier(variable, live),
      };
    };
    const lasting: Live[] = [];
    const temporaries = new Map<InkVariable, Live>();
    for (const used of others.filter(({ uses }) => uses.some(isLive))) {
      if (used.variable.context) temporaries.set(used.variable, liveOf(used));
      else lasting.push(liveOf(used));
    }
    const liveCountOf = remembered(liveOf);
    const countAt = (index: number): Live | undefined => {
      const used = counts[index];
      return used?.uses.some(isLive) ? liveCountOf(used) : undefined;
    };
    return { lasting, temporaries, countAt };
  });

  private sortUses(): NonNullable<StateKeys['used']> {
    const [counts, others]: [Used[], Used[]] = [[], []];
    for (const [variable, uses] of this.liveness?.uses ?? []) {
      const slots = variable.kind === 'global' ? this.code.globals : this.code.counted;
      const index = slots.get(variable.name);
      if (variable.kind === 'visits' && index !== undefined)
        counts[index] = { variable, index, uses };
      else others.push({ variable, index: index ?? 0, uses });
    }
    return { counts, others };
  }

  private placeOf(liveness: Liveness, offer: InkOffer): OfferPlace | null {
    const frames: [Frame, CallContext][] = [];
    // A `ref` parameter may point into a frame that is never returned to.
    const pointsDown = offer.frames.some(({ temporaries }) =>
      temporaries.some(([, token]) => isPointer(token) && token.ci > 0),
    );
    let context = liveness.top;
    for (const frame of offer.frames) {
      const call = context.calls.get(frame.at);
      const node = call?.skip ?? context.choices.get(frame.at);
      if (!node) break;
      if (!pointsDown && !liveness.mayReturn(node)) frames.length = 0;
      frames.push([frame, context]);
      if (!call)
        return { node, frames, name: frames.map(([{ at }, { id }]) => `${id}.${at}`).join(' ') };
      context = call.callee;
    }
    return null;
  }

  private write(value: unknown, variable?: Live): number | string {
    if (typeof value === 'number') return variable?.classify(value) ?? value;
    if (typeof value === 'boolean') return value ? 't' : 'f';
    const { list } = (value ?? {}) as { list?: Record<string, number> };
    const items = Object.entries(list ?? {});
    // The order of a list's items only breaks ties, unless inkjs's own dice pick from it.
    const isOrderFree = items.length > 1 && !this.code.uses(Command.SeedRandom);
    return JSON.stringify(isOrderFree ? items.sort(([, a], [, b]) => a - b) : value);
  }
}

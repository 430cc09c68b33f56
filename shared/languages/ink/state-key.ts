import { addTo } from '../../util/add-to';
import { slot } from '../../util/slots';
import type { LiveValue } from '../script-engine';
import { TooLarge, type Context, type FlowNode, type Variable } from './analysis/flow-graph';
import { Liveness, type Use } from './analysis/liveness';
import { Command, type InkCode } from './code';
import type { Frame, InkState, Offer, Token } from './state';

/** All of a state but its text. The turn is left out of a story that never asks for it. */
export function exactKeyOf(code: InkCode, state: InkState): string {
  const { at, doubt, offers, globals, visits, lastTurns, turn, dealt, stack, seeded } = state;
  const hasClock = code.uses(Command.Turns) || code.uses(Command.TurnsSince);
  const stacks = offers.map(({ frames }) => frames);
  const clock = hasClock && [turn, lastTurns];
  return JSON.stringify([at, doubt, stacks, globals, visits, clock, dealt, stack, seeded]);
}

/** Gives the same answer for whole numbers that the uses of a variable cannot tell apart. */
function classifier({ kind }: Variable, uses: readonly Use[]): (value: number) => number | string {
  const numbers = (wanted: Use[0]): number[] =>
    uses.flatMap(([how, n]) => (how === wanted ? n : []));
  const has = (how: Use[0]): boolean => numbers(how).length > 0;
  const [cuts, moduli] = [numbers('above'), numbers('modulo')];
  const [low, high] = [Math.min(...cuts), Math.max(...cuts)];
  const rises = has('up') || (kind !== 'global' && kind !== 'temporary');
  if (has('exact') || (rises && has('down'))) return (value) => value;
  if (rises)
    return (value) => (value > high ? `>${moduli.map((n) => value % n).join('.')}` : value);
  if (has('down')) return (value) => (value <= low ? '<' : value);
  return (value) => `#${cuts.filter((cut) => value > cut).length}`;
}

type Classifiers = Map<Variable, ReturnType<typeof classifier>>;

/** A choice on offer, with the frames of its call stack that play can come back to. */
interface Place {
  readonly name: string;
  readonly node: FlowNode;
  readonly frames: readonly (readonly [Frame, Context])[];
}

const isPointer = (token: Token): token is Extract<Token, { ci: number }> =>
  typeof token === 'object' && 'ci' in token;

/** Tells which games play alike: those with the same choices on offer, and the same live values. */
export class StateKeys {
  private analysed?: Liveness | null;
  /** For each list of choices that has been met, a short name and the variables that are live. */
  private readonly plans = new Map<string, { id: number; live: Classifiers }>();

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
    const parts = [
      id,
      state.at,
      state.doubt,
      state.stack.length > 0 ? this.write(state.stack) : '',
    ];
    for (const [variable, classify] of live)
      if (!variable.context) parts.push(this.write(this.valueIn(state, variable), classify));
    for (const [{ temporaries }, context] of places.flatMap(({ frames }) => frames)) {
      const kept = temporaries.flatMap(([name, token]) => {
        const variable = context.temporaries.get(name);
        const classify = variable && live.get(variable);
        return classify || isPointer(token) ? `${name}=${this.write(token, classify)}` : [];
      });
      parts.push(kept.sort().join(' '));
    }
    return parts.join();
  }

  liveValues(state: InkState): LiveValue[] {
    return [...(this.planFor(state)?.live ?? [])].flatMap(([variable, classify]) => {
      const { name, kind, context } = variable;
      const value = this.write(this.valueIn(state, variable), classify);
      return context
        ? []
        : {
            name: kind === 'global' ? name : `${kind} ${name}`,
            isVariable: kind === 'global',
            value,
          };
    });
  }

  private planFor(state: InkState): { id: number; live: Classifiers; places: Place[] } | null {
    const liveness = state.isEdited ? null : this.liveness;
    const places = state.offers.flatMap(
      (offer) => (liveness && this.placeOf(liveness, offer)) ?? [],
    );
    if (!liveness || places.length < state.offers.length) return null;
    const name = places.map((place) => place.name).join();
    let plan = this.plans.get(name);
    if (!plan) {
      const uses = new Map<Variable, Use[]>();
      for (const [variable, use] of liveness.usesAt(places.map(({ node }) => node)))
        addTo(uses, variable, use);
      const live = new Map([...uses].map((each) => [each[0], classifier(...each)]));
      this.plans.set(name, (plan = { id: this.plans.size, live }));
    }
    return { ...plan, places };
  }

  private placeOf(liveness: Liveness, offer: Offer): Place | null {
    const frames: [Frame, Context][] = [];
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

  private valueIn(state: InkState, { kind, name }: Variable): unknown {
    const index = (kind === 'global' ? this.code.globals : this.code.counted).get(name) ?? 0;
    if (kind === 'global') return slot(state.globals, index);
    if (kind === 'visits') return slot(state.visits, index) ?? 0;
    if (kind === 'dealt') return slot(state.dealt, index) ?? [];
    if (kind === 'turns since')
      return state.turn - (slot(state.lastTurns, index) ?? state.turn + 1);
    return kind === 'turns' ? state.turn + 1 : state.seeded;
  }

  private write(value: unknown, classify?: (value: number) => number | string): number | string {
    if (typeof value === 'number') return classify?.(value) ?? value;
    const { list } = (value ?? {}) as { list?: Record<string, number> };
    const items = Object.entries(list ?? {});
    // The order of a list's items only breaks ties, unless inkjs's own dice pick from it.
    const isOrderFree = items.length > 1 && !this.code.uses(Command.SeedRandom);
    return JSON.stringify(isOrderFree ? items.sort(([, a], [, b]) => a - b) : value);
  }
}

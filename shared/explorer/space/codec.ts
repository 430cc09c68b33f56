import { filledSlots, forEachChange, NO_SLOTS, putSlot, withSlot } from '../../util/slots';
import { copyOf, freshState, maxHpOf, monsterAt } from '../../engine/game/state';
import type { GameState, Status } from '../../engine/game/state';
import type { Bounds } from '../analysis/bounds';
import { COST } from '../budget';
import { Floors } from './floors';
import { read, spotOf, write, type BitField, type Gauge, type MarkKind, type Pile } from './layout';
import type { Model } from './model';
import { Numbering } from './numbering';
import { ScriptCodec } from './script-codec';

export const STATUSES: readonly Status[] = ['playing', 'ended', 'dead', 'quit'];
const HEALTH = ['hp', 'wounds', 'potions'] as const;

/** Turns game states into rows of words and back, leaving out all that the model ignores. */
export class StateCodec {
  readonly floors: Floors;
  readonly scripts: ScriptCodec | null;
  private readonly blank: GameState;
  /** Counters can outgrow 32 bits, so a word holds the number of a value. */
  private readonly values: Numbering<number>;

  constructor(private readonly model: Model) {
    this.floors = new Floors(model);
    this.scripts = model.story.script ? new ScriptCodec(model) : null;
    // Where no condition asks, a place counts as visited, which saves the engine from noting it.
    const visited = filledSlots<true>(true, model.relevance.visited);
    const fresh = freshState(model.story, 0);
    this.blank = copyOf({ ...fresh, carried: [], visited, variables: NO_SLOTS });
    this.values = new Numbering<number>(
      0,
      (value) => value,
      () => model.budget.spend(COST.entry),
    );
  }

  boundsOf(gauge: Gauge): Bounds {
    return this.model.isGenerous ? gauge.generous : gauge.exact;
  }

  readGauge(words: Int32Array, gauge: Gauge): number {
    return gauge.most === null ? this.values.get(read(words, gauge)) : read(words, gauge);
  }

  writeGauge(words: Int32Array, gauge: Gauge, value: number): void {
    const { low, high } = this.boundsOf(gauge);
    const kept = Math.max(low, Math.min(high, value));
    write(words, gauge, gauge.most === null ? this.values.numberOf(kept) : kept);
    if (gauge.most !== null) return;
    const { extremes } = this.model.observations;
    const [least, most] = extremes.get(gauge) ?? [0, 0];
    if (kept < least || kept > most)
      extremes.set(gauge, [Math.min(least, kept), Math.max(most, kept)]);
  }

  pack(state: GameState): Int32Array {
    return this.repack(new Int32Array(this.model.layout.width), this.blank, state);
  }

  /** Changes the words of `before` into those of `after`, at a cost that follows the difference. */
  repack(words: Int32Array, before: GameState, after: GameState): Int32Array {
    const { layout, story, relevance } = this.model;
    write(words, layout.at, after.at);
    write(words, layout.status, STATUSES.indexOf(after.status));
    if (layout.previous.mask !== 0) {
      const matters = relevance.contested.has(after.at) || monsterAt(story, after) !== null;
      write(words, layout.previous, matters ? (after.previous ?? -1) + 1 : 0);
    }
    if (this.model.diceMode === 'seeded') write(words, layout.random, after.random);
    if (this.scripts) write(words, layout.script, this.scripts.numberOf(after));
    if (layout.hero) this.packHero(words, after);
    if (before.carried !== after.carried) this.packCarried(words, before.carried, after.carried);

    forEachChange(before.variables, after.variables, (key, value) => {
      const gauge = layout.variables.get(key);
      if (gauge) this.writeGauge(words, gauge, value);
    });
    forEachChange(before.floors, after.floors, (key, lying) => this.floors.pack(words, key, lying));
    forEachChange(before.contents, after.contents, (holder, inside) =>
      this.floors.pack(words, spotOf(story, holder), inside),
    );
    this.packMarks(words, 'visited', before, after);
    this.packMarks(words, 'swept', before, after);
    this.packMarks(words, 'beaten', before, after);
    return words;
  }

  unpack(words: Int32Array): GameState {
    const { layout, budget } = this.model;
    const state = copyOf(this.blank);
    const carried: number[] = [];
    const variables: number[][][] = [];
    const disturbed: Pile[] = [];
    for (let word = 0; word < layout.width; word++) {
      if (words[word] === 0) continue;
      for (const field of layout.byWord[word] ?? []) {
        const value = read(words, field);
        if (value === 0) continue;
        budget.spend(COST.edge);
        if (field.kind === 'pile') disturbed.push(field);
        else if (field.kind === 'variable')
          putSlot(variables, field.key, this.readGauge(words, field));
        else if (field.kind === 'carried') {
          for (let n = this.readGauge(words, field); n > 0; n--) carried.push(field.key);
        } else if (field.kind === 'visited')
          state.visited = withSlot(state.visited, field.key, true);
        else if (field.kind === 'swept') state.swept = withSlot(state.swept, field.key, true);
        else state.beaten = withSlot(state.beaten, field.key, value);
      }
    }
    const previous = read(words, layout.previous) - 1;
    state.at = read(words, layout.at);
    state.previous = previous < 0 ? null : previous;
    state.carried = carried;
    state.variables = variables;
    if (this.scripts) state.script = this.scripts.states[read(words, layout.script)] ?? null;
    state.random = read(words, layout.random) >>> 0;
    [state.floors, state.contents] = this.floors.unpack(words, disturbed);
    return this.withHero(words, state);
  }

  private packMarks(words: Int32Array, kind: MarkKind, from: GameState, to: GameState): void {
    const marks = this.model.layout[kind];
    if (marks.size === 0) return;
    forEachChange<number | true>(from[kind], to[kind], (key, value) => {
      const mark = marks.get(key);
      if (mark) write(words, mark, Number(value));
    });
  }

  private packCarried(words: Int32Array, from: readonly number[], to: readonly number[]): void {
    const counts = new Map(from.map((item) => [item, 0]));
    for (const item of to) counts.set(item, (counts.get(item) ?? 0) + 1);
    for (const [item, count] of counts) {
      const gauge = this.model.layout.carried.get(item);
      if (gauge) this.writeGauge(words, gauge, count);
    }
  }

  private packHero(words: Int32Array, state: GameState): void {
    const { layout, diceMode } = this.model;
    if (!layout.hero) return;
    write(words, layout.hero.level, state.level);
    write(words, layout.hero.boost, this.values.numberOf(Math.min(state.boost, layout.mostBoost)));
    if (diceMode === 'unharmed') return;
    for (const part of HEALTH) write(words, layout.hero[part], this.values.numberOf(state[part]));
  }

  private withHero(words: Int32Array, state: GameState): GameState {
    const { layout, story, diceMode } = this.model;
    const fields = layout.hero;
    if (!fields || !story.hero) return state;
    const value = (field: BitField): number => this.values.get(read(words, field));
    const levelled = { ...state, level: read(words, fields.level), boost: value(fields.boost) };
    if (diceMode === 'unharmed') return { ...levelled, hp: maxHpOf(story.hero, levelled) };
    for (const part of HEALTH) levelled[part] = value(fields[part]);
    return levelled;
  }
}

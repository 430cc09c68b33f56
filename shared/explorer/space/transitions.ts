import { rowOf, type Move } from '../../engine/game/commands';
import { holds } from '../../engine/game/conditions';
import { passTurn } from '../../engine/game/every-turn';
import type { GameState } from '../../engine/game/state';
import { settleInPlace } from '../../engine/game/movement';
import { NONE, vertexOf } from '../../story/story';
import { COST } from '../budget';
import { arrangements } from './arrangements';
import { blockers } from './blockers';
import type { StateCodec } from './codec';
import { Footprint } from './footprint';
import { IntList } from './int-list';
import { read } from './layout';
import { NO_STEP, type Model } from './model';
import { playerMoves } from './player-moves';
import { forEachFall, forEachResult } from './outcomes';
import { RowTable } from './row-table';

/** Moves are asked for in groups: taking one item, putting one down, changing its state, or all the others. */
export const OTHER_MOVES = 0;
export const taking = (item: number): number => 3 * item + 1;
export const dropping = (item: number): number => 3 * item + 2;
export const using = (item: number): number => 3 * item + 3;

export function groupOfMove(move: Move): number {
  const { sort } = rowOf(move);
  if (!('item' in move) || move.item === null || sort === 'action') return OTHER_MOVES;
  return (sort === 'taking' ? taking : sort === 'dropping' ? dropping : using)(move.item);
}

function movesIn({ relevance, layout }: Model, group: number): readonly Move[] | null {
  if (group === OTHER_MOVES) return null;
  const item = Math.floor((group - 1) / 3);
  if (group === using(item)) return relevance.uses.get(item) ?? NONE;
  if (group === taking(item)) {
    // A route keeps the first move to a state, and that must name its source. Which of two holders a
    // plain `take` prefers depends on the order that they lie in, which a packed state does not keep.
    const take = { type: 'take', item } as const;
    if (layout.carried.get(item)?.most === 1) return [take];
    return [...relevance.holdings.holdersOf(item).map((source) => ({ ...take, source })), take];
  }
  const targets = relevance.holdings.targetsOf(item);
  return [
    { type: 'drop', item },
    ...targets.map((target) => ({ type: 'put', item, target }) as const),
  ];
}

/** `words` is good only during the call. */
export type OnTransition = (step: number, words: Int32Array) => void;

/** Remembering pays only at a vertex that is met in several states. */
const VISITS_BEFORE_REMEMBERING = 4;

/**
 * What moves do to packed states. The engine's `step` works out each result once, and it is then
 * reused for every state that agrees on the footprint of those moves.
 */
export class Transitions {
  private readonly visits: Uint8Array;
  private readonly footprints = new Map<number, Footprint>();
  private readonly blocking = new Map<number, readonly number[]>();
  /** Each row is the masked words of a state, then a group. */
  private readonly situations: RowTable;
  /** For each situation, where its results start and end. A result is a step, then words. */
  private readonly spans = new IntList();
  private readonly results = new IntList();
  private readonly situation: Int32Array;
  private readonly next: Int32Array;

  constructor(
    private readonly model: Model,
    private readonly codec: StateCodec,
  ) {
    const { width } = model.layout;
    this.visits = new Uint8Array(model.story.byId.length);
    this.situations = new RowTable(width + 1);
    this.situation = new Int32Array(width + 1);
    this.next = new Int32Array(width);
  }

  footprintAt(at: number, group: number): Footprint {
    const key = group * this.visits.length + at;
    let footprint = this.footprints.get(key);
    if (!footprint) {
      footprint = new Footprint(this.model, at, movesIn(this.model, group));
      this.footprints.set(key, footprint);
    }
    return footprint;
  }

  forEach(words: Int32Array, group: number, visit: OnTransition): void {
    const { next, results, visits } = this;
    const at = read(words, this.model.layout.at);
    // What a passage's macros touch is all in one field, so no two states share a result.
    if ((visits[at] ?? 0) < VISITS_BEFORE_REMEMBERING || this.codec.scripts) {
      visits[at] = (visits[at] ?? 0) + 1;
      this.workOut(words, group, visit);
      return;
    }
    const { mask } = this.footprintAt(at, group);
    const id = this.recall(words, mask, group);
    const end = this.spans.get(2 * id + 1);
    for (let from = this.spans.get(2 * id); from < end; from += next.length + 1) {
      for (let word = 0; word < next.length; word++) {
        const changed = results.get(from + 1 + word);
        next[word] = ((words[word] ?? 0) & ~(mask[word] ?? 0)) | changed;
      }
      visit(results.get(from), next);
    }
  }

  blockersIn(words: Int32Array): readonly number[] {
    const footprint = this.footprintAt(read(words, this.model.layout.at), OTHER_MOVES);
    if (footprint.hindering.size === 0) return NONE;
    const id = this.recall(words, footprint.mask, OTHER_MOVES);
    let items = this.blocking.get(id);
    if (!items) {
      items = blockers(this.model, this.codec, this.codec.unpack(words), footprint);
      this.blocking.set(id, items);
    }
    return items;
  }

  private recall(words: Int32Array, mask: Int32Array, group: number): number {
    const { situation } = this;
    const width = mask.length;
    for (let word = 0; word < width; word++)
      situation[word] = (words[word] ?? 0) & (mask[word] ?? 0);
    situation[width] = group;
    const known = this.situations.find(situation);
    return known >= 0 ? known : this.remember(mask, group);
  }

  private remember(mask: Int32Array, group: number): number {
    const { situation, situations, results } = this;
    const { budget } = this.model;
    const width = mask.length;
    budget.spend(COST.edge + COST.word * width);
    const start = results.length;
    this.workOut(situation.slice(0, width), group, (step, after) => {
      budget.spend(COST.word * width);
      results.push(step);
      for (let word = 0; word < width; word++) results.push((after[word] ?? 0) & (mask[word] ?? 0));
    });
    this.spans.push(start);
    this.spans.push(results.length);
    return situations.add(situation);
  }

  private workOut(words: Int32Array, group: number, visit: OnTransition): void {
    const { model, codec, next } = this;
    const before = codec.unpack(words);
    const report = (step: number, after: GameState): void => {
      next.set(words);
      visit(step, codec.repack(next, before, after));
    };
    if (!model.isGenerous && group === OTHER_MOVES) this.noteOpenRules(before);
    if (!model.isGenerous || model.relevance.floating.size === 0) {
      this.tryMoves(before, group, report);
      return;
    }
    // Most arrangements come to the same thing.
    const seen = new Set<string>();
    const reportNew = (after: GameState): void => {
      next.set(words);
      const key = codec.repack(next, before, after).join();
      if (!seen.has(key)) visit(NO_STEP, next);
      seen.add(key);
    };
    const footprint = this.footprintAt(before.at, group);
    for (const { state, gather } of arrangements(model, before, footprint)) {
      this.tryMoves(state, group, (_step, after) => reportNew(gather(after)));
      // Putting a thing down or picking it up again can set off a forced passage, and takes a turn.
      forEachFall(model, false, (dice) => {
        const context = { story: model.story, dice: dice.roll, events: [] };
        const settled = passTurn(context, settleInPlace(context, state));
        if (settled !== state) reportNew(gather(settled));
      });
    }
  }

  private noteOpenRules(state: GameState): void {
    const { story, relevance, observations } = this.model;
    const { adjacent, actions } = vertexOf(story, state.at);
    for (const rules of [adjacent, actions, story.actions]) {
      for (const rule of rules) {
        if (!rule.condition || observations.openRules.has(rule)) continue;
        if (relevance.counted.has(rule) && holds(story, state, rule.condition))
          observations.openRules.add(rule);
      }
    }
  }

  private tryMoves(
    state: GameState,
    group: number,
    report: (step: number, after: GameState) => void,
  ): void {
    const { model } = this;
    for (const move of movesIn(model, group) ?? playerMoves(model, state)) {
      const { script } = state;
      const tries = [state];
      for (const from of tries) {
        forEachResult(model, from, move, (step, after) => {
          if (script) model.observations.script.noteOrigin(from, step);
          report(model.steps.numberOf(step), after);
          if (!script || after.script?.flavour === script.flavour || tries.length > 1) return;
          for (const flavour of this.codec.scripts?.otherFlavours ?? [])
            tries.push({ ...state, script: { ...script, flavour } });
        });
      }
    }
  }
}

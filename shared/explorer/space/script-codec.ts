import type { GameState } from '../../engine/game/state';
import { engineOf } from '../../languages/languages';
import type { ScriptEngine, ScriptState } from '../../languages/script-engine';
import { COST } from '../budget';
import { SHARE } from '../effort';
import { MergeTester } from './merge-tester';
import type { Model } from './model';

/** These three convert the memory that a kept state takes into entries, which the budget charges for. */
const CHARACTERS_PER_ENTRY = 40;
const PIECES_PER_ENTRY = 6;
const ENTRIES_PER_STATE = 10;
/** Rolls that seem only to vary the text are tried with these seeds too, in case one does matter. */
const OTHER_FLAVOURS = [1, 2, 3];

/**
 * Gives each state of a script a number, which is what a search stores. At first, states that differ in
 * any way get different numbers, so a small story is proved without trusting the language's analysis of
 * its code. Once that has used up its share of the budget, states with the same `key` are merged under
 * one number, and some of those merges are tested.
 */
export class ScriptCodec {
  readonly states: ScriptState[] = [];
  private readonly byExactKey = new Map<string, number>();
  private readonly byStateKey = new Map<string, number>();
  private readonly marks = new WeakSet();
  private readonly engine: ScriptEngine;
  private readonly tester: MergeTester;
  private leftForExact: number;

  constructor(private readonly model: Model) {
    this.engine = engineOf(model.story);
    this.leftForExact = model.budget.total * SHARE.exactScriptStates;
    this.tester = new MergeTester(model);
  }

  /** The extra seeds to try for the text-only dice. There are none once states are being merged. */
  get otherFlavours(): readonly number[] {
    return this.leftForExact > 0 && this.model.diceMode !== 'seeded' ? OTHER_FLAVOURS : [];
  }

  numberOf(state: GameState): number {
    if (!state.script || state.status !== 'playing') return 0;
    const script = this.engine.forSearch?.(state.script, this.marks) ?? state.script;
    const { engine, byExactKey, byStateKey, states } = this;
    const isExact = this.leftForExact > 0;
    const key = (isExact ? engine.exactKey?.(script) : null) ?? engine.key(script);
    const size = key.length / CHARACTERS_PER_ENTRY;
    this.model.budget.spend(COST.step * (1 + size));
    const numbers = isExact ? byExactKey : byStateKey;
    const known = numbers.get(key);
    if (known !== undefined) {
      if (!isExact) this.tester.mayTest({ ...state, script }, states[known] ?? script);
      return known;
    }
    const pieces = (engine.size?.(script) ?? 0) / PIECES_PER_ENTRY;
    const cost = COST.entry * (ENTRIES_PER_STATE + size + pieces);
    this.model.budget.spend(cost);
    numbers.set(key, states.length);
    states.push(script);
    if (isExact) this.leftForExact -= states.length === engine.mostExactStates ? Infinity : cost;
    if (isExact && this.leftForExact <= 0) this.startMerging();
    return states.length - 1;
  }

  /** Whether the games have the same key. They may have it even though their numbers differ. */
  areAlike(...games: GameState[]): boolean {
    const keys = games.map(
      ({ script }) => script && this.engine.key(this.engine.forSearch?.(script) ?? script),
    );
    this.model.budget.spend(COST.step * games.length);
    return new Set(keys).size === 1;
  }

  /** States with the same key play alike, so the first one found stands for all later ones. */
  private startMerging(): void {
    this.byExactKey.clear();
    for (const [number, script] of this.states.entries()) {
      const key = this.engine.key(script);
      if (!this.byStateKey.has(key)) this.byStateKey.set(key, number);
    }
  }
}

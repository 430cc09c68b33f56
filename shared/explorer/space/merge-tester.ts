import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { linksAt } from '../../engine/game/script';
import type { GameState } from '../../engine/game/state';
import { step } from '../../engine/game/step';
import { engineOf } from '../../languages/languages';
import type { ScriptState } from '../../languages/script-engine';
import { COST } from '../budget';
import type { Model } from './model';
import { paidFor, answersToTry } from './script-observations';

/** The length of a test. A value that the key wrongly leaves out may go unread for some turns. */
const MOVES_PER_TEST = 10;
/** Testing starts with an allowance of this many moves, and earns one more for every few merges. */
const MOVES_AT_FIRST = 400;
const MERGES_PER_MOVE = 10;

/**
 * Tests a language's promise that states with equal keys play alike. Two states that are about to be
 * merged are given the same random moves and the same dice, and their keys must stay equal.
 */
export class MergeTester {
  private allowance = MOVES_AT_FIRST;
  private random = 0;

  constructor(private readonly model: Model) {}

  /** Called when `state` is merged into the earlier state `kept`. Tests them if the allowance permits. */
  mayTest(state: GameState, kept: ScriptState): void {
    const { model } = this;
    this.allowance += 1 / MERGES_PER_MOVE;
    if (state.script === kept || this.allowance < MOVES_PER_TEST) return;
    if (this.playAlike(state, kept)) return;
    model.hasUntriedRolls = model.observations.hasFailedMerge = true;
    this.allowance = -Infinity;
  }

  private playAlike(state: GameState, kept: ScriptState): boolean {
    const { story, budget } = this.model;
    const random = this.randomBelow(2 ** 32);
    const seeded = { ...state, random };
    let pair: (GameState | null)[] = [seeded, { ...seeded, script: kept }];
    for (let made = 0; made < MOVES_PER_TEST; made++) {
      const [first] = pair;
      if (first?.status !== 'playing' || !first.script || first.script.doubt) break;
      const answers = first.script.question && answersToTry(story, first.script).texts;
      const move = answers
        ? ({ type: 'reply', text: answers[this.randomBelow(answers.length)] ?? '' } as const)
        : ({ type: 'choose', link: this.randomBelow(linksAt(story, first).length) } as const);
      this.allowance--;
      budget.spend(COST.step * pair.length * 2);
      pair = pair.map((each) => {
        const stepped = each && step(story, each, move, fairDice);
        return !stepped || isRefusal(stepped) ? null : paidFor(stepped, budget).state;
      });
      if (new Set(pair.map((each) => this.keyOf(each))).size > 1) return false;
    }
    return true;
  }

  /** `null` stands for a move that was refused. */
  private keyOf(state: GameState | null): string | number | null {
    if (!state?.script) return null;
    return state.status === 'playing' ? engineOf(this.model.story).key(state.script) : state.at;
  }

  private randomBelow(count: number): number {
    const { roll, random } = fairDice(this.random, [0, count - 1]);
    this.random = random;
    return roll;
  }
}

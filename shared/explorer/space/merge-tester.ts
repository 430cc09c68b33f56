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

/** A value that was wrongly left out may lie unread for some turns, so a test plays on for this many. */
const MOVES_PER_TEST = 10;
/** The first merges are all tested. After that, the tests make one move for this many merges. */
const MOVES_AT_FIRST = 400;
const MERGES_PER_MOVE = 10;

/**
 * Tests the promise that games with equal keys have equal successors. Two that are merged are given
 * the same random moves and the same dice, and must keep their keys equal all the way.
 */
export class MergeTester {
  private movesInHand = MOVES_AT_FIRST;
  private random = 0;

  constructor(private readonly model: Model) {}

  /** `state` is about to be taken for the game that `kept` belongs to. */
  mayTest(state: GameState, kept: ScriptState): void {
    const { model } = this;
    this.movesInHand += 1 / MERGES_PER_MOVE;
    if (state.script === kept || this.movesInHand < MOVES_PER_TEST) return;
    if (this.playAlike(state, kept)) return;
    model.hasUntriedRolls = model.observations.hasFailedMerge = true;
    this.movesInHand = -Infinity;
  }

  private playAlike(state: GameState, kept: ScriptState): boolean {
    const { story, budget } = this.model;
    const random = this.below(2 ** 32);
    let pair: (GameState | null)[] = [state.script, kept].map((script) => ({
      ...state,
      script,
      random,
    }));
    for (let made = 0; made < MOVES_PER_TEST; made++) {
      const [first] = pair;
      if (first?.status !== 'playing' || !first.script || first.script.doubt) break;
      const answers = first.script.question && answersToTry(story, first.script).texts;
      const move = answers
        ? ({ type: 'reply', text: answers[this.below(answers.length)] ?? '' } as const)
        : ({ type: 'choose', link: this.below(linksAt(story, first).length) } as const);
      this.movesInHand--;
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

  private below(count: number): number {
    const { roll, random } = fairDice(this.random, [0, count - 1]);
    this.random = random;
    return roll;
  }
}

import { fairDice } from '../../engine/game/dice';
import { rowOf, type Move } from '../../engine/game/commands';
import { isRefusal } from '../../engine/game/events';
import { maxHpOf, monsterAt, type GameState } from '../../engine/game/state';
import { step } from '../../engine/game/step';
import { isAtEnding } from '../../story/goal';
import { COST } from '../budget';
import type { SearchContext } from '../search/search-context';
import type { Plan } from '../space/model';
import { paidFor } from '../space/script-observations';

/** A fight that lasts longer is taken to be endless, as when a turn rule keeps starting it again. */
const MOST_ROUNDS_PER_HP = 100;

/** A plan tried out on the engine with real dice, which is far cheaper than typing it into a `Session`. */
export class TrialGame {
  readonly moves: Move[] = [];
  last: GameState;
  beforeLast: GameState;
  /** Whether the last move took a link or an action marked `intended`. */
  isIntended = false;

  constructor(
    private readonly context: SearchContext,
    readonly first: GameState,
  ) {
    this.last = this.beforeLast = first;
  }

  /** Makes every move as planned, whatever the dice say. `false` if one is refused. */
  follow(plan: Plan): boolean {
    return plan.every(({ move }) => this.make(move));
  }

  /** Keeps to the plan's route, but fights each monster that it beats for as long as that takes. */
  fightThrough(plan: Plan, feints: readonly number[] = []): boolean {
    let fights = 0;
    return plan.every(({ move, beatsMonster }) => {
      if (beatsMonster) return this.feint(feints[fights++] ?? 0) && this.beatMonster();
      const { writes } = rowOf(move).access(this.context.story, move);
      return writes.some(({ part }) => part === 'health') || this.make(move);
    });
  }

  hasReached(goal: (ending: number) => boolean): boolean {
    return isAtEnding(this.context.story, this.last) && goal(this.last.at);
  }

  /** Strikes once, runs away and comes back, which changes little except the rolls still to come. */
  private feint(times: number): boolean {
    const moves = Array.from({ length: times }, () => ['fight', 'run', 'run'] as const).flat();
    return moves.every((type) => this.make({ type }));
  }

  private beatMonster(): boolean {
    const { story } = this.context;
    const { hero } = story;
    const monster = monsterAt(story, this.last);
    if (!monster || !hero) return false;
    const { level } = this.last;
    for (let left = MOST_ROUNDS_PER_HP * monster.hp; this.last.level === level; left--) {
      if (left === 0) return false;
      const { hp, potions } = this.last;
      const helps = potions > 0 && hero.heal > 0 && hp < maxHpOf(hero, this.last);
      if (!this.make({ type: helps && hp <= monster.damage[1] ? 'drink' : 'fight' })) return false;
    }
    return true;
  }

  private make(move: Move): boolean {
    const { story, budget } = this.context;
    budget.spend(COST.step + COST.glance * this.last.carried.length);
    const stepped = step(story, this.last, move, fairDice);
    if (isRefusal(stepped)) return false;
    this.moves.push(move);
    this.beforeLast = this.last;
    this.last = paidFor(stepped, budget).state;
    this.isIntended = stepped.isIntended ?? false;
    return true;
  }
}

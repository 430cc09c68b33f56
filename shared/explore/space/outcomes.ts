import { rowOf, type Move } from '../../game/commands';
import { fairDice, type Dice } from '../../game/dice';
import { isRefusal } from '../../game/events';
import { FORCED_LOOP } from '../../game/movement';
import { monsterAt, type GameState } from '../../game/state';
import { step, type Step } from '../../game/step';
import { COST } from '../budget';
import { LoadedDice } from './loaded-dice';
import type { Model, PlanStep } from './model';

export type OnResult = (step: PlanStep, after: GameState) => void;

/** The engine goes round a forced loop that keeps counting a thousand times before it gives up. */
const FORCED_LOOP_STEPS = 500;

function stepOnce(model: Model, state: GameState, move: Move, dice: Dice): Step | null {
  const { story, budget, layout, relevance } = model;
  budget.spend(COST.step + COST.glance * (state.carried.length + layout.width / 8));
  const stepped = step(story, state, move, dice);
  if (!isRefusal(stepped)) {
    if (stepped.events.length > 2) budget.spend((COST.step * stepped.events.length) / 4);
    return stepped;
  }
  if (stepped === FORCED_LOOP && relevance.hasForcedCounting) {
    budget.spend(COST.step * FORCED_LOOP_STEPS);
  }
  return null;
}

/** Whether the move is a round of a fight, which may beat the monster here. */
export function isRound({ story }: Pick<Model, 'story'>, move: Move): boolean {
  return rowOf(move)
    .access(story, move)
    .writes.some(({ part }) => part === 'beaten');
}

/** Asks the engine for each way that a move can turn out under the model's dice. */
export function forEachResult(model: Model, state: GameState, move: Move, visit: OnResult): void {
  const { story, fights, relevance, budget } = model;
  if (fights === 'seeded' || !relevance.hasDice) {
    const stepped = stepOnce(model, state, move, fairDice);
    if (stepped) visit({ move }, stepped.state);
    return;
  }
  // An unharmed hero's first blow is the last.
  const foe = fights === 'unharmed' ? monsterAt(story, state) : null;
  const isWalkover = foe !== null && isRound(model, move);
  const before = isWalkover ? { ...state, wounds: foe.hp - 1 } : state;
  const dice = new LoadedDice(fights !== 'any');
  do {
    const after = stepOnce(model, before, move, dice.roll)?.state;
    const { rolls } = dice;
    if (rolls.length > 0) budget.spend(COST.step);
    const beatsMonster = after?.beaten !== state.beaten;
    if (!after || (isWalkover && !beatsMonster)) continue;
    visit(
      rolls.length === 0 ? { move } : { move, rolls: isWalkover ? [] : rolls, beatsMonster },
      after,
    );
  } while (dice.next());
}

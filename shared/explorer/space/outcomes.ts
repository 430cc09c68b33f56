import type { Move } from '../../engine/game/commands';
import { fairDice, type Dice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { isRound } from '../../engine/game/move-access';
import { TOO_MANY_RETURNS } from '../../engine/game/movement';
import { monsterAt, type GameState } from '../../engine/game/state';
import { step, type Step } from '../../engine/game/step';
import { COST } from '../budget';
import { LoadedDice } from './loaded-dice';
import type { Model, PlanStep } from './model';

export type OnResult = (step: PlanStep, after: GameState) => void;

/** The engine goes round a forced loop that keeps counting a thousand times before it gives up. */
const FORCED_LOOP_STEPS = 500;

/** A proof leaves out the games that may go otherwise in Harlowe. A real game, and its hints, go on. */
export function canFollow(model: Model, stepped: Step): boolean {
  // This game is true, but the same click at another moment might have led to a different one.
  if (stepped.events.some((event) => event.type === 'ran' && event.trace.doubt))
    model.hasUntriedRolls = true;
  const isSure = !stepped.state.script || model.observations.script.note(stepped, model.budget);
  if (isSure || model.diceMode === 'seeded') return true;
  model.hasUntriedRolls = true;
  return false;
}

function stepOnce(model: Model, state: GameState, move: Move, dice: Dice): Step | null {
  const { story, budget, layout } = model;
  budget.spend(COST.step + COST.glance * (state.carried.length + layout.width / 8));
  const stepped = step(story, state, move, dice);
  if (stepped === TOO_MANY_RETURNS || (!isRefusal(stepped) && stepped.isCutShort)) {
    budget.spend(COST.step * FORCED_LOOP_STEPS);
    if (!model.isGenerous) model.observations.cutShortAt.add(state.at);
  }
  if (isRefusal(stepped) || !canFollow(model, stepped)) return null;
  if (stepped.events.length > 2) budget.spend((COST.step * stepped.events.length) / 4);
  return stepped;
}

/** Does some work once for each way that its dice can fall. */
export function forEachFall(
  model: Model,
  isLucky: boolean,
  work: (dice: LoadedDice) => void,
): void {
  const { layout, budget } = model;
  const dice = new LoadedDice(isLucky, (key) => key >= 0 && !layout.variables.has(key));
  do {
    if (dice.isSampling) model.hasUntriedRolls = model.observations.hasUntriedRolls = true;
    work(dice);
    budget.spend(COST.step * Math.ceil(dice.rolls.length / 2));
  } while (dice.next());
}

/** Asks the engine for each way that a move can turn out under the model's dice. */
export function forEachResult(model: Model, state: GameState, move: Move, visit: OnResult): void {
  const { story, diceMode, relevance } = model;
  if (diceMode === 'seeded' || !relevance.hasDice) {
    const stepped = stepOnce(model, state, move, fairDice);
    if (stepped) visit({ move, isIntended: stepped.isIntended }, stepped.state);
    return;
  }
  // An unharmed hero's first blow is the last.
  const foe = diceMode === 'unharmed' ? monsterAt(story, state) : null;
  const isWalkover = foe !== null && isRound(story, move);
  const before = isWalkover ? { ...state, wounds: foe.hp - 1 } : state;
  forEachFall(model, diceMode !== 'any', (dice) => {
    const stepped = stepOnce(model, before, move, dice.roll);
    if (!stepped) return;
    const { state: after, isIntended } = stepped;
    const beatsMonster = after.beaten !== state.beaten;
    if (isWalkover && !beatsMonster) return;
    const rolls = isWalkover ? [] : dice.rolls;
    const made = { move, isIntended };
    visit(dice.rolls.length === 0 ? made : { ...made, rolls, beatsMonster }, after);
  });
}

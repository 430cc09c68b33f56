import { fairDice, type Dice } from '../../game/dice';
import { isRefusal, type Move } from '../../game/moves';
import { damageOf, monsterAt, type GameState } from '../../game/state';
import { step, type Step } from '../../game/step';
import { COST } from '../budget';
import type { Model } from './model';
import type { PlanStep, Roll } from './steps';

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
  if (stepped.reason === 'forced-loop' && relevance.hasForcedCounting) {
    budget.spend(COST.step * FORCED_LOOP_STEPS);
  }
  return null;
}

function forEachRound(model: Model, state: GameState, move: Move, visit: OnResult): void {
  const { story, fights } = model;
  const monster = monsterAt(story, state);
  if (!monster || !story.hero) return;
  const before = fights === 'unharmed' ? { ...state, wounds: monster.hp - 1 } : state;
  const [weakest, strongest] = damageOf(story.hero, state);
  const [mildest, worst] = monster.damage;

  for (let blow = strongest; blow >= (fights === 'any' ? weakest : strongest); blow--) {
    for (let reply = mildest; reply <= (fights === 'any' ? worst : mildest); reply++) {
      const rolls: Roll[] = [];
      const loaded: Dice = (random, range) => {
        const roll = rolls.length === 0 ? blow : reply;
        rolls.push({ range, roll });
        return { roll, random };
      };
      model.budget.spend(COST.step);
      const stepped = stepOnce(model, before, move, loaded);
      const beatsMonster = rolls.length === 1;
      if (fights === 'unharmed') {
        if (stepped && beatsMonster) visit({ move, rolls: [], beatsMonster }, stepped.state);
      } else if (stepped) visit({ move, rolls, beatsMonster }, stepped.state);
      if (beatsMonster) break;
    }
  }
}

/** Asks the engine for each way that a move can turn out under the model's dice. */
export function forEachResult(model: Model, state: GameState, move: Move, visit: OnResult): void {
  if (move.type === 'fight' && model.fights !== 'seeded') forEachRound(model, state, move, visit);
  else {
    const stepped = stepOnce(model, state, move, fairDice);
    if (stepped) visit({ move }, stepped.state);
  }
}

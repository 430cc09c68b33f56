import { COMPARE, HERO_HP, HERO_LEVEL, type Condition } from '../story/rules';
import type { Story } from '../story/story';
import { slot } from './slots';
import { isCarried, isDirty, monsterAt, type GameState } from './state';

export function valueOf(state: GameState, variable: number): number {
  if (variable === HERO_LEVEL) return state.level;
  if (variable === HERO_HP) return state.hp;
  return slot(state.variables, variable) ?? 0;
}

export function holds(story: Story, state: GameState, condition: Condition | null): boolean {
  if (condition === null) return true;
  switch (condition.type) {
    case 'and':
      return condition.parts.every((part) => holds(story, state, part));
    case 'or':
      return condition.parts.some((part) => holds(story, state, part));
    case 'not':
      return !holds(story, state, condition.part);
    case 'has':
      return isCarried(story, state, condition.item);
    case 'clean':
      return !isDirty(story, state, condition.vertex);
    case 'visited':
      return slot(state.visited, condition.vertex) !== null;
    case 'defeated':
      return monsterAt(story, state, condition.vertex) === null;
    case 'compare':
      return COMPARE[condition.operator](valueOf(state, condition.variable), condition.amount);
  }
}

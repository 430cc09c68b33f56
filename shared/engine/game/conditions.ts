import { HERO_HP, HERO_LEVEL, HERO_POTIONS, type Fact } from '../../story/rules/access';
import { evaluate } from '../../story/rules/meaning';
import type { Facts } from '../../story/rules/operators';
import type { Condition } from '../../story/rules/syntax-tree';
import { NONE, vertexOf, type Story } from '../../story/story';
import { slot } from '../../util/slots';
import { damageOf, isCarried, isDirty, itemsAt, monsterAt, type GameState } from './state';

export function valueOf({ hero }: Story, state: GameState, variable: number): number {
  if (variable >= 0 || !hero) return slot(state.variables, variable) ?? 0;
  if (variable === HERO_LEVEL) return state.level;
  if (variable === HERO_HP) return state.hp;
  return variable === HERO_POTIONS ? state.potions : damageOf(hero, state)[1];
}

/** Lets a story's conditions read a game's state. */
export class GameFacts implements Facts {
  constructor(
    protected readonly story: Story,
    public state: GameState,
  ) {}

  get(fact: Fact, key: number, vertex?: number): number {
    const { story, state } = this;
    switch (fact) {
      case 'variable':
        return valueOf(story, state, key);
      case 'carried':
        return Number(isCarried(story, state, key));
      case 'lying':
        return Number(itemsAt(story, state, vertex).includes(key));
      case 'at':
        return Number(state.at === key);
      case 'swept':
        return Number(!isDirty(story, state, key));
      case 'visited':
        return Number(slot(state.visited, key) !== null);
      case 'beaten':
        return Number(monsterAt(story, state, key) === null);
    }
  }
}

export function holds(story: Story, state: GameState, condition: Condition | null): boolean {
  return condition === null || evaluate(condition, new GameFacts(story, state));
}

export function isDark(story: Story, state: GameState): boolean {
  const { dark } = vertexOf(story, state.at);
  return dark !== null && holds(story, state, dark);
}

/** What lies here and can be seen, scenery included. */
export function lyingInReach(story: Story, state: GameState): readonly number[] {
  return isDark(story, state) ? NONE : itemsAt(story, state);
}

export function isAtHand(story: Story, state: GameState, item: number): boolean {
  return isCarried(story, state, item) || lyingInReach(story, state).includes(item);
}

import { HERO_HP, HERO_LEVEL, HERO_POTIONS, type Fact } from '../../story/rules/access';
import { evaluate } from '../../story/rules/meaning';
import type { Facts } from '../../story/rules/operators';
import type { Condition } from '../../story/rules/syntax-tree';
import { NONE, vertexOf, type Story } from '../../story/story';
import { slot } from '../../util/slots';
import { contentsInReach, contentsOf, heldItems } from './state';
import { damageOf, isCarried, isDirty, itemsInView, monsterAt, type GameState } from './state';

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

  get(fact: Fact, key: number, where?: number): number {
    const { story, state } = this;
    switch (fact) {
      case 'variable':
        return valueOf(story, state, key);
      case 'carried':
        return Number(isCarried(story, state, key));
      case 'lying':
        return Number(itemsInView(story, state, where).includes(key));
      case 'inside':
        return Number(where !== undefined && contentsOf(story, state, where).includes(key));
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

/** The facts of a state that is asked many questions and never changes. It lists what is held only once. */
export class FixedFacts extends GameFacts {
  declare readonly state: GameState;
  private held: ReadonlySet<number> | undefined;

  override get(fact: Fact, key: number, where?: number): number {
    if (fact !== 'carried' || key === this.story.potion) return super.get(fact, key, where);
    return Number((this.held ??= new Set(heldItems(this.story, this.state))).has(key));
  }
}

export function holds(story: Story, state: GameState, condition: Condition | null): boolean {
  return condition === null || evaluate(condition, new GameFacts(story, state));
}

export function isDark(story: Story, state: GameState): boolean {
  const { dark } = vertexOf(story, state.at);
  return dark !== null && holds(story, state, dark);
}

/** What is here, and can be seen and touched, scenery included. Doors can be found in the dark. */
export function lyingInReach(story: Story, state: GameState): readonly number[] {
  return isDark(story, state)
    ? (vertexOf(story, state.at).doors ?? NONE)
    : itemsInView(story, state);
}

export function isAtHand(story: Story, state: GameState, item: number): boolean {
  return isCarried(story, state, item) || lyingInReach(story, state).includes(item);
}

/** Whether such an item is in reach anywhere but in hand: here, or inside something carried. */
export function isTakeable(story: Story, state: GameState, item: number): boolean {
  if (lyingInReach(story, state).includes(item)) return true;
  const holdsIt = (held: number): boolean => contentsInReach(story, state, held).includes(item);
  return story.holders.length > 0 && heldItems(story, state).some(holdsIt);
}

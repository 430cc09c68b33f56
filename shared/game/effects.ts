import { HERE, type Range } from '../rules/access';
import { operatorOf, type Changes } from '../rules/operators';
import type { Effect } from '../rules/syntax-tree';
import { NONE } from '../story/story';
import { GameFacts } from './conditions';
import type { StepContext } from './events';
import { addCarried, putAt, removeCarried, removeFromFloor } from './items';
import { slot, withSlot } from './slots';
import { copyOf, isCarried, itemsAt, type GameState } from './state';

/** A game as its effects change it. */
class GameChanges extends GameFacts implements Changes {
  constructor(
    private readonly context: StepContext,
    state: GameState,
    private readonly handled: readonly (number | null)[],
  ) {
    super(context.story, state);
  }

  set(variable: number, value: number): void {
    if (slot(this.state.variables, variable) === value) return;
    const changed = copyOf(this.state);
    changed.variables = withSlot(changed.variables, variable, value);
    this.state = changed;
  }

  give(item: number): void {
    this.context.events.push({ type: 'gained', item });
    this.state = addCarried(this.story, this.state, item);
  }

  remove(item: number): void {
    const { story, state } = this;
    if (isCarried(story, state, item)) {
      this.context.events.push({ type: 'lost', item });
      this.state = removeCarried(story, state, item);
    } else if (this.handled.includes(item) && itemsAt(story, state).includes(item)) {
      this.state = removeFromFloor(story, state, item);
    }
  }

  put(item: number, vertex: number): void {
    this.state = putAt(this.story, this.state, item, vertex === HERE ? this.state.at : vertex);
  }

  roll(range: Range): number {
    const { roll, random } = this.context.dice(this.state.random, range);
    this.state = { ...this.state, random };
    return roll;
  }
}

/** `handled` are an action's own things, which `remove` reaches even on the floor. */
export function applyEffects(
  context: StepContext,
  state: GameState,
  effects: readonly Effect[],
  handled: readonly (number | null)[] = NONE,
): GameState {
  if (effects.length === 0) return state;
  const game = new GameChanges(context, state, handled);
  for (const effect of effects) operatorOf(effect).run(effect, game);
  return game.state;
}

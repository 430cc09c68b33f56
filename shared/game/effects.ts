import type { Range } from '../rules/access';
import { operatorOf, type Changes } from '../rules/operators';
import type { Effect } from '../rules/syntax-tree';
import { vertexOf, type Action, type Story } from '../story/story';
import { GameFacts, holds } from './conditions';
import type { Ruling, StepContext } from './events';
import { addCarried, removeCarried, removeFromFloor } from './items';
import { slot, withSlot } from './slots';
import { copyOf, isAtHand, isCarried, itemsAt, type GameState } from './state';

/** A game as its effects change it. */
class GameChanges extends GameFacts implements Changes {
  constructor(
    private readonly context: StepContext,
    state: GameState,
    private readonly handled: number | null,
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
    } else if (item === this.handled && itemsAt(story, state).includes(item)) {
      this.state = removeFromFloor(story, state, item);
    }
  }

  roll(range: Range): number {
    const { roll, random } = this.context.dice(this.state.random, range);
    this.state = { ...this.state, random };
    return roll;
  }
}

/** `handled` is an action's own item, which `remove` reaches even on the floor. */
export function applyEffects(
  context: StepContext,
  state: GameState,
  effects: readonly Effect[],
  handled: number | null = null,
): GameState {
  if (effects.length === 0) return state;
  const game = new GameChanges(context, state, handled);
  for (const effect of effects) operatorOf(effect).run(effect, game);
  return game.state;
}

/** The actions for a verb here, the vertex's own before those that work anywhere. */
export function actionsFor(story: Story, state: GameState, verb: string): Action[] {
  if (!story.uses.actionVerbs.has(verb)) return [];
  const all = [...vertexOf(story, state.at).actions, ...story.actions];
  return all.filter((action) => action.verb === verb);
}

export function isPossible(story: Story, state: GameState, action: Action): boolean {
  if (action.item !== null && !isAtHand(story, state, action.item)) return false;
  return holds(story, state, action.condition);
}

export function act(
  context: StepContext,
  state: GameState,
  { verb, item }: Pick<Action, 'verb' | 'item'>,
): Ruling {
  const { story, events } = context;
  const action = actionsFor(story, state, verb).find(
    (candidate) => candidate.item === item && isPossible(story, state, candidate),
  );
  if (!action) return { reason: 'Nothing happens.' };
  events.push({ type: 'said', text: action.say });
  return applyEffects(context, state, action.effects, item);
}

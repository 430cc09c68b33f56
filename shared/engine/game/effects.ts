import { HERE, HERO_HP, HERO_POTIONS, type Range } from '../../story/rules/access';
import { within } from '../../story/rules/expression';
import { operatorOf, type Changes } from '../../story/rules/operators';
import type { Conditional, Effect } from '../../story/rules/syntax-tree';
import { NONE, type Hero } from '../../story/story';
import { GameFacts, holds } from './conditions';
import type { StepContext } from './events';
import {
  addCarried,
  fetchItem,
  putAt,
  putInside,
  withoutCarried,
  withoutLoose,
} from './whereabouts';
import { withoutStowed } from './whereabouts';
import { slot, withSlot } from '../../util/slots';
import { copyOf, damageOf, maxHpOf, type GameState } from './state';

/** The limits on the hero's damage and potions, far above what any story needs. */
const HERO_BOUNDS: Range = [0, 1e9];

function withHeroSet(hero: Hero, state: GameState, variable: number, value: number): GameState {
  if (variable === HERO_HP) {
    // Health that has reached 0 stays there, so a later effect cannot revive the hero.
    return { ...state, hp: state.hp && within(value, [0, maxHpOf(hero, state)]) };
  }
  const wanted = within(value, HERO_BOUNDS);
  if (variable === HERO_POTIONS) return { ...state, potions: wanted };
  return { ...state, boost: state.boost + wanted - damageOf(hero, state)[1] };
}

/** Lets a story's effects change a game. Each change replaces `state` with a new one. */
class GameChanges extends GameFacts implements Changes {
  constructor(
    private readonly context: StepContext,
    state: GameState,
    private readonly handled: readonly (number | null)[],
  ) {
    super(context.story, state);
  }

  set(variable: number, wanted: number): void {
    const { hero, counters } = this.story;
    if (variable < 0 && hero) {
      const before = this.state;
      this.state = withHeroSet(hero, before, variable, wanted);
      this.context.events.push({ type: 'affected', before, state: this.state });
      return;
    }
    const value = within(wanted, counters[variable]?.bounds);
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
    const lighter = withoutCarried(story, state, item);
    if (lighter) this.context.events.push({ type: 'lost', item });
    this.state =
      lighter ??
      (this.handled.includes(item) ? withoutLoose(story, state, item) : null) ??
      withoutStowed(story, state, item, story.holders) ??
      state;
  }

  fetch(item: number): void {
    if (this.state.carried.includes(item)) return;
    this.context.events.push({ type: 'gained', item });
    this.state = fetchItem(this.story, this.state, item);
  }

  stow(item: number, holder: number): void {
    this.state = putInside(this.story, this.state, item, holder);
  }

  runIf({ condition, say, effects }: Conditional): void {
    if (!holds(this.story, this.state, condition)) return;
    const { events } = this.context;
    const { length } = events;
    for (const effect of effects) operatorOf(effect).run(effect, this);
    if (say) events.splice(length, 0, { type: 'said', text: say, state: this.state });
  }

  put(item: number, vertex: number): void {
    this.state = putAt(this.story, this.state, item, vertex === HERE ? this.state.at : vertex);
  }

  roll(range: Range, variable: number): number {
    const { roll, random } = this.context.dice(this.state.random, range, undefined, variable);
    this.state = { ...this.state, random };
    return roll;
  }
}

/** Runs effects. `handled` are an action's item and target, which `remove` takes even from the floor. */
export function applyEffects(
  context: StepContext,
  state: GameState,
  effects: readonly Effect[],
  handled: readonly (number | null)[] = NONE,
): GameState {
  if (effects.length === 0) return state;
  const game = new GameChanges(context, state, handled);
  for (const effect of effects) operatorOf(effect).run(effect, game);
  if (game.state.hp > 0 || state.hp === 0) return game.state;
  context.events.push({ type: 'died' });
  return { ...game.state, status: 'dead' };
}

/** Says a rule's text ahead of its effects' events, but with each `{counter}` as the effects leave it. */
export function sayAndApply(
  context: StepContext,
  before: GameState,
  text: string | undefined,
  effects: readonly Effect[],
  handled?: readonly (number | null)[],
): GameState {
  const { length } = context.events;
  const state = applyEffects(context, before, effects, handled);
  // An empty text is told as "Done.", which is not needed once a conditional entry has spoken.
  const isTold = text === '' && context.events.slice(length).some(({ type }) => type === 'said');
  if (text !== undefined && !isTold)
    context.events.splice(length, 0, { type: 'said', text, state });
  return state;
}

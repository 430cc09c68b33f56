import { freshState } from '../../engine/game/state';
import { begin } from '../../engine/game/step';
import type { Story } from '../../story/story';
import { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { ruleIndexOf, type RuleIndex } from '../analysis/rule-index';
import { StateLayout } from '../space/layout';
import {
  newSteps,
  NO_STEP,
  OPENING,
  Observations,
  type DiceMode,
  type Plan,
  type Steps,
} from '../space/model';
import { canFollow, forEachFall } from '../space/outcomes';
import { Space } from '../space/space';
import { GoalMemory, type Goal } from './goal-memory';
import type { Root } from './breadth-first-search';

const MOST_FIELDS_OF_A_SMALL_STORY = 48;

/** What is worked out from a story once, before any search. */
export interface StoryAnalysis {
  readonly story: Story;
  readonly relevance: Relevance;
  readonly layout: StateLayout;
}

export function analyseStory(story: Story): StoryAnalysis {
  const relevance = new Relevance(story);
  return { story, relevance, layout: new StateLayout(story, relevance) };
}

export function anyEndingOf(endings: Iterable<number>): Goal {
  const wanted = new Set(endings);
  return (ending) => wanted.has(ending);
}

function cached<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/** The spaces and solvers of one story, made as they are needed and paid for from one budget. */
export class SearchContext implements StoryAnalysis {
  readonly story: Story;
  readonly relevance: Relevance;
  readonly layout: StateLayout;
  readonly steps: Steps;
  readonly observations = new Observations();
  /** The simplest dice that can reach whatever any dice can. */
  readonly exactDice: DiceMode;
  /** The simplest fights that allow at least all that real ones do. */
  readonly optimisticDice: DiceMode;
  private readonly spaces = new Map<DiceMode, Space>();
  private readonly solvers = new Map<Goal, Map<Space, GoalMemory>>();
  private readonly starts = new Map<Space, readonly Root[]>();
  private generous: Space | undefined;
  private allWays: RuleIndex | undefined;
  private firstHorizon: RelaxedReachability | undefined;

  constructor(
    { story, relevance, layout }: StoryAnalysis,
    readonly budget: Budget,
  ) {
    this.story = story;
    this.relevance = relevance;
    this.layout = layout;
    this.steps = newSteps(budget);
    this.optimisticDice = relevance.readsHealth ? 'any' : 'unharmed';
    this.exactDice = relevance.hasFights && !relevance.readsHealth ? 'lucky' : this.optimisticDice;
  }

  /** The model in which a real game is followed, with its own dice and whatever it does not run. */
  get realDice(): DiceMode {
    return this.relevance.hasDice || this.story.script ? 'seeded' : this.exactDice;
  }

  /** Whether a state holds more than the player's place. If not, a plain search is the quickest. */
  get hasPuzzles(): boolean {
    return this.layout.byWord.some(({ length }) => length > 0);
  }

  /** Whether it has so many flags, counters and items that to meet every state is a long shot. */
  get isLarge(): boolean {
    return this.layout.byWord.flat().length > MOST_FIELDS_OF_A_SMALL_STORY;
  }

  get index(): RuleIndex {
    if (this.allWays) return this.allWays;
    const rules = this.story.byId.reduce((sum, { adjacent }) => sum + 1 + adjacent.length, 0);
    this.budget.spend(COST.entry * rules);
    return (this.allWays = ruleIndexOf(this.story));
  }

  /** The horizon of a game that has not begun, with any dice. */
  get reachableAtStart(): RelaxedReachability {
    const state = freshState(this.story, 0);
    return (this.firstHorizon ??= new RelaxedReachability(this.index, this.budget, state, {
      isOpening: true,
    }));
  }

  space(fights: DiceMode): Space {
    return cached(this.spaces, fights, () => this.newSpace(fights, false));
  }

  /** The states that a game can begin in, by every way that the dice can fall before the first move. */
  startsOf(space: Space): readonly Root[] {
    const seeds = [0, ...(space.codec.scripts?.otherFlavours ?? [])];
    return cached(this.starts, space, () => seeds.flatMap((seed) => this.startsFrom(seed, space)));
  }

  private startsFrom(seed: number, space: Space): Root[] {
    const roots: Root[] = [];
    forEachFall(space.model, false, (dice) => {
      const begun = begin(this.story, seed, dice.roll);
      if (!canFollow(space.model, begun)) return;
      const { state, events, isCutShort } = begun;
      if (isCutShort) this.observations.cutShortAt.add(state.at);
      const { rolls } = dice;
      if (rolls.length > 0) this.budget.spend(COST.step * events.length);
      const step = rolls.length > 0 ? this.steps.numberOf({ move: OPENING, rolls }) : NO_STEP;
      roots.push([step, space.idOf(state)]);
    });
    return roots;
  }

  /** A smaller space that allows all that this one does, if there is one. */
  overApproximationOf(space: Space): Space | null {
    const { relevance, layout, optimisticDice: hopeful } = this;
    const { fights, isGenerous } = space.model;
    if (isGenerous || (fights === 'unharmed' && relevance.readsHealth)) return null;
    const gauges = [...layout.variables.values(), ...layout.carried.values()];
    const isCutOff = gauges.some(({ exact, generous }) => exact.high !== generous.high);
    if (relevance.hindering.size > 0 || isCutOff) {
      return (this.generous ??= this.newSpace(hopeful, true));
    }
    return fights === hopeful ? null : this.space(hopeful);
  }

  memoryOf(space: Space, aim: Goal): GoalMemory {
    const solvers = cached(this.solvers, aim, () => new Map<Space, GoalMemory>());
    return cached(solvers, space, () => {
      // A hero who is never harmed cannot show that there is no way to die.
      const seeksDeath = aim(-1) && this.exactDice !== this.optimisticDice;
      const bound = seeksDeath ? null : this.overApproximationOf(space);
      return new GoalMemory(this, space, aim, bound && this.memoryOf(bound, aim));
    });
  }

  /** Frees the solvers of an aim that is done with. */
  forget(aim: Goal): void {
    this.solvers.delete(aim);
  }

  planOf(steps: readonly number[]): Plan {
    return steps.map((step) => this.steps.get(step));
  }

  private newSpace(fights: DiceMode, isGenerous: boolean): Space {
    const { story, relevance, layout, steps, budget, observations } = this;
    return new Space({
      story,
      relevance,
      layout,
      steps,
      budget,
      observations,
      fights,
      isGenerous,
      hasUntriedRolls: false,
    });
  }
}

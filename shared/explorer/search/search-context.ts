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
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** What all the searches of one story share. Each part is made when first needed, and paid for from one budget. */
export class SearchContext implements StoryAnalysis {
  readonly story: Story;
  readonly relevance: Relevance;
  readonly layout: StateLayout;
  readonly steps: Steps;
  readonly observations = new Observations();
  /** The cheapest dice mode that reaches exactly what the luckiest real game could. */
  readonly exactDice: DiceMode;
  /** The cheapest dice mode that reaches at least that much. Where it can, it lets the hero win every fight. */
  readonly optimisticDice: DiceMode;
  /** Whether a state holds more than the player's place. If not, a plain search is the quickest. */
  readonly hasPuzzles: boolean;
  /** Whether the story has so many flags, counters and items that its states are unlikely to fit the budget. */
  readonly isLarge: boolean;
  private readonly spaces = new Map<DiceMode, Space>();
  private readonly memories = new Map<Goal, Map<Space, GoalMemory>>();
  private readonly starts = new Map<Space, readonly Root[]>();
  private readonly overApproximations = new Map<Space, Space | null>();
  private generous: Space | undefined;
  private ruleIndex: RuleIndex | undefined;
  private relaxedStart: RelaxedReachability | undefined;

  constructor(
    { story, relevance, layout }: StoryAnalysis,
    readonly budget: Budget,
  ) {
    this.story = story;
    this.relevance = relevance;
    this.layout = layout;
    this.steps = newSteps(budget);
    const fields = layout.byWord.flat().length;
    this.hasPuzzles = fields > 0;
    this.isLarge = fields > MOST_FIELDS_OF_A_SMALL_STORY;
    this.optimisticDice = relevance.readsHealth ? 'any' : 'unharmed';
    this.exactDice = relevance.hasFights && !relevance.readsHealth ? 'lucky' : this.optimisticDice;
  }

  /** The dice mode for following one real game, with the rolls that its seed will give. */
  get realDice(): DiceMode {
    return this.relevance.hasDice || this.story.script ? 'seeded' : this.exactDice;
  }

  get index(): RuleIndex {
    if (this.ruleIndex) return this.ruleIndex;
    const rules = this.story.byId.reduce((sum, { adjacent }) => sum + 1 + adjacent.length, 0);
    this.budget.spend(COST.entry * rules);
    return (this.ruleIndex = ruleIndexOf(this.story));
  }

  /** The relaxed reachability of a new game, with any dice. */
  get reachableAtStart(): RelaxedReachability {
    const state = freshState(this.story, 0);
    return (this.relaxedStart ??= new RelaxedReachability(this.index, this.budget, state, {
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

  /** A smaller space that allows every game that the given one does, if there is one. */
  overApproximationOf(space: Space): Space | null {
    return cached(this.overApproximations, space, () => {
      const { relevance, layout, optimisticDice } = this;
      const { fights, isGenerous } = space.model;
      if (isGenerous || (fights === 'unharmed' && relevance.readsHealth)) return null;
      const gauges = [...layout.variables.values(), ...layout.carried.values()];
      const isCutOff = gauges.some(({ exact, generous }) => exact.high !== generous.high);
      if (relevance.hindering.size > 0 || isCutOff) {
        return (this.generous ??= this.newSpace(optimisticDice, true));
      }
      return fights === optimisticDice ? null : this.space(optimisticDice);
    });
  }

  memoryOf(space: Space, goal: Goal): GoalMemory {
    const memories = cached(this.memories, goal, () => new Map<Space, GoalMemory>());
    return cached(memories, space, () => new GoalMemory(space, goal));
  }

  /** Frees the memory of a goal that is done with. */
  forget(goal: Goal): void {
    this.memories.delete(goal);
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

import { freshState, type GameState } from '../../engine/game/state';
import { begin } from '../../engine/game/step';
import type { Story } from '../../story/story';
import { remembered } from '../../util/text/remembered';
import type { TimeLimit } from '../analysis/deadlines';
import { Holdings } from '../analysis/holdings';
import { Relevance } from '../analysis/relevance';
import { spentCountersOf, type SpentCounter } from '../analysis/spent-counters';
import { addTellingPuts } from '../analysis/telling-puts';
import { COST, type Budget } from '../budget';
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { ruleIndexOf, type RuleIndex } from '../analysis/rule-index';
import { StateLayout } from '../space/layout';
import { newSteps, NO_STEP, OPENING, Observations } from '../space/model';
import type { DiceMode, Plan, Steps, StoryAnalysis } from '../space/model';
import { canFollow, forEachFall } from '../space/outcomes';
import { Space } from '../space/space';
import { GoalMemory, type Goal } from './goal-memory';
import type { Root } from './breadth-first-search';

const MOST_FIELDS_OF_A_SMALL_STORY = 48;

/** To search from the states of a real game, pass those too: its player may have put things anywhere. */
export function analyseStory(story: Story, games?: readonly GameState[]): StoryAnalysis {
  const holdings = new Holdings(story, games);
  let relevance = new Relevance(story, holdings);
  // A holder matters once a relevant thing may be put in it, and then more puts may matter.
  while (addTellingPuts(story, relevance)) relevance = new Relevance(story, holdings);
  return { story, relevance, layout: new StateLayout(story, relevance) };
}

export function anyEndingOf(endings: Iterable<number>): Goal {
  const wanted = new Set(endings);
  return (ending) => wanted.has(ending);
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
  readonly spentCounters: readonly SpentCounter[];
  private readonly memories = new Map<Goal, (space: Space) => GoalMemory>();
  private generous: Space | undefined;
  private ruleIndex: RuleIndex | undefined;
  private relaxedStart: RelaxedReachability | undefined;

  /** If there is a `timeLimit`, the story is its `untimed` one, and routes are replayed in the real one. */
  constructor(
    { story, relevance, layout }: StoryAnalysis,
    readonly budget: Budget,
    readonly timeLimit: TimeLimit | null = null,
  ) {
    this.story = story;
    this.relevance = relevance;
    this.layout = layout;
    this.steps = newSteps(budget);
    this.spentCounters = spentCountersOf(story, relevance);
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

  readonly space = remembered((dice: DiceMode) => this.newSpace(dice, false));

  /** The states that a game can begin in, by every way that the dice can fall before the first move. */
  readonly startsOf = remembered((space: Space): readonly Root[] => {
    const roots: Root[] = [];
    for (const seed of [0, ...(space.codec.scripts?.otherFlavours ?? [])]) {
      forEachFall(space.model, false, (dice) => {
        const begun = begin(this.story, seed, dice.roll);
        if (!canFollow(space.model, begun)) return;
        const { state, events, isCutShort } = begun;
        if (isCutShort) this.observations.cutShortAt.add(state.at);
        const { rolls } = dice;
        this.observations.script.noteOrigin(null, { move: OPENING, rolls });
        if (rolls.length > 0) this.budget.spend(COST.step * events.length);
        const step = rolls.length > 0 ? this.steps.numberOf({ move: OPENING, rolls }) : NO_STEP;
        roots.push([step, space.idOf(state)]);
      });
    }
    return roots;
  });

  /** A smaller space that allows every game that the given one does, if there is one. */
  readonly overApproximationOf = remembered(({ model: { diceMode } }: Space): Space | null => {
    const { relevance, layout, optimisticDice } = this;
    if (diceMode === 'unharmed' && relevance.readsHealth) return null;
    const gauges = [...layout.variables.values(), ...layout.carried.values()];
    const isCutOff = gauges.some(({ exact, generous }) => exact.high !== generous.high);
    const isSmaller = relevance.floating.size > 0 || isCutOff;
    if (!isSmaller && diceMode === optimisticDice) return null;
    // Only the generous space makes drops without being asked to.
    if (relevance.hindering.size > 0 || isCutOff) {
      return (this.generous ??= this.newSpace(optimisticDice, true));
    }
    return this.space(optimisticDice);
  });

  memoryOf(space: Space, goal: Goal): GoalMemory {
    const memoryIn = this.memories.get(goal) ?? remembered((at: Space) => new GoalMemory(at, goal));
    this.memories.set(goal, memoryIn);
    return memoryIn(space);
  }

  /** Frees the memory of a goal that is done with. */
  forget(goal: Goal): void {
    this.memories.delete(goal);
  }

  planOf(steps: readonly number[]): Plan {
    return steps.map((step) => this.steps.get(step));
  }

  private newSpace(diceMode: DiceMode, isGenerous: boolean): Space {
    const { story, relevance, layout, steps, budget, observations } = this;
    const shared = { story, relevance, layout, steps, budget, observations };
    return new Space({ ...shared, diceMode, isGenerous, hasUntriedRolls: false });
  }
}

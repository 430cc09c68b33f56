import { COST } from '../budget';
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import type { RuleIndex } from '../analysis/rule-index';
import { IntList } from '../space/int-list';
import type { Space } from '../space/space';
import { endingWithin, GreedySearch, type Edge } from '../strategies/greedy-search';
import { escalate, type Trial } from './escalation';
import { BreadthFirstSearch, type Verdict } from './breadth-first-search';

const WINNING = 1;
const DOOMED = 2;
const MOST_HABITS = 6;
const LONGEST_HABIT = 40;
/** Most questions are settled by a search that costs less than this, and so less than errands would. */
const WORTH_A_SEARCH = 20_000;

/** Whether a finished game is one that is wanted. `ending` is -1 for a death. */
export type Goal = (ending: number) => boolean;

/** Decides from which states an aim can be reached, and remembers both the answers and the ways. */
export class GoalMemory {
  private readonly verdicts = new IntList();
  /** For a winning state, the next step of a way that wins, and where that leads. */
  private readonly nextSteps = new IntList();
  private readonly nextStates = new IntList();
  /** Short ways back to a winning state that have worked in each scene. */
  private readonly habits = new Map<number, number[][]>();

  /** `bound` solves a model that allows all that this one does, so its `false` holds here too. */
  constructor(
    private readonly outlook: { readonly hasPuzzles: boolean; readonly index: RuleIndex },
    readonly space: Space,
    private readonly aim: Goal,
    private readonly bound: GoalMemory | null,
  ) {
    space.model.budget.spend(COST.edge * space.size);
  }

  /** The answer, if it takes no search. */
  known(state: number): boolean | null {
    const verdict = this.verdicts.get(state);
    if (verdict !== 0) return verdict === WINNING;
    const ending = this.space.endingOf(state);
    if (!this.space.isPlaying(state)) return this.aim(ending);
    return ending >= 0 && this.aim(ending) ? true : null;
  }

  canWin(root: number): boolean {
    const known = this.known(root);
    if (known !== null) return known;
    if (this.tryHabits(root)) return true;

    const { bound } = this;
    let latest: BreadthFirstSearch | undefined;
    const refute = (by: GoalMemory, limit: number): false | 'exhausted' | 'cut' => {
      const twin = by.space.idOf(this.space.stateOf(root));
      const found =
        by.known(twin) ?? by.search(new BreadthFirstSearch(by.space), twin, exactly(limit));
      if (found === false && latest) this.doom(latest);
      return found === true ? 'exhausted' : found;
    };
    const { space, aim, outlook } = this;
    // The horizon knows nothing of dying.
    const mayLeap = outlook.hasPuzzles && !space.model.isGenerous && !aim(-1);
    return escalate(space, {
      leap: mayLeap ? { after: WORTH_A_SEARCH, run: () => this.leap(root, latest) } : null,
      search: (trial) => this.search((latest = new BreadthFirstSearch(this.space)), root, trial),
      refute: bound && ((limit) => refute(bound, limit)),
    });
  }

  /** The steps from a winning state to the aim. */
  stepsFrom(root: number): number[] {
    const steps: number[] = [];
    for (let state = root; this.verdicts.get(state) === WINNING;) {
      this.space.model.budget.spend(COST.edge);
      steps.push(this.nextSteps.get(state));
      state = this.nextStates.get(state);
    }
    return steps;
  }

  /** `to` must be winning already, which keeps every remembered way free of circles. */
  markWinning(from: number, step: number, to: number): void {
    if (this.known(from) !== null) return;
    this.verdicts.set(from, WINNING);
    this.nextSteps.set(from, step);
    this.nextStates.set(from, to);
  }

  /** Looks to the horizon for a `false`, and runs errands for a `true`. */
  private leap(root: number, met: BreadthFirstSearch | undefined): boolean | null {
    const { space } = this;
    const { index: ways } = this.outlook;
    const within = endingWithin(this.aim);
    if (!within(new RelaxedReachability(ways, space.model.budget, space.stateOf(root)))) {
      this.verdicts.set(root, DOOMED);
      if (met) this.doom(met);
      return false;
    }
    const isMet = (state: number): boolean => this.known(state) === true;
    const route = new GreedySearch(space, ways, { isMet, within }).routeFrom(root);
    for (const leg of route?.reverse() ?? []) this.markWinning(...leg);
    return route && true;
  }

  private search(
    walk: BreadthFirstSearch,
    root: number,
    trial: Trial,
  ): boolean | 'exhausted' | 'cut' {
    const meet = (state: number): Verdict => {
      const known = this.known(state);
      return known === null ? 'expand' : known ? 'stop' : 'skip';
    };
    const end = walk.run(root, { drops: trial.drops, limit: trial.limit, meet });
    if (end === 'stopped') {
      walk.retrace(walk.length - 1, (from, step, to) => this.markWinning(from, step, to));
      this.addHabit(root, walk.stepsTo(walk.length - 1));
      return true;
    }
    if (end === 'cut' || !trial.isExact) return end;
    this.space.requireEveryRoll();
    this.doom(walk);
    return false;
  }

  /** All that can be reached from a doomed state is doomed. */
  private doom(walk: BreadthFirstSearch): void {
    for (let index = 0; index < walk.length; index++)
      this.verdicts.set(walk.stateAt(index), DOOMED);
  }

  private addHabit(root: number, steps: number[]): void {
    if (steps.length > LONGEST_HABIT) return;
    this.space.model.budget.spend(COST.entry * 3);
    const scene = this.space.placeAndDropsOf(root);
    this.habits.set(scene, [steps, ...(this.habits.get(scene) ?? [])].slice(0, MOST_HABITS));
  }

  /** The way to fetch a dropped item is much the same whatever else the player has done. */
  private tryHabits(root: number): boolean {
    const { space } = this;
    return (this.habits.get(space.placeAndDropsOf(root)) ?? []).some((steps) => {
      const trail: Edge[] = [];
      let state = root;
      for (const step of steps) {
        const to = space.follow(state, step);
        const known = to < 0 ? false : this.known(to);
        if (known === false) return false;
        trail.push([state, step, to]);
        if (known) {
          for (const move of trail.reverse()) this.markWinning(...move);
          return true;
        }
        state = to;
      }
      return false;
    });
  }
}

function exactly(limit: number): Trial {
  return { drops: 'none', limit, isExact: true };
}

import type { Step } from '../../engine/game/step';
import { engineOf } from '../../languages/languages';
import type { Move } from '../../engine/game/commands';
import type { GameState } from '../../engine/game/state';
import type { RuntimeError, AnswersToTry, ScriptState } from '../../languages/script-engine';
import type { CodePosition } from '../../story/script';
import type { Story } from '../../story/story';
import { COST, type Budget } from '../budget';
import type { Roll } from './loaded-dice';

const WORK_PER_STEP = 3;

/** Charges the budget for the code that a step ran, which may be thousands of operations. */
export function paidFor(stepped: Step, budget: Budget): Step {
  for (const event of stepped.events) {
    if (event.type === 'ran')
      budget.spend(COST.step * (WORK_PER_STEP + event.trace.work / WORK_PER_STEP));
  }
  return stepped;
}

export function answersToTry(story: Story, script: ScriptState): AnswersToTry {
  const usual = { texts: [script.question?.usual ?? ''], doubt: 'The story asks for typed text' };
  return engineOf(story).trialAnswers?.(script) ?? usual;
}

export const keyOfSite = ({ passage, from }: CodePosition): number => passage * 2 ** 27 + from;

interface RolledMove {
  readonly move: Move;
  readonly rolls?: readonly Roll[];
}

interface SampleGame {
  readonly seed: number;
  readonly moves: readonly Move[];
}

/** What the searches of a scripted story have seen its script do. */
export class ScriptObservations {
  readonly passages = new Set<number>();
  /** The links that were shown or followed, each as its `keyOfSite`. */
  readonly ways = new Set<number>();
  readonly runtimeErrors = new Map<number, RuntimeError>();
  /** The move that first met each error, and the state before it, which is `null` for an opening. */
  readonly origins = new Map<RuntimeError, readonly [before: GameState | null, step: RolledMove]>();
  /** Games played at random: the first to meet each new error, and the shortest to end at each passage. */
  readonly samples = new Map<RuntimeError | number, SampleGame>();
  private latest: RuntimeError[] = [];
  /** Why some games were not followed, as a sentence. */
  doubt: string | null = null;

  /** Records a step. Returns whether the game is sure to have gone as in the language's own runtime. */
  note(stepped: Step, budget: Budget): boolean {
    const { state, events } = stepped;
    const doubt = state.script?.doubt ?? null;
    let reason = doubt;
    this.latest = [];
    for (const event of events) {
      if (event.type !== 'ran') continue;
      const { passages, ways, runtimeErrors, unsupported } = event.trace;
      reason ??= event.trace.doubt ?? null;
      for (const passage of passages) this.passages.add(passage);
      for (const way of ways) this.ways.add(keyOfSite(way));
      // Once some code has been skipped, an error may be caused by that and not by the story.
      for (const error of [...runtimeErrors, ...unsupported]) {
        if (doubt !== null && error.kind === 'error') continue;
        if (this.runtimeErrors.has(keyOfSite(error))) continue;
        this.runtimeErrors.set(keyOfSite(error), error);
        this.latest.push(error);
      }
    }
    paidFor(stepped, budget);
    if (reason !== null) this.doubt ??= `Some games cannot be followed, because ${reason}.`;
    return doubt === null;
  }

  /** Records the game whose step was noted last, if it has found something. */
  noteSample({ status, at }: GameState, { seed, moves }: SampleGame): void {
    const isShorter = moves.length < (this.samples.get(at)?.moves.length ?? Infinity);
    for (const found of status === 'ended' && isShorter ? [...this.latest, at] : this.latest)
      this.samples.set(found, { seed, moves: [...moves] });
  }

  /** Records where the step that was noted last came from. */
  noteOrigin(before: GameState | null, step: RolledMove): void {
    for (const error of this.latest) this.origins.set(error, [before, step]);
  }
}

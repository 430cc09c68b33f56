import type { Step } from '../../game/step';
import type { Mishap, Site } from '../../harlowe/program';
import { COST, type Budget } from '../budget';

const WORK_PER_STEP = 3;

export const keyOfSite = ({ passage, from }: Site): number => passage * 2 ** 27 + from;

/** What the searches of a story with Harlowe's macros have seen it do. */
export class ScriptSigns {
  readonly passages = new Set<number>();
  /** By `keyOfSite`. */
  readonly ways = new Set<number>();
  readonly mishaps = new Map<number, Mishap>();
  /** Why some games were not followed, as a sentence. */
  doubt: string | null = null;

  /** Gives whether the game is sure to have gone as it would in Harlowe. */
  note({ state, events }: Step, budget: Budget): boolean {
    const doubt = state.script?.doubt ?? null;
    for (const event of events) {
      if (event.type !== 'ran') continue;
      const { passages, ways, mishaps, work } = event.trace;
      for (const passage of passages) this.passages.add(passage);
      for (const way of ways) this.ways.add(keyOfSite(way));
      // After what is not run, an error may be Wayfork's own.
      for (const mishap of mishaps) {
        if ((doubt === null || mishap.kind === 'limit') && !this.mishaps.has(keyOfSite(mishap)))
          this.mishaps.set(keyOfSite(mishap), mishap);
      }
      budget.spend(COST.step * (WORK_PER_STEP + work / WORK_PER_STEP));
    }
    if (doubt !== null)
      this.doubt ??= `Some games cannot be followed, because ${doubt.replace(/^it /, 'the story ')}.`;
    return doubt === null;
  }
}

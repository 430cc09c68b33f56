import { hashOf } from '../../shared/util/text/hash';
import { Mutator } from './mutator';
import { TARGETS, type FuzzTarget } from './targets';
import { finishesWithin, hangs } from './watchdog';

export interface FuzzPlan {
  readonly inputs: number;
  readonly seed: number;
  readonly targets?: Readonly<Record<string, FuzzTarget>>;
  /** The processor time, in milliseconds, after which one input counts as a hang. */
  readonly patience?: number;
}

export interface Finding {
  readonly index: number;
  readonly target: string;
  readonly fault: string;
  /** The input as JSON, with each byte of a file as one character. */
  readonly input: string;
}

export interface FuzzProgress {
  done: number;
  /** How many inputs each target accepted rather than refused. */
  readonly accepted: Map<string, number>;
  readonly findings: Finding[];
}

const MOST_FINDINGS = 20;

function printable(input: unknown): string {
  return JSON.stringify(input, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    return original instanceof Uint8Array ? Buffer.from(original).toString('latin1') : value;
  });
}

/** Tries the targets in turn. Each input depends only on the seed and its own number. */
export function fuzz(
  { inputs, seed, targets = TARGETS, patience = 2000 }: FuzzPlan,
  onProgress?: (progress: FuzzProgress) => void,
): FuzzProgress {
  const entries = Object.entries(targets);
  const progress: FuzzProgress = { done: 0, accepted: new Map(), findings: [] };
  let current: { target: string; input: unknown } = { target: '', input: null };
  const note = (fault: string): void => {
    const { target, input } = current;
    progress.findings.push({ index: progress.done, target, fault, input: printable(input) });
  };
  const tryInput = (): void => {
    const [target, prepare] = entries[progress.done % entries.length] as [string, FuzzTarget];
    const { input, run } = prepare(new Mutator(hashOf(`${seed} ${progress.done}`)));
    current = { target, input };
    try {
      if (run()) progress.accepted.set(target, (progress.accepted.get(target) ?? 0) + 1);
    } catch (error) {
      note(error instanceof Error ? (error.stack ?? error.message) : String(error));
    }
  };
  const goesOn = (): boolean => progress.done < inputs && progress.findings.length < MOST_FINDINGS;
  const tryMany = (): void => {
    for (; goesOn(); progress.done++) tryInput();
  };

  // A time limit costs a thread, so one limit covers many inputs. The input that was running when
  // the time ran out is then tried alone, to see whether it really hangs.
  while (!finishesWithin(patience, tryMany) && goesOn()) {
    if (hangs(patience, tryInput)) note(`It was still running after ${patience} ms.`);
    progress.done++;
    onProgress?.(progress);
  }
  onProgress?.(progress);
  return progress;
}

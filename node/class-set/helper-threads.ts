import { availableParallelism, totalmem } from 'node:os';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import { reportOn, type Report } from '../../shared/check/report/report';
import { DEFAULT_MAX_STATES } from '../../shared/explorer/budget';
import { orThrow } from '../../shared/story/diagnostics';
import { attempt } from '../../shared/util/attempt';
import { withScanCache } from '../files/projects';
import { readStory } from '../files/read-story';

/** For all the threads together. In Electron they share one heap, which cannot grow past 4 GB. */
const MOST_BYTES = Math.min(process.versions.electron ? 3e9 : Infinity, totalmem() / 2);
/** What a search may take for each state of its budget. */
const BYTES_PER_STATE = 135;
/** A thread takes about this long to start, so none is started for less work than that. */
const START_MS = 200;

export interface ThreadOptions {
  readonly goal?: string;
  readonly maxStates?: number;
  /** A bundle that calls `helpSearch` when it is run as a worker. Without it, one thread does all. */
  readonly script?: string;
  /** The most threads to use, this one included. */
  readonly jobs?: number;
}

export interface HelperData extends ThreadOptions {
  readonly files: readonly string[];
  /** These two are shared by all the threads. */
  readonly counts: Float64Array;
  readonly claimed: Int32Array;
  readonly port: MessagePort;
}

/** A helper thread's side. A story that it cannot report on is left to the thread that started it. */
export function helpSearch({ files, counts, claimed, port, goal, maxStates }: HelperData): void {
  withScanCache(() => {
    for (let at = 0; (at = Atomics.add(claimed, 0, 1)) < files.length;) {
      const onProgress = (states: number): void => void (counts[at] = states);
      const search = (): Report =>
        reportOn(orThrow(readStory(files[at] ?? '')), { goal, maxStates, onProgress });
      port.postMessage([at, attempt(search)]);
    }
  });
}

/** Threads that search some of a class's stories while this one searches others. All claim from one counter. */
export class HelperThreads {
  /** The helpers' reports by index, as of the last `poll`. */
  readonly reports = new Map<number, Report | undefined>();
  /** The states searched so far in each story. */
  readonly counts: Float64Array;
  private readonly claimed = new Int32Array(new SharedArrayBuffer(4));
  private readonly startedAt = performance.now();
  private helpers: { readonly worker: Worker; readonly port: MessagePort }[] | undefined;

  constructor(
    private readonly files: readonly string[],
    private readonly options: ThreadOptions,
  ) {
    this.counts = new Float64Array(new SharedArrayBuffer(8 * files.length));
  }

  get areWorking(): boolean {
    return this.helpers?.some(({ worker }) => worker.threadId !== -1) ?? false;
  }

  /** The index of a story that no other thread will search. It is past the last once there is none. */
  claim(): number {
    return Atomics.add(this.claimed, 0, 1);
  }

  /** Takes in finished reports, and starts the helpers once the work proves slow. A busy thread can call it. */
  poll(): void {
    for (const { port } of this.helpers ?? [])
      for (let got; (got = receiveMessageOnPort(port));)
        this.reports.set(...(got.message as [number, Report | undefined]));
    const { files, counts, claimed } = this;
    const {
      script,
      goal,
      maxStates = DEFAULT_MAX_STATES,
      jobs = availableParallelism(),
    } = this.options;
    const [spent, begun] = [performance.now() - this.startedAt, Atomics.load(claimed, 0)];
    const left = files.length - begun;
    if (this.helpers || !script || spent < START_MS || (spent / begun) * left < START_MS) return;
    const fit = Math.floor(MOST_BYTES / (BYTES_PER_STATE * maxStates));
    this.helpers = Array.from({ length: Math.min(jobs - 1, fit - 1, left) }, () => {
      const { port1, port2: port } = new MessageChannel();
      const workerData: HelperData = { files, counts, claimed, port, goal, maxStates };
      const worker = new Worker(script, { workerData, transferList: [port] });
      // The story of a helper that fails is searched again by this thread.
      return { worker: worker.on('error', () => undefined), port: port1 };
    });
  }

  stop(): void {
    for (const { worker } of this.helpers ?? []) void worker.terminate();
  }
}

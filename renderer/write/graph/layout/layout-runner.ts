import type { GraphLayout, LayoutPlan } from './plan';

interface LayoutJob {
  readonly key: string;
  readonly result: Promise<GraphLayout | null>;
}

/** Lays plans out in a worker. Only the latest matters, and the same one twice costs nothing. */
export class LayoutRunner {
  private worker: Worker | null = null;
  private latest: LayoutJob | null = null;
  private abandon: (() => void) | null = null;

  constructor(private readonly startWorker: () => Worker) {}

  /** `null` if another plan took its place before it was done. */
  of(plan: LayoutPlan): Promise<GraphLayout | null> {
    const key = JSON.stringify(plan);
    if (this.latest?.key !== key) {
      // A busy worker cannot be interrupted, only replaced.
      if (this.abandon) this.close();
      this.latest = { key, result: this.run(plan) };
    }
    return this.latest.result;
  }

  close(): void {
    this.abandon?.();
    this.worker?.terminate();
    this.worker = this.latest = this.abandon = null;
  }

  private run(plan: LayoutPlan): Promise<GraphLayout | null> {
    // Outside the promise, so that a failure to start is not kept as the plan's result.
    const worker = (this.worker ??= this.startWorker());
    return new Promise((resolve, reject) => {
      this.abandon = (): void => resolve(null);
      worker.onmessage = ({ data }: MessageEvent<GraphLayout>): void => {
        this.abandon = null;
        resolve(data);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        reject(new Error(event.message));
        this.close();
      };
      worker.postMessage(plan);
    });
  }
}

import { Worker } from 'node:worker_threads';
import type { Job, JobEvent } from './jobs';

export type JobEnd = 'done' | 'cancelled' | Error;

interface Running {
  readonly onEvent: (event: JobEvent) => void;
  readonly end: (how: JobEnd) => void;
}

/** Runs one job at a time on a thread of its own, so that play stays smooth. */
export class JobRunner {
  private worker: Worker | null = null;
  private running: Running | null = null;

  constructor(private readonly script: string) {}

  /** Cancels the job before it. A worker that fails is replaced for the next job. */
  run(job: Job, onEvent: Running['onEvent']): Promise<JobEnd> {
    if (this.running) this.stop();
    this.worker ??= this.start();
    this.worker.postMessage(job);
    return new Promise((end) => (this.running = { onEvent, end }));
  }

  /** Ends the thread too, which gives back its memory. */
  stop(how: JobEnd = 'cancelled'): void {
    void this.worker?.terminate();
    this.worker = null;
    this.finish(how);
  }

  private finish(how: JobEnd): void {
    this.running?.end(how);
    this.running = null;
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    const ifCurrent = (act: () => void): void => {
      if (this.worker === worker) act();
    };
    worker.on('message', (event: JobEvent) =>
      ifCurrent(() => (event.type === 'done' ? this.finish('done') : this.running?.onEvent(event))),
    );
    worker.on('error', (error) => ifCurrent(() => this.stop(error)));
    worker.on('exit', () =>
      ifCurrent(() => this.stop(new Error('the checker stopped unexpectedly'))),
    );
    worker.unref();
    return worker;
  }
}

import { Worker } from 'node:worker_threads';
import type { CheckEvent } from '../../node/class-set/check-files';
import type { StoryOnDisk } from '../../node/files/read-story';
import type { StoryInfo } from '../../shared/ipc/play';
import type { ChecklistItem } from '../../shared/ipc/checklist';
import type { Scheme } from '../../shared/check/marking/scheme';
import type { Report } from '../../shared/check/report/report';
import type { ProgramPlan } from '../../shared/check/program/plan';
import type { Advice } from '../../shared/play/session/hints/advice';
import type { HintQuery } from '../../shared/play/session/hints/hints';
import type { StoryDesign } from '../../shared/story/design';
import type { Failure } from '../../shared/story/diagnostics';
import type { EditorData } from '../../shared/edit/outline';
import type { CardData, EditOutcome, StoryEdit } from '../../shared/edit/story-edit';
import type { Texts } from '../../shared/formats/texts';
import type { CommandRoute } from '../../shared/explorer/route-to';
import type { NameChange } from '../../shared/play/walkthrough/renames';
import type { TestRun } from './run-tests';
import type { StoryTransfer } from './story-transfer';

type StorySource = Pick<StoryOnDisk, 'path' | 'files'>;

/** Work that could take seconds. The worker loads its own copy of a story, from bytes or a path. */
export type Job =
  /** Loads the editor's text, and sends an `analysed` event and then a `report`. */
  | ({ readonly type: 'analyse' } & StorySource)
  | { readonly type: 'read'; readonly file: string }
  /** `file` is the name of the main file, and `texts` are the editor's. */
  | {
      readonly type: 'change';
      readonly file: string;
      readonly texts: Texts;
      readonly edit: StoryEdit;
    }
  | {
      readonly type: 'card';
      readonly file: string;
      readonly texts: Texts;
      readonly name: string | null;
    }
  | ({ readonly type: 'report'; readonly goal?: string; readonly maxStates?: number } & StorySource)
  /** Marks the editor's `files`, whose main one would be saved as `bytes`, or else the story on disk. */
  | {
      readonly type: 'checklist';
      readonly path: string;
      readonly scheme: Scheme;
      readonly files?: StorySource['files'];
      readonly bytes?: Uint8Array;
    }
  | ({ readonly type: 'route'; readonly vertex: string } & StorySource)
  | ({ readonly type: 'test'; readonly renames: readonly NameChange[] } & StorySource)
  /** Builds the web page that the Publish dialog shows. */
  | ({ readonly type: 'page'; readonly design: StoryDesign } & StorySource)
  | { readonly type: 'folder'; readonly folder: string; readonly scratch: string }
  /** Plans the games for testing programs. No command is ever sent to a worker. */
  | { readonly type: 'plan'; readonly stories: readonly string[] }
  | ({ readonly type: 'advise'; readonly query: HintQuery } & Pick<
      StoryOnDisk,
      'files' | 'fingerprint'
    >);

export type JobEvent =
  | { readonly type: 'analysed'; readonly transfer: StoryTransfer; readonly editorData: EditorData }
  | { readonly type: 'story'; readonly transfer: StoryTransfer; readonly info: StoryInfo }
  | { readonly type: 'unreadable'; readonly failure: Failure }
  | { readonly type: 'searched'; readonly share: number }
  | { readonly type: 'report'; readonly report: Report }
  /** With the `found` event comes the `fingerprintOf` each of its students. */
  | { readonly type: 'folder'; readonly event: CheckEvent; readonly fingerprints: string[] }
  | { readonly type: 'checklist'; readonly items: readonly ChecklistItem[] }
  | { readonly type: 'plans'; readonly plans: ReadonlyMap<string, ProgramPlan> }
  | { readonly type: 'advice'; readonly advice: Advice }
  | { readonly type: 'change'; readonly outcome: EditOutcome }
  | { readonly type: 'card'; readonly card: CardData | undefined }
  | { readonly type: 'route'; readonly route: CommandRoute | null }
  | { readonly type: 'tested'; readonly runs: readonly TestRun[] }
  | { readonly type: 'page'; readonly html: string; readonly notes: readonly string[] }
  | { readonly type: 'done' };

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

  /** A runner with a thread of its own, whose jobs do not cancel those of this one. */
  another(): JobRunner {
    return new JobRunner(this.script);
  }

  /** Runs a job, cancelling any that is running. A worker that fails is replaced for the next job. */
  run(job: Job, onEvent: Running['onEvent']): Promise<JobEnd> {
    if (this.running) this.stop();
    this.worker ??= this.start();
    this.worker.postMessage(job);
    return new Promise((end) => (this.running = { onEvent, end }));
  }

  /** Cancels the job and ends the thread, which frees its memory. */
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
    const fail = (error: Error): void => {
      if (this.worker === worker) this.stop(error);
    };
    worker.on('error', fail);
    worker.on('exit', () => fail(new Error('the checker stopped unexpectedly')));
    worker.on('message', (event: JobEvent) => {
      if (this.worker !== worker) return;
      if (event.type === 'done') this.finish('done');
      else this.running?.onEvent(event);
    });
    worker.unref();
    return worker;
  }
}

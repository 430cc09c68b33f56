import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reportOn, reportOnFailure, type Report } from '../../shared/check/report/report';
import { factsOf } from '../../shared/check/marking/facts';
import { rubricFor, UNREADABLE_RUBRIC } from '../../shared/check/marking/rubric';
import { DEFAULT_MAX_STATES } from '../../shared/explorer/budget';
import { failure, isFailure, type Failure } from '../../shared/story/diagnostics';
import { reasonFor } from '../files/file-errors';
import { withScanCache } from '../files/projects';
import { stampOf } from '../files/story-paths';
import { findStories } from './find-stories';
import type { FoundFile, FoundStories } from './found';
import { HandIns } from './hand-ins';
import { HelperThreads, type ThreadOptions } from './helper-threads';

const MOST_NAMED_AS_SAME = 10;
const POLL_MS = 20;

export interface CheckOptions extends ThreadOptions {
  /** The folder to unpack zips in, which the caller removes. If `null`, a zip throws `NoScratchError`. */
  readonly scratch: string | null;
  readonly rubric?: boolean;
}

/** `found` comes once, first. Then each story has one or more `progress` and its `report`. */
export type CheckEvent =
  | ({ readonly type: 'found' } & FoundStories)
  | ({
      readonly type: 'progress';
      /** The stories finished so far. */
      readonly done: number;
      readonly total: number;
      /** How far this story's search has come; both are 0 as the story is opened. */
      readonly states: number;
      readonly maxStates: number;
    } & FoundFile)
  | ({
      readonly type: 'report';
      /** The report's `file` is this event's `name`. Its `rubric` is set if that was asked for. */
      readonly report: Report;
      /** The `stampOf` the file or its zip when it was read, to tell if the report is stale. */
      readonly stamp: string;
    } & FoundFile);

/**
 * Checks each story in the given files, folders and zips. A bad story does not stop the rest. Events
 * come in the stories' order, and unless helper threads are started, all come before this returns.
 */
export async function checkFiles(
  paths: readonly string[],
  options: CheckOptions,
  onEvent: (event: CheckEvent) => void,
): Promise<void> {
  const check = withScanCache(() => {
    const found = findStories(paths, options.scratch, options.rubric);
    return new ClassCheck(found, options, onEvent).takeShare();
  });
  try {
    while (!check.isDone && check.helpers.areWorking) {
      await sleep(POLL_MS);
      withScanCache(() => check.sendFinished());
    }
    withScanCache(() => check.sendFinished(true));
  } finally {
    check.helpers.stop();
  }
}

class ClassCheck {
  readonly helpers: HelperThreads;
  private readonly stories: readonly FoundFile[];
  private readonly stamps: readonly string[];
  private readonly handIns: HandIns;
  /** Reports that wait for an earlier story's. */
  private readonly finished = new Map<number, Report>();
  private sent = 0;

  constructor(
    found: FoundStories,
    private readonly options: CheckOptions,
    private readonly onEvent: (event: CheckEvent) => void,
  ) {
    this.stories = found.stories;
    this.stamps = found.stories.map((file) => stampOf(file.zip ?? file.path));
    onEvent({ type: 'found', ...found });
    this.handIns = new HandIns(found);
    this.helpers = new HelperThreads(
      found.stories.map((file) => file.path),
      options,
    );
  }

  get isDone(): boolean {
    return this.sent === this.stories.length;
  }

  /** Checks stories on this thread until all are claimed. */
  takeShare(): this {
    this.sendProgress(0);
    for (let at, file; (file = this.stories[(at = this.helpers.claim())]);) {
      this.helpers.poll();
      this.finished.set(at, this.check(file, at));
      this.sendFinished();
    }
    return this;
  }

  /** Sends the reports whose turn it is. If `isAlone`, it checks any story that no helper has finished. */
  sendFinished(isAlone = false): void {
    const { helpers, finished } = this;
    helpers.poll();
    for (let file; (file = this.stories[this.sent]);) {
      const at = this.sent;
      if (!isAlone && !finished.has(at) && !helpers.reports.has(at)) break;
      const report = { ...(finished.get(at) ?? this.check(file, at)), file: file.name };
      for (const waiting of [finished, helpers.reports]) waiting.delete(at);
      this.sent++;
      this.onEvent({ type: 'report', ...file, report, stamp: this.stamps[at] ?? '' });
      this.sendProgress(0);
    }
    if (helpers.counts[this.sent]) this.sendProgress(helpers.counts[this.sent] ?? 0);
  }

  /** Progress is always that of the first story whose report has not been sent. */
  private sendProgress(states: number): void {
    const { stories, sent: done, options } = this;
    const [file, maxStates] = [stories[done], states && (options.maxStates ?? DEFAULT_MAX_STATES)];
    if (file)
      this.onEvent({ type: 'progress', ...file, done, total: stories.length, states, maxStates });
  }

  private check(file: FoundFile, at: number): Report {
    const { helpers, handIns } = this;
    const { goal, maxStates, rubric = false } = this.options;
    const failed = ({ problem, others }: Failure): Report => ({
      ...reportOnFailure(problem, others),
      rubric: rubric ? UNREADABLE_RUBRIC : null,
    });
    const onProgress = (states: number): void => {
      helpers.counts[at] = states;
      helpers.poll();
      if (at > this.sent) this.sendFinished();
      else if (states > 0) this.sendProgress(states);
    };
    try {
      const loaded = file.problem ? { problem: file.problem } : handIns.read(file.path);
      if (isFailure(loaded)) return failed(loaded);
      const report = helpers.reports.get(at) ?? reportOn(loaded, { goal, maxStates, onProgress });
      const facts =
        rubric && factsOf(loaded, handIns.copyOf(file, loaded), loaded.files.main.bytes);
      return {
        ...report,
        rubric: facts ? rubricFor({ ...report, facts }) : null,
        sameAs: handIns.sameAs(file).slice(0, MOST_NAMED_AS_SAME),
      };
    } catch (error) {
      const where = { file: path.basename(file.path) };
      return failed(failure('unreadable-file', where, reasonFor(error)));
    } finally {
      handIns.release(file);
    }
  }
}

import path from 'node:path';
import { findStories } from '../node/class-set/find-stories';
import { newScratch, removeScratch } from '../node/class-set/scratch';
import { storyExists } from '../node/files/archives';
import { stampOf } from '../node/files/story-paths';
import { hashOf } from '../shared/util/text/hash';
import type { CheckRow, CheckState } from '../shared/ipc/check';
import { lastTries, programVerdicts, underScheme } from '../shared/check/marking/marks';
import { reportsAsCsv } from '../shared/check/report/csv';
import type { Report } from '../shared/check/report/report';
import { summaryOf } from '../shared/check/report/summary';
import { Session } from '../shared/play/session/session';
import { isFailure, orThrow, type Failure } from '../shared/story/diagnostics';
import { showTurn, type ShownTurn } from '../shared/play/transcript/shown-turn';
import { reasonFor } from '../node/files/file-errors';
import { readStory, type StoryOnDisk } from '../node/files/read-story';
import type { Screen } from '../shared/ipc/screen';
import { ClassMarks } from './class-marks';
import type { Programs } from './programs';
import type { ClassStore } from './storage/classes';
import type { Job, JobEnd, JobEvent, JobRunner } from './worker/job-runner';
import { longerBudget } from './worker/longer-budget';

const PROGRESS_EVERY_MS = 100;
const THREAD_STOPS_WITHIN_MS = 2000;

interface CheckedFile {
  readonly path: string;
  readonly zip?: string;
  readonly given?: string;
  readonly stamp: string;
  readonly report: Report;
  readonly nextBudget: CheckRow['nextBudget'];
}

function rowOf(report: Report, { nextBudget }: CheckedFile): CheckRow {
  const { file, format, vertices, sameAs } = report;
  return { file, format, vertices, sameAs, nextBudget, ...summaryOf(report) };
}

/** The check on screen, of one story or of a folder, run in the background. */
export class Checker {
  /** Called when a check is opened or closed. */
  onChange: () => void = () => undefined;
  /** The students and their marks, if a folder is being checked. */
  marks: ClassMarks | undefined;
  private state: CheckState | null = null;
  private subject: StoryOnDisk | string = '';
  private results: CheckedFile[] = [];
  private scratch = newScratch();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly runner: JobRunner,
    private readonly screen: Screen,
    private readonly classes: ClassStore,
    private readonly programs: Programs,
  ) {}

  get isOpen(): boolean {
    return this.state !== null;
  }

  /** The file of the story on screen, unless that is a class. */
  get storyPath(): string | undefined {
    return typeof this.subject === 'string' ? undefined : this.subject.path;
  }

  get title(): string {
    return this.state?.title ?? '';
  }

  show(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const marks = this.marks?.state();
    const rows = this.results.map((each) => rowOf(underScheme(each.report, marks?.scheme), each));
    this.screen.send({ type: 'check', check: this.state && { ...this.state, rows, marks } });
  }

  /** Starts a check. `subject` is a story, or the path of a folder or a zip. */
  async check(subject: StoryOnDisk | string, goal: string | null = null): Promise<void> {
    const isFolder = typeof subject === 'string';
    this.cleanUp();
    const job: Job = isFolder
      ? { type: 'folder', folder: subject, scratch: this.scratch }
      : { type: 'report', path: subject.path, files: subject.files, goal: goal ?? undefined };
    const title = isFolder ? path.basename(subject) : subject.story.title;
    const results: typeof this.results = [];
    [this.subject, this.results, this.marks] = [subject, results, undefined];
    const file = isFolder ? subject : subject.path;
    const story = { path: file, stamp: stampOf(file) };
    this.state = {
      subject: String(hashOf(file)),
      changed: null,
      title,
      isFolder,
      goal,
      status: 'running',
      failure: null,
      progress: 0,
      now: '',
      rows: [],
      skipped: [],
    };
    this.show();
    this.onChange();

    const end = await this.runner.run(job, (event) => this.onJobEvent(event, story));
    if (this.results !== results) return;
    if (end === 'done') this.runner.stop();
    else this.cleanUp();
    this.update(
      end instanceof Error ? { status: 'failed', failure: reasonFor(end) } : { status: end },
    );
    this.show();
  }

  /** Repeats the check. `read` loads the story as it is now, or tells the user why it cannot. */
  async checkAgain(
    goal: string | null,
    read: (file: string) => Promise<StoryOnDisk | null>,
  ): Promise<void> {
    const { subject } = this;
    const now = typeof subject === 'string' ? subject : await read(subject.path);
    if (this.state && now !== null && this.subject === subject) await this.check(now, goal);
  }

  /** Searches row `only` again with more budget, or with `null` every row that may gain by it. */
  async searchLonger(only: number | null): Promise<void> {
    const { results, subject } = this;
    if (this.state?.status !== 'done') return;
    const goal = this.state.goal ?? undefined;
    const rows = [...results.entries()].filter(
      ([row, { nextBudget }]) => nextBudget !== null && (only === null || only === row),
    );
    let end: JobEnd = 'done';
    for (const [done, [row, result]] of rows.entries()) {
      const loaded = typeof subject === 'string' ? readStory(result.path) : subject;
      if (end !== 'done' || this.hasChanged(result) || isFailure(loaded)) break;
      const { file, rubric, sameAs } = result.report;
      const maxStates = result.nextBudget ?? undefined;
      const job: Job = { type: 'report', path: loaded.path, files: loaded.files, goal, maxStates };
      const showProgress = (share: number): void =>
        this.update({ progress: (done + share) / rows.length });
      this.update({ status: 'running', failure: null, now: `${file} for longer` });
      showProgress(0);
      end = await this.runner.run(job, (message) => {
        if (message.type === 'searched') showProgress(message.share);
        if (message.type !== 'report') return;
        const report = { ...message.report, file, rubric, sameAs };
        results[row] = { ...result, report, nextBudget: longerBudget(report, maxStates) };
      });
      if (this.results !== results) return;
      this.runner.stop();
    }
    // Even if it was cancelled or failed, every row still has its earlier report.
    this.update({ status: 'done', failure: end instanceof Error ? reasonFor(end) : null });
    this.show();
  }

  /** Tests each student's program, once the teacher has confirmed the command. */
  async testPrograms(command: string, withOwnStory: boolean): Promise<void> {
    const { marks } = this;
    if (!marks || !this.isWhole()) return;
    const onProgress = (done: number, total: number): void => {
      const now = `the programs: ${done} of ${total} done`;
      if (this.marks === marks) this.update({ status: 'running', progress: done / total, now });
    };
    try {
      const handIns = lastTries(marks.found.students, marks.rows());
      const results = await this.programs.testClass(command, handIns, { withOwnStory, onProgress });
      if (results) marks.keepPrograms(command, programVerdicts(results));
    } finally {
      // Even if it was cancelled or failed, every student still has their earlier result.
      if (this.marks === marks) this.update({ status: 'done' });
    }
  }

  /** Checks the story on screen again when its file has been saved. */
  follow(loaded: StoryOnDisk): void {
    const isShown = typeof this.subject !== 'string' && this.subject.path === loaded.path;
    if (isShown) void this.check(loaded, this.state?.goal);
  }

  cancel(): void {
    this.runner.stop();
    this.programs.cancel();
  }

  close(): void {
    if (!this.state) return;
    [this.state, this.subject, this.results, this.marks] = [null, '', [], undefined];
    this.cleanUp();
    this.show();
    this.onChange();
  }

  /** Stops the work, and removes what was unpacked for it. */
  cleanUp(): void {
    const { scratch } = this;
    this.scratch = newScratch();
    this.cancel();
    // A thread that is stopped may still finish the file that it is writing.
    removeScratch(scratch);
    setTimeout(() => removeScratch(scratch), THREAD_STOPS_WITHIN_MS).unref();
  }

  report(row: number): Report | undefined {
    const result = this.results[row];
    this.hasChanged(result);
    return result && underScheme(result.report, this.marks?.scheme);
  }

  /** Whether the check is finished, and no story has changed since. */
  isWhole(): boolean {
    return this.state?.status === 'done' && !this.results.some((each) => this.hasChanged(each));
  }

  /** The results as CSV, or `null` if the check is unfinished or a file has changed since. */
  csv(withRubric: boolean): string | null {
    const scheme = this.marks?.scheme;
    const reports = this.results.map(({ report }) =>
      withRubric ? underScheme(report, scheme) : { ...report, rubric: null },
    );
    return this.isWhole() ? reportsAsCsv(reports, scheme) : null;
  }

  /** Plays the route to an ending or a trap from the start, and returns the transcript. */
  replay(row: number, list: 'endings' | 'traps', index: number): ShownTurn[] | undefined {
    const result = this.results[row];
    const route = result?.report[list][index];
    if (!route || this.hasChanged(result)) return undefined;
    const loaded = typeof this.subject === 'string' ? this.reread(result) : this.subject;
    const session = new Session(orThrow(loaded).story, { newSeed: () => route.seed ?? 0 });
    for (const command of route.commands ?? []) session.send(command);
    return session.turns.map(showTurn);
  }

  /** Loads a checked story again, unpacking its zip if a stopped check has deleted the copy. */
  private reread({ path: file, zip, given }: CheckedFile): StoryOnDisk | Failure {
    if (zip === undefined || storyExists(file)) return readStory(file);
    const scratch = newScratch();
    try {
      const { stories } = findStories([zip], scratch);
      return readStory(stories.find((each) => each.given === given)?.path ?? file);
    } finally {
      removeScratch(scratch);
    }
  }

  /** Whether a file has changed since it was checked. If it has, the screen says so. */
  private hasChanged(result?: CheckedFile): boolean {
    if (!result || stampOf(result.zip ?? result.path) === result.stamp) return false;
    this.update({ changed: result.zip ? path.basename(result.zip) : result.report.file });
    return true;
  }

  private onJobEvent(message: JobEvent, story: Pick<CheckedFile, 'path' | 'stamp'>): void {
    const keep = (result: Omit<CheckedFile, 'nextBudget'>): void =>
      void this.results.push({ ...result, nextBudget: longerBudget(result.report) });
    if (message.type === 'searched') this.update({ progress: message.share });
    if (message.type === 'report') keep({ ...story, report: message.report });
    if (message.type !== 'folder') return;
    const { event } = message;
    if (event.type === 'report') keep(event);
    else if (event.type === 'found') {
      const reports = (): Report[] => this.results.map(({ report }) => report);
      this.marks = new ClassMarks(
        this.classes,
        story.path,
        event,
        message.fingerprints,
        reports,
        () => this.update({}),
      );
      this.update({ skipped: event.skipped.map(({ name, reason }) => ({ file: name, reason })) });
    } else {
      const { done, total, states, maxStates, name } = event;
      const progress = (done + states / Math.max(1, maxStates)) / total;
      this.update({ progress, now: `${done + 1} of ${total}: ${name}` });
    }
  }

  private update(changes: Partial<CheckState>): void {
    this.state &&= { ...this.state, ...changes };
    this.timer ??= setTimeout(() => this.show(), PROGRESS_EVERY_MS);
  }
}

import path from 'node:path';
import type { CheckRow, CheckState } from '../shared/ipc/check';
import { reportsAsCsv } from '../shared/report/csv';
import type { Report } from '../shared/report/report';
import { summaryOf } from '../shared/report/summary';
import { Session } from '../shared/session/session';
import { orThrow } from '../shared/story/diagnostics';
import { showTurn, type ShownTurn } from '../shared/transcript/shown-turn';
import { reasonFor } from '../node/files/file-errors';
import { readStory, type StoryOnDisk } from '../node/files/read-story';
import type { Screen } from '../shared/ipc/screen';
import type { Job, JobEvent, JobRunner } from './worker/job-runner';

const PROGRESS_EVERY_MS = 100;

function rowOf(report: Report): CheckRow {
  const { file, format, vertices } = report;
  return { file, format, vertices, ...summaryOf(report) };
}

/** The check on screen, of one story or of a folder, run in the background. */
export class Checker {
  /** Called when a check comes up or is put away. */
  onChange: () => void = () => undefined;
  private state: CheckState | null = null;
  private subject: StoryOnDisk | string = '';
  private results: { readonly path: string; readonly report: Report }[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly runner: JobRunner,
    private readonly screen: Screen,
  ) {}

  get isOpen(): boolean {
    return this.state !== null;
  }

  get title(): string {
    return this.state?.title ?? '';
  }

  show(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const rows = this.results.map(({ report }) => rowOf(report));
    this.screen.send({ type: 'check', check: this.state && { ...this.state, rows } });
  }

  /** `subject` is a story, or the path of a folder. */
  async check(subject: StoryOnDisk | string, goal: string | null = null): Promise<void> {
    const isFolder = typeof subject === 'string';
    const job: Job = isFolder
      ? { type: 'folder', folder: subject }
      : { type: 'report', path: subject.path, files: subject.files, goal: goal ?? undefined };
    const title = isFolder ? path.basename(subject) : subject.story.title;
    const results: typeof this.results = [];
    [this.subject, this.results] = [subject, results];
    this.state = {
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

    const end = await this.runner.run(job, (event) => this.hear(event));
    if (this.results !== results) return;
    this.runner.stop();
    this.update(
      end instanceof Error ? { status: 'failed', failure: reasonFor(end) } : { status: end },
    );
    this.show();
  }

  async checkAgain(goal: string | null): Promise<void> {
    if (this.state) await this.check(this.subject, goal);
  }

  /** Keeps the report on a story true when its file is saved again. */
  follow(loaded: StoryOnDisk): void {
    const isShown = typeof this.subject !== 'string' && this.subject.path === loaded.path;
    if (isShown) void this.check(loaded, this.state?.goal);
  }

  cancel(): void {
    this.runner.stop();
  }

  close(): void {
    if (!this.state) return;
    [this.state, this.subject, this.results] = [null, '', []];
    this.runner.stop();
    this.show();
    this.onChange();
  }

  report(row: number): Report | undefined {
    return this.results[row]?.report;
  }

  csv(withRubric: boolean): string {
    return reportsAsCsv(
      this.results.map(({ report }) => (withRubric ? report : { ...report, rubric: null })),
    );
  }

  /** What a player who followed the way to an ending or a trap would read, from the opening on. */
  replay(row: number, list: 'endings' | 'traps', index: number): ShownTurn[] | undefined {
    const result = this.results[row];
    const route = result?.report[list][index];
    if (!route) return undefined;
    const loaded = typeof this.subject === 'string' ? readStory(result.path) : this.subject;
    const session = new Session(orThrow(loaded).story, { newSeed: () => route.seed ?? 0 });
    for (const command of route.commands ?? []) session.send(command);
    return session.turns.map(showTurn);
  }

  private hear(heard: JobEvent): void {
    if (heard.type === 'searched') this.update({ progress: heard.share });
    if (heard.type === 'report') this.results.push({ path: '', report: heard.report });
    if (heard.type !== 'folder') return;
    const { event } = heard;
    if (event.type === 'report') this.results.push(event);
    else if (event.type === 'found') {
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

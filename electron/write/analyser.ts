import { basename } from 'node:path';
import type { Screen } from '../../shared/ipc/screen';
import type { Report } from '../../shared/check/report/report';
import { summaryOf } from '../../shared/check/report/summary';
import {
  isFailure,
  reasonsIn,
  type Diagnostic,
  type Failure,
} from '../../shared/story/diagnostics';
import { graphOf, type GraphOptions } from '../../shared/edit/graph/graph';
import { verticesOnRoute } from '../../shared/edit/graph/route';
import { editorDataOf, type EditorData } from '../../shared/edit/outline';
import { detectFormat, FORMATS, type FormatId } from '../../shared/formats/formats';
import type { Texts } from '../../shared/formats/texts';
import { loadAs, type StoryOnDisk } from '../../node/files/read-story';
import { MOST_PROBLEMS_SENT } from '../../node/files/story-info';
import type { JobEvent, JobRunner } from '../worker/job-runner';
import { longerBudget } from '../worker/longer-budget';
import { unpack } from '../worker/story-transfer';
import type { EditedStory } from './edited-story';

/** A story with this many characters is read in the worker, since keys pass through the main thread. */
const LONG_TEXT = 100_000;

/** Loads and checks the text in the editor. Results for a text that has since changed are dropped. */
export class Analyser {
  /** The last version that could be read. */
  private good: { loaded: StoryOnDisk; editorData: EditorData } | null = null;
  /** The last report. The canvas keeps its marks until the next, so that they do not flicker. */
  private report: Report | null = null;
  /** The version of the story that `report` is about. */
  private reported: StoryOnDisk | undefined;
  private isReadable = false;
  /** `analysed` holds the texts that the results are for, and `wanted` those that are being read. */
  private analysed: Texts | null = null;
  private wanted: Texts | null = null;
  /** Ends when `wanted` has been read, or its job has stopped. */
  private reading = Promise.resolve();
  /** Set while `readThen` keeps later texts waiting. */
  private hold: { isReadDue: boolean } | null = null;
  private sentOutline: string | null = null;
  private version = 0;
  private nextBudget: number | null = null;

  constructor(
    private readonly editedStory: EditedStory,
    private readonly runner: JobRunner,
    private readonly screen: Screen,
    private readonly onStory: (loaded: StoryOnDisk) => void,
  ) {}

  get lastGood(): StoryOnDisk | undefined {
    return this.good?.loaded;
  }

  /** The format of the last version that could be read, or else the likeliest. */
  get format(): FormatId {
    const { path, texts } = this.editedStory;
    return (
      this.lastGood?.format ?? detectFormat({ file: basename(path), text: texts.main }) ?? 'pipe'
    );
  }

  /** The story as it is on screen, or `null` if it cannot be read or the reading is stopped. */
  async readNow(): Promise<StoryOnDisk | null> {
    this.readSoon();
    const { wanted } = this;
    await this.reading;
    const isOvertaken = this.wanted !== wanted || !this.isCurrent(wanted);
    if (this.wanted !== null && isOvertaken) return this.readNow();
    return this.isReadable && this.analysed === wanted ? (this.lastGood ?? null) : null;
  }

  /** Reads the text as it is now, and then does `work`. Anything typed meanwhile is read after that. */
  readThen(work: () => Promise<void>): Promise<void> {
    this.readSoon();
    const hold: typeof this.hold = { isReadDue: false };
    this.hold = hold;
    return (this.reading = this.reading.then(work).finally(() => {
      this.hold = null;
      if (hold.isReadDue) this.readSoon();
    }));
  }

  readSoon(): void {
    const { texts, sources, path } = this.editedStory;
    if (this.hold) this.hold.isReadDue = true;
    if (this.hold || this.isCurrent(this.wanted)) return;
    if (this.editedStory.length * (FORMATS[this.format].slowness ?? 1) < LONG_TEXT) {
      this.readHere();
      return;
    }
    this.wanted = texts;
    this.reading = new Promise((done) => {
      let queue = Promise.resolve();
      const job = this.runner.run({ type: 'analyse', path, files: sources }, (event) => {
        queue = queue.then(() => this.onJobEvent(event, texts)).then(done);
      });
      void job.then(async () => {
        await queue;
        // A text whose job was cancelled, or failed, is read again when it is next asked for.
        if (this.wanted === texts && this.analysed !== texts) this.wanted = null;
        done();
      });
    });
  }

  /** Searches the same text with more budget. An edit cancels it. */
  async searchLonger(): Promise<void> {
    const { texts, sources: files, path } = this.editedStory;
    const maxStates = this.nextBudget;
    if (maxStates === null || !this.isCurrent(this.analysed)) return;
    const showProgress = (share: number | null): void =>
      this.screen.send({ type: 'searching', share });
    showProgress(0);
    await this.runner.run({ type: 'report', path, files, maxStates }, (event) => {
      if (event.type === 'searched') showProgress(event.share);
      if (event.type === 'report' && this.isCurrent(texts))
        this.publish(event.report.diagnostics, event.report, maxStates);
    });
    showProgress(null);
  }

  cancel(): void {
    this.runner.stop();
  }

  /** Reads the text and sends everything again, as a reloaded page needs. */
  readAfresh(): void {
    this.analysed = this.wanted = this.sentOutline = null;
    this.readSoon();
  }

  graph(options: GraphOptions): string | undefined {
    if (!this.good) return undefined;
    const { draft, diagnostics } = this.good.editorData;
    const found = [...diagnostics, ...(this.report?.diagnostics ?? [])];
    return JSON.stringify(graphOf({ story: this.good.loaded.story, draft }, found, options));
  }

  /** The report on this very version of the story, if its search has ended. */
  reportOf(loaded: StoryOnDisk): Report | null {
    return loaded === this.reported ? this.report : null;
  }

  routeTo(name: string): string[] | undefined {
    const ending = this.report?.endings.find(({ vertex }) => vertex === name);
    return this.good && ending ? verticesOnRoute(this.good.loaded.story, ending) : undefined;
  }

  stop(): void {
    this.wanted = null;
    if (this.hold) this.hold.isReadDue = false;
    this.runner.stop();
  }

  private isCurrent(texts: Texts | null): boolean {
    return this.editedStory.files.every(({ part, text }) => text === texts?.[part]);
  }

  private readHere(): void {
    const { texts, sources, path } = this.editedStory;
    const loaded = loadAs(path, sources);
    this.wanted = texts;
    this.accept(texts, isFailure(loaded) ? loaded : { loaded, editorData: editorDataOf(loaded) });
    const job = { type: 'report', path, files: sources } as const;
    if (!isFailure(loaded))
      void this.runner.run(job, (event) => void this.onJobEvent(event, texts));
  }

  private async onJobEvent(event: JobEvent, texts: Texts): Promise<void> {
    const loaded = event.type === 'analysed' ? await unpack(event.transfer) : null;
    if (texts !== this.wanted) return;
    if (event.type === 'analysed' && loaded)
      this.accept(texts, { loaded, editorData: event.editorData });
    if (event.type === 'unreadable') this.accept(texts, event.failure);
    if (event.type === 'report') this.publish(event.report.diagnostics, event.report);
  }

  private accept(texts: Texts, reading: NonNullable<Analyser['good']> | Failure): void {
    this.analysed = texts;
    this.isReadable = !isFailure(reading);
    if (isFailure(reading)) this.publish(reasonsIn(reading), null);
    else {
      this.good = reading;
      this.publish(reading.editorData.diagnostics, null);
      this.onStory(reading.loaded);
    }
  }

  private publish(
    diagnostics: readonly Diagnostic[],
    report: Report | null,
    maxStates?: number,
  ): void {
    const outline = this.good?.editorData.outline ?? null;
    const endings = report?.endings.slice(0, MOST_PROBLEMS_SENT);
    if (report) [this.report, this.reported] = [report, this.lastGood];
    this.nextBudget = report && longerBudget(report, maxStates);
    const analysis = {
      version: ++this.version,
      isReadable: this.isReadable,
      outline: outline === this.sentOutline ? null : outline,
      words: this.good?.editorData.words,
      problems: diagnostics.slice(0, MOST_PROBLEMS_SENT),
      problemCount: diagnostics.length,
      missingFile: diagnostics.some(({ code }) => code === 'bad-include')
        ? this.editedStory.missingFiles[0]
        : undefined,
      endings: endings?.map(({ vertex, reachable }) => ({ vertex, reachable })) ?? null,
      doubts: report ? summaryOf(report).doubts : '',
      canSearchLonger: this.nextBudget !== null,
    };
    this.screen.send({ type: 'analysis', analysis });
    this.sentOutline = outline;
  }
}

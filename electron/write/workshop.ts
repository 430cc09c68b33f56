import path from 'node:path';
import { checkStory } from '../../shared/check/check-story';
import { detectFormat, type FormatId } from '../../shared/formats/formats';
import { worldPartOf } from '../../shared/formats/rooms/world-files';
import type { Analysis } from '../../shared/ipc/write';
import type { Report } from '../../shared/report/report';
import type { Reply, Session } from '../../shared/session/session';
import { isFailure, type Diagnostic } from '../../shared/story/diagnostics';
import { graphOf, type StoryGraph } from '../../shared/write/graph/graph';
import { outlineOf, type Outline } from '../../shared/write/outline';
import { Preview } from '../../shared/write/preview';
import type { Refusal } from '../../shared/write/refactor/results';
import type { Part, TextChange, Texts } from '../../shared/write/texts';
import { loadAs, type StoryOnDisk } from '../files/read-story';
import { watchFiles } from '../files/watch-files';
import { isCurrent, latestOf } from '../../shared/ipc/latest';
import { MOST_PROBLEMS_SENT } from '../files/story-info';
import type { Screen } from '../screen';
import type { JobRunner } from '../worker/job-runner';
import type { Manuscript } from './manuscript';

/** Reading the story holds up key events, so it waits for a pause: a longer one for a long story. */
const SHORTEST_PAUSE_MS = 200;
const PAUSE_PER_MS_OF_WORK = 4;
const UNREADABLE: Refusal = {
  refused: 'The story cannot be read just now. Mend its first problem, and try again.',
};

/** The story being written: reading it after each pause in typing, and previewing it. */
export class Workshop {
  /** The last version that could be read. */
  private good: { loaded: StoryOnDisk; outline: Outline } | null = null;
  private preview: Preview | null = null;
  private diagnostics: readonly Diagnostic[] = [];
  private analysed: Texts | null = null;
  private version = 0;
  private isReadable = false;
  private pauseMs = SHORTEST_PAUSE_MS;
  private timer: NodeJS.Timeout | undefined;
  private shownRevisions = '';
  private readonly stopWatching: () => void;

  constructor(
    readonly manuscript: Manuscript,
    private readonly runner: JobRunner,
    private readonly screen: Screen,
  ) {
    manuscript.onChange = (): void => this.showFiles();
    const paths = manuscript.files.map((file) => file.path);
    this.stopWatching = watchFiles(paths, () => void manuscript.followDisk());
    // Text that came back after a crash may be older than its file.
    if (manuscript.isDirty) void manuscript.followDisk();
  }

  get path(): string {
    return this.manuscript.files[0]?.path ?? '';
  }

  get session(): Session | undefined {
    return this.preview?.session;
  }

  /** The story as it is on screen this instant, or `null` if it cannot be read. */
  get loaded(): StoryOnDisk | null {
    this.analyse();
    return this.isReadable ? (this.good?.loaded ?? null) : null;
  }

  show(): void {
    [this.shownRevisions, this.analysed] = ['', null];
    this.showFiles();
  }

  edit(part: Part, revision: number, changes: readonly TextChange[]): void {
    // The text that this was typed into has just been replaced from outside.
    if (this.manuscript.files.find((file) => file.part === part)?.revision !== revision) return;
    const wasDirty = this.manuscript.isDirty;
    this.manuscript.edit(part, changes);
    if (this.manuscript.isDirty !== wasDirty)
      this.screen.send({ type: 'dirty', isDirty: !wasDirty });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.analyse(), this.pauseMs);
  }

  refactor<Result>(work: (texts: Texts, loaded: StoryOnDisk) => Result): Result | Refusal {
    const { loaded } = this;
    return loaded ? work(this.manuscript.texts, loaded) : UNREADABLE;
  }

  graph(focus: string | null): StoryGraph | undefined {
    return this.good ? graphOf(this.good.loaded, this.diagnostics, focus) : undefined;
  }

  playFrom(vertex: string | null): void {
    this.analyse();
    this.preview?.playFrom(vertex);
    this.showPreview();
  }

  advance(act: (session: Session) => Reply, clickedAt: number | null = null): void {
    if (!this.preview || !isCurrent(clickedAt)) return;
    const reply = this.preview.advance(act);
    if (this.preview.session.game.state.status === 'quit') this.playFrom(this.preview.from);
    else this.showPreview(reply);
  }

  close(): void {
    clearTimeout(this.timer);
    this.manuscript.onChange = (): void => undefined;
    this.stopWatching();
    this.runner.stop();
  }

  private get format(): FormatId {
    const byName = worldPartOf(path.basename(this.path)) === 'rooms' ? 'rooms' : 'pipe';
    const detected = (): FormatId | undefined => detectFormat(this.manuscript.texts.main)?.id;
    return this.good?.loaded.format ?? detected() ?? byName;
  }

  private showFiles(): void {
    const { files, isDirty } = this.manuscript;
    const revisions = files.map(({ revision }) => revision).join();
    if (revisions !== this.shownRevisions) {
      this.shownRevisions = revisions;
      const shown = files.map(({ part, name, text, revision }) => ({ part, name, text, revision }));
      this.screen.send({ type: 'write', path: this.path, files: shown, format: this.format });
      this.analyse();
    }
    this.screen.send({ type: 'dirty', isDirty });
  }

  private analyse(): void {
    clearTimeout(this.timer);
    const { texts, files } = this.manuscript;
    if (files.every(({ part }) => texts[part] === this.analysed?.[part])) return;
    const start = performance.now();
    const { sources } = this.manuscript;
    const loaded = loadAs(this.path, sources);
    this.analysed = texts;
    this.isReadable = !isFailure(loaded);
    if (isFailure(loaded)) {
      this.runner.stop();
      this.showAnalysis([loaded.problem], null);
    } else {
      const names = Object.fromEntries(files.map(({ part, name }) => [part, name]));
      this.good = { loaded, outline: outlineOf(loaded, names) };
      this.showAnalysis(checkStory(loaded), null);
      if (this.preview) this.preview.follow(loaded.story);
      else this.preview = new Preview(loaded.story);
      this.showPreview();
      void this.runner.run({ type: 'report', files: sources }, (event) => {
        if (event.type === 'report') this.showAnalysis(event.report.diagnostics, event.report);
      });
    }
    const spent = performance.now() - start;
    this.pauseMs = Math.max(SHORTEST_PAUSE_MS, spent * PAUSE_PER_MS_OF_WORK);
  }

  private showAnalysis(diagnostics: readonly Diagnostic[], report: Report | null): void {
    this.diagnostics = diagnostics;
    const analysis: Analysis = {
      version: ++this.version,
      isReadable: this.isReadable,
      // The explorer's findings come later, and leave the outline as it was.
      outline: report ? null : (this.good?.outline ?? null),
      problems: diagnostics.slice(0, MOST_PROBLEMS_SENT),
      problemCount: diagnostics.length,
      endings:
        report?.endings
          .slice(0, MOST_PROBLEMS_SENT)
          .map(({ vertex, reachable }) => ({ vertex, reachable })) ?? null,
    };
    this.screen.send({ type: 'analysis', analysis });
  }

  private showPreview(reply?: Reply): void {
    if (!this.preview) return;
    const { session, from, stoppage, variables } = this.preview;
    const { title, author, description } = session.story;
    this.screen.send({
      type: 'preview',
      story: reply ? null : { title, author, description, problems: [], problemCount: 0 },
      latest: latestOf(session, reply?.turns),
      state: { from, stoppage, variables },
    });
  }
}

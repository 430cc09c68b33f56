import { statSync } from 'node:fs';
import path from 'node:path';
import { reasonFor } from '../../node/files/file-errors';
import type { StoryOnDisk } from '../../node/files/read-story';
import * as files from '../../node/files/walkthrough-files';
import type { Preview } from '../../shared/edit/preview';
import type { Screen } from '../../shared/ipc/screen';
import { recordGame } from '../../shared/play/walkthrough/record';
import { carryRenames, RenameTracker } from '../../shared/play/walkthrough/renames';
import { isFailure } from '../../shared/story/diagnostics';
import { attempt } from '../../shared/util/attempt';
import { StoryReader } from '../play/story-reader';
import { failureNotice } from '../storage/failure-notices';
import type { JobRunner } from '../worker/job-runner';
import type { TestRun } from '../worker/run-tests';
import type { EditedStory } from './edited-story';

/** The folder of tests may come and go, which ends a watch on it, so it is polled instead. */
const POLL_MS = 700;

/** The walkthroughs of the story in the editor: running them after each edit, and writing their files. */
export class StoryTests {
  private loaded: StoryOnDisk | null = null;
  private runs: readonly TestRun[] = [];
  /** Holds the renames that the files do not have yet. They are written once the story is saved. */
  private tracker = new RenameTracker();
  /** Ends when the tracker knows the story that is on disk. */
  readonly started: Promise<void> | null;
  private lastSeen = '';
  private isStopped = false;
  private readonly timer = setInterval(() => {
    if (this.lookAtFolder() !== this.lastSeen) void this.run();
  }, POLL_MS).unref();

  constructor(
    private readonly editedStory: EditedStory,
    private readonly runner: JobRunner,
    private readonly screen: Screen,
  ) {
    // Text that came back after a crash may hold renames of the story that is on disk.
    this.started = editedStory.isDirty && this.hasAny ? this.startFromDisk() : null;
  }

  get hasAny(): boolean {
    return files.listWalkthroughs(this.editedStory.path).length > 0;
  }

  follow(loaded: StoryOnDisk): void {
    this.loaded = loaded;
    this.tracker.follow(loaded.story);
    if (!this.editedStory.isDirty) this.writeRenames();
    void this.run();
  }

  /** Takes the next version of the story as one that the files already agree with. */
  forgetRenames(): void {
    this.tracker = new RenameTracker();
  }

  /** Writes the renames into the walkthroughs of this story, or into those of a copy of it. */
  writeRenames(storyPath = this.editedStory.path): void {
    const [story, { renames }] = [this.loaded?.story, this.tracker];
    if (!story || renames.length === 0) return;
    this.writing('Could not carry a rename into the tests', () => {
      for (const file of files.listWalkthroughs(storyPath)) {
        const source = files.readWalkthrough(file);
        const text = typeof source === 'string' && carryRenames(story, source, renames);
        if (text && text !== source) files.rewriteWalkthrough(file, text);
      }
      this.tracker = new RenameTracker(story);
    });
  }

  keep({ session, whyNoTest }: Preview): void {
    const [topic, { path: storyPath, isDirty }] = ['Could not keep the test', this.editedStory];
    const walkthrough = whyNoTest ? null : recordGame(session.story, session.history);
    if (walkthrough === null) {
      const otherwise = session.history.lastMove()
        ? 'Its commands do not play the same way from the start.'
        : 'Play a few moves in the preview first.';
      const text = whyNoTest ?? otherwise;
      this.screen.notify({ tone: 'warning', topic, title: 'No test was kept', text });
      return;
    }
    this.writing(topic, () => {
      const file = files.addWalkthrough(storyPath, session.view().at, walkthrough);
      const place = path.relative(path.dirname(storyPath), file);
      const text = `It is ${place}.${isDirty ? ' It tests the text on screen, so save the story too.' : ''}`;
      this.screen.notify({ tone: 'news', topic, title: 'Kept as a test', text });
    });
    void this.run();
  }

  /** Accepts the result with this stamp, unless the result or the file has changed since it was shown. */
  accept(name: string, stamp: number): void {
    const { file = '', source, accepted, shown } = this.named(name) ?? {};
    const title = 'Could not accept the new text';
    if (!accepted || shown?.stamp !== stamp || files.readWalkthrough(file) !== source) {
      const text = `${name} or the story has just changed, so nothing was written. Look at it again.`;
      this.screen.notify({ tone: 'warning', topic: title, title, text });
    } else this.writing(title, () => files.rewriteWalkthrough(file, accepted));
    void this.run();
  }

  named(name: string): TestRun | undefined {
    return this.runs.find(({ shown }) => shown.name === name);
  }

  stop(): void {
    this.isStopped = true;
    clearInterval(this.timer);
    this.runner.stop();
  }

  private async startFromDisk(): Promise<void> {
    const reader = new StoryReader(this.runner.another(), { send: () => undefined });
    const saved = await reader.read(this.editedStory.path);
    if (!saved || isFailure(saved) || this.isStopped) return;
    this.tracker = new RenameTracker(saved.story);
    if (this.loaded) this.follow(this.loaded);
  }

  /** Runs every test. A later run cancels this one, so its results are never shown for a newer text. */
  private async run(): Promise<void> {
    this.lastSeen = this.lookAtFolder();
    if (!this.loaded || this.lastSeen === '') {
      this.runner.stop();
      this.runs = [];
      this.show(false);
      return;
    }
    this.show(true);
    const { path, files } = this.loaded;
    const job = { type: 'test', path, files, renames: this.tracker.renames } as const;
    const end = await this.runner.run(job, (event) => {
      if (event.type === 'tested') this.runs = event.runs;
    });
    if (end instanceof Error) this.runs = [];
    if (end !== 'cancelled') this.show(false, end === 'done' ? undefined : reasonFor(end));
  }

  private show(isRunning: boolean, error?: string): void {
    const folder = path.basename(files.walkthroughFolder(this.editedStory.path));
    const results = this.runs.map(({ shown }) => shown);
    this.screen.send({ type: 'tests', tests: { folder, isRunning, results, error } });
  }

  /** A text that changes whenever a walkthrough is added, changed or removed. Empty if there are none. */
  private lookAtFolder(): string {
    const stamps = files.listWalkthroughs(this.editedStory.path).map((file) => {
      const stats = attempt(() => statSync(file));
      return [file, stats?.ctimeMs, stats?.mtimeMs, stats?.size];
    });
    return stamps.join();
  }

  private writing(failureTitle: string, write: () => void): void {
    try {
      this.screen.notify({ withdraw: failureTitle });
      write();
    } catch (error) {
      this.screen.notify(failureNotice(failureTitle, error));
    }
  }
}

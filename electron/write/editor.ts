import { EDITING } from '../../shared/formats/editing';
import { isUnicode } from '../../shared/formats/decode';
import { FORMATS } from '../../shared/formats/formats';
import { isCurrent, latestOf } from '../../shared/ipc/latest';
import type { Reply, Session } from '../../shared/play/session/session';
import type { Intervention } from '../../shared/play/session/turn';
import type { CommandRoute } from '../../shared/explorer/route-to';
import type { Pictures } from '../../shared/story/pictures';
import { Preview } from '../../shared/edit/preview';
import {
  isTyping,
  type CardData,
  type EditOutcome,
  type StoryEdit,
} from '../../shared/edit/story-edit';
import type { Part, TextChange } from '../../shared/formats/texts';
import type { StoryOnDisk } from '../../node/files/read-story';
import { watchStory } from '../../node/files/watch-files';
import { watchPictures } from '../../node/files/watch-pictures';
import type { Screen } from '../../shared/ipc/screen';
import { offerPictures } from '../pictures';
import type { WorkspaceFile } from '../storage/workspaces';
import type { JobRunner } from '../worker/job-runner';
import { Analyser } from './analyser';
import { EditWorker } from './edit-worker';
import type { EditedStory } from './edited-story';
import { StoryTests } from './story-tests';

/** The story is read again after a pause in typing: a longer one for a longer story. */
const SHORTEST_PAUSE_MS = 200;
const CHARACTERS_PER_MS_OF_PAUSE = 4000;

/** The story being written: reading it after each pause in typing, and previewing it. */
export class Editor {
  readonly analyser: Analyser;
  readonly tests: StoryTests;
  private isClosed = false;
  private readonly worker: EditWorker;
  private readonly routeRunner: JobRunner;
  /** The vertex to which "Play from here" is searching for a route. */
  private sought: string | null = null;
  /** Whether the edits on their way hold a gesture, whose result should be seen without a pause. */
  private hasGesture = false;
  private preview: Preview | null = null;
  private pictures: Pictures = [];
  private timer: NodeJS.Timeout | undefined;
  private shownRevisions = '';
  private readonly stopWatching: () => void;
  private stopWatchingPictures: () => void = () => undefined;

  constructor(
    readonly editedStory: EditedStory,
    readonly workspace: WorkspaceFile,
    runner: JobRunner,
    private readonly screen: Screen,
  ) {
    this.analyser = new Analyser(editedStory, runner, screen, (loaded) => this.follow(loaded));
    this.worker = new EditWorker(editedStory, runner.another());
    this.routeRunner = runner.another();
    this.tests = new StoryTests(editedStory, runner.another(), screen);
    editedStory.onChange = (): void => this.showFiles();
    editedStory.onSave = (): Promise<void> => this.carryRenames();
    const { pendingEdits } = editedStory;
    pendingEdits.askToConfirm = (): void => screen.send({ type: 'confirm-typing' });
    // Words on their way from the card must count as unsaved, or they would replace an outside edit.
    const followDisk = (): void => void pendingEdits.wait().then(() => editedStory.followDisk());
    this.stopWatching = watchStory(editedStory.path, followDisk);
    // Text that came back after a crash may be older than its file.
    if (editedStory.isDirty) void editedStory.followDisk();
  }

  get path(): string {
    return this.editedStory.path;
  }

  get session(): Session | undefined {
    return this.preview?.session;
  }

  show(): void {
    // A page that was loaded again has no edits on their way.
    this.editedStory.pendingEdits.set(false);
    this.shownRevisions = '';
    this.showFiles();
  }

  edit(part: Part, revision: number, changes: readonly TextChange[]): void {
    const { editedStory, screen } = this;
    // Drop the edit if the text that it was typed into has just been replaced from the disk.
    if (editedStory.files.find((file) => file.part === part)?.revision !== revision) return;
    const wasDirty = editedStory.isDirty;
    editedStory.edit(part, changes);
    if (editedStory.isDirty !== wasDirty) screen.send({ type: 'dirty', isDirty: !wasDirty });
    clearTimeout(this.timer);
    const pause = SHORTEST_PAUSE_MS + editedStory.length / CHARACTERS_PER_MS_OF_PAUSE;
    this.timer = setTimeout(() => {
      if (FORMATS[this.analyser.format].hasProjects) editedStory.openIncluded();
      this.analyser.readSoon();
    }, pause);
  }

  change(edit: StoryEdit): Promise<EditOutcome> {
    this.hasGesture ||= !isTyping(edit);
    return this.worker.change(edit);
  }

  setChanging(isChanging: boolean): void {
    this.editedStory.pendingEdits.set(isChanging);
    if (this.hasGesture) this.analyser.readSoon();
    this.hasGesture = false;
  }

  card(name: string | null): Promise<CardData | undefined> {
    return this.worker.card(name);
  }

  /** Begins a new game in the preview: at the start, or at a vertex by a route that the explorer finds. */
  async playFrom(vertex: string | null): Promise<void> {
    await this.analyser.readNow();
    if (this.isClosed) return;
    const loaded = this.analyser.lastGood;
    let route: CommandRoute | null = null;
    if (vertex !== null && loaded) {
      this.sought = vertex;
      this.showPreview({ turns: this.session?.turns.slice(-1) ?? [] });
      const job = { type: 'route', vertex, path: loaded.path, files: loaded.files } as const;
      const end = await this.routeRunner.run(job, (event) => {
        if (event.type === 'route') ({ route } = event);
      });
      if (end === 'cancelled') return;
      if (loaded !== this.analyser.lastGood) return this.playFrom(vertex);
    }
    this.stopSeeking();
    this.preview?.playFrom(vertex, route);
    this.showPreview();
  }

  intervene(intervention: Intervention): void {
    const [reply, title] = [this.preview?.intervene(intervention), 'Nothing was changed'];
    if (typeof reply === 'string') {
      this.screen.notify({ tone: 'warning', topic: title, title, text: reply });
      return;
    }
    this.screen.notify({ withdraw: title });
    this.stopSeeking();
    this.showPreview(reply);
  }

  async keepTest(): Promise<void> {
    if ((await this.analyser.readNow()) && this.preview) this.tests.keep(this.preview);
  }

  replayTest(name: string): void {
    const { route, shown } = this.tests.named(name) ?? {};
    if (!route) return;
    const extent = shown?.failure
      ? `as far as line ${shown.failure.line}, where it fails`
      : 'to its end';
    this.stopSeeking();
    this.preview?.play(route, `Replayed ${name} ${extent}.`);
    this.showPreview();
  }

  advance(act: (session: Session) => Reply, clickedAt: number | null = null): void {
    if (!this.preview || !isCurrent(clickedAt)) return;
    this.stopSeeking();
    const reply = this.preview.advance(act);
    const hasQuit = this.preview.session.game.state.status === 'quit';
    if (hasQuit) this.preview.playFrom(this.preview.from);
    this.showPreview(hasQuit ? undefined : reply);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.editedStory.onChange = (): void => undefined;
    this.stopWatching();
    this.stopWatchingPictures();
    this.analyser.stop();
    this.worker.stop();
    this.tests.stop();
    this.stopSeeking();
  }

  private async carryRenames(): Promise<void> {
    const { analyser, tests } = this;
    // A rename may have been made since the story was last read, and a long story takes time to read.
    const carried =
      tests.hasAny &&
      analyser.readThen(async () => {
        await tests.started;
        tests.writeRenames();
      });
    // Those that are known already should not wait, since a crash would lose them.
    tests.writeRenames();
    await carried;
  }

  /** Ends the search for a route, so that its result cannot replace a game that the author has gone on with. */
  private stopSeeking(): void {
    this.sought = null;
    this.routeRunner.stop();
  }

  private showFiles(): void {
    const { path, files, isDirty, troubles, refusedWords } = this.editedStory;
    const revisions = files.map(({ name, revision }) => [name, revision]).join();
    if (revisions !== this.shownRevisions) {
      this.shownRevisions = revisions;
      const shown = files.map(({ part, name, text, revision }) => ({ part, name, text, revision }));
      const { format } = this.analyser;
      const view = EDITING[format].proseMarkup === 'passage' ? 'canvas' : 'text';
      const workspace = this.workspace.value ?? { view, positions: [] };
      this.screen.send({ type: 'write', path, files: shown, format, workspace, refusedWords });
      // A rename that was made in another program is that program's to carry into the tests.
      if (!isDirty) this.tests.forgetRenames();
      this.analyser.readAfresh();
    }
    this.screen.send({ type: 'dirty', isDirty });
    this.screen.send({ type: 'troubles', files: troubles });
    const encodings = files.map(({ name, base }) => ({ name, encoding: base.encoding }));
    this.screen.send({
      type: 'encodings',
      files: encodings.filter(({ encoding }) => !isUnicode(encoding)),
    });
  }

  private follow(loaded: StoryOnDisk): void {
    const { story } = loaded;
    this.pictures = offerPictures(loaded);
    this.stopWatchingPictures();
    this.stopWatchingPictures = watchPictures(loaded, () => this.analyser.readAfresh());
    if (this.preview) this.preview.follow(story);
    else this.preview = new Preview(story);
    this.showPreview();
    this.tests.follow(loaded);
  }

  private showPreview(reply?: Pick<Reply, 'turns'>): void {
    if (!this.preview) return;
    const { session, stoppage, variables, things, gifts } = this.preview;
    const remark =
      this.sought === null ? this.preview.remark : `Looking for a route to ${this.sought}…`;
    const { title, author, description, look } = session.story;
    const heading = { title, author, description, look, pictures: this.pictures };
    this.screen.send({
      type: 'preview',
      story: reply ? null : { ...heading, problems: [], problemCount: 0 },
      latest: latestOf(session, reply?.turns),
      state: { remark, stoppage, variables, things, gifts },
    });
  }
}

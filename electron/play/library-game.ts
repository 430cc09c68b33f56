import type { StoryInfo } from '../../shared/ipc/play';
import type { Save } from '../../shared/play/saves/journal';
import { Progress } from '../../shared/play/saves/library-record';
import { SavedGame } from '../../shared/play/saves/saved-game';
import type { Reply, Session, SessionOptions } from '../../shared/play/session/session';
import { withBundledDesign } from '../../node/files/designs';
import { savedStoryOf, type StoryOnDisk } from '../../node/files/read-story';
import { illustratedInfo } from '../pictures';
import type { Library } from '../storage/library';

/** How long the library's record may lag behind play. The autosave is always written at once. */
const PROGRESS_DELAY_MS = 2000;

/** A game of a story in the library, which keeps the story's card up to date. */
export class LibraryGame extends SavedGame {
  readonly id: string;
  readonly info: StoryInfo;
  private readonly progress: Progress;
  private progressTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly loaded: StoryOnDisk,
    private readonly library: Library,
    advise: SessionOptions['advise'],
  ) {
    const { story } = withBundledDesign(loaded);
    const id = library.idOf(loaded.path);
    super(story, savedStoryOf(loaded), library.autosaveOf(id), advise);
    this.id = id;
    this.info = illustratedInfo(loaded);
    this.progress = new Progress(story, library.recordFor(loaded));
    this.noteProgress();
  }

  override endingsFound(): Iterable<string> {
    return this.progress.endings;
  }

  override advance(act: (session: Session) => Reply | null): Reply | null {
    const reply = super.advance(act);
    const { state } = this.session.game;
    this.progress.see(state);
    if (state.status !== 'playing') this.noteProgress();
    else this.progressTimer ??= setTimeout(() => this.noteProgress(), PROGRESS_DELAY_MS).unref();
    return reply;
  }

  override load(save: Save): void {
    super.load(save);
    this.noteProgress();
  }

  close(): void {
    this.library.autosaveOf(this.id).catchUp();
    if (this.progressTimer) this.noteProgress();
  }

  private noteProgress(): void {
    clearTimeout(this.progressTimer);
    this.progressTimer = undefined;
    this.library.put(this.id, this.progress.recordAt(this.session, Date.now()));
  }
}

import path from 'node:path';
import { randomSeed } from '../../shared/game/dice';
import type { StoryInfo } from '../../shared/ipc/play';
import { Cartographer } from '../../shared/map/cartographer';
import type { Chart } from '../../shared/map/chart';
import { snapshotsIn, writeSave, type Save, type SavedStory } from '../../shared/saves/journal';
import { withProgress, type LibraryRecord } from '../../shared/saves/library-record';
import { resume } from '../../shared/saves/resume';
import { Session, type Reply, type SessionOptions } from '../../shared/session/session';
import type { Turn } from '../../shared/session/turn';
import type { StoryOnDisk } from '../files/read-story';
import type { Notify } from '../screen';
import { Autosave } from '../storage/autosave';
import type { Library } from '../storage/library';
import { NamedSaves } from '../storage/named-saves';
import { infoOf } from '../files/story-info';

/** The library's progress figures may lag this long. The autosave never does. */
const PROGRESS_DELAY_MS = 2000;

export interface PlayOptions {
  readonly library: Library;
  readonly notify: Notify;
  readonly advise: SessionOptions['advise'];
  /** The play of the same story before its file was saved again. */
  readonly before?: Play;
}

/** One open story: its `Session`, kept on disk turn by turn. */
export class Play {
  readonly id: string;
  readonly info: StoryInfo;
  readonly saves: NamedSaves;
  session: Session;
  private readonly library: Library;
  private readonly sessionOptions: SessionOptions;
  private readonly savedStory: SavedStory;
  private readonly autosave: Autosave;
  private cartographer: Cartographer | undefined;
  private record: LibraryRecord;
  private progressTimer: NodeJS.Timeout | undefined;
  /** The last move at the time of the last save or load. */
  private keptTurn: Turn | undefined;
  /** The game that an edit cut short. Until play goes on, the next edit may restore it. */
  private uncut: Save | null = null;

  constructor(
    readonly loaded: StoryOnDisk,
    { library, notify, advise, before }: PlayOptions,
  ) {
    const { story, fingerprint } = loaded;
    const { title } = story;
    this.info = infoOf(loaded);
    this.library = library;
    this.sessionOptions = { newSeed: randomSeed, advise };
    this.id = library.idOf(loaded.path);
    this.record = library.recordFor(loaded);
    this.savedStory = { title, file: path.basename(loaded.path), fingerprint };
    this.saves = new NamedSaves(library.folderOf(this.id), notify);
    this.autosave = new Autosave(library.folderOf(this.id), this.savedStory, notify);

    const stored = this.autosave.read();
    const save = before ? (before.uncut ?? before.asSave()) : stored;
    this.session = save ? this.resume(save, before) : new Session(story, this.sessionOptions);
    this.autosave.add([], this.session.history);
    this.noteProgress();
  }

  /** Does something to the session, and saves what came of it. */
  advance(act: (session: Session) => Reply | null): Reply | null {
    const reply = act(this.session);
    if (!reply) return null;
    const { history, game } = this.session;
    const { status } = game.state;
    this.uncut = null;
    this.autosave.add(status === 'quit' ? reply.turns.slice(0, -1) : reply.turns, history);
    if (status !== 'playing') this.noteProgress();
    else this.progressTimer ??= setTimeout(() => this.noteProgress(), PROGRESS_DELAY_MS).unref();
    return reply;
  }

  chart(): Chart {
    const { turns, game, history } = this.session;
    this.cartographer ??= new Cartographer(this.loaded.story);
    return this.cartographer.chart(turns, game.state, history.seed);
  }

  saveText(name?: string): string {
    return writeSave(this.savedStory, this.session.history, name);
  }

  save(name: string, id?: string): void {
    if (this.saves.write(this.saveText(name), id)) this.keptTurn = this.session.history.lastMove();
  }

  /** Switches to a saved game. The one in progress is kept first, unless it already is. */
  load(save: Save): void {
    const lastMove = this.session.history.lastMove();
    const isWorthKeeping = lastMove && this.session.game.state.status === 'playing';
    if (isWorthKeeping && lastMove !== this.keptTurn) {
      this.save('Before the last load', 'before-load');
    }
    this.session = resume(this.loaded, save, this.sessionOptions).session;
    this.keptTurn = this.session.history.lastMove();
    this.uncut = null;
    this.autosave.replace(this.session.history);
    this.noteProgress();
  }

  close(): void {
    this.autosave.add([], this.session.history);
    if (this.progressTimer) this.noteProgress();
  }

  private asSave(): Save {
    const { seed, turns } = this.session.history;
    return { story: this.savedStory, seed, turns };
  }

  private resume(save: Save, before: Play | undefined): Session {
    const { loaded, sessionOptions } = this;
    const snapshots = snapshotsIn(save, loaded.fingerprint);
    const { session, lost, isChanged } = resume(loaded, save, sessionOptions, snapshots);
    // The edit may be a slip that its author mends, so the turns that it cut off are kept.
    if (lost > 0 && !before?.uncut) {
      this.saves.write(writeSave(save.story, save, 'Before the story was edited'));
    }
    if (lost > 0) this.uncut = save;
    if (isChanged || before) this.autosave.replace(session.history);
    return session;
  }

  private noteProgress(): void {
    clearTimeout(this.progressTimer);
    this.progressTimer = undefined;
    this.record = withProgress(this.record, this.session, Date.now());
    this.library.put(this.id, this.record);
  }
}

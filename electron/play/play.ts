import path from 'node:path';
import { checkStory } from '../../shared/check/check-story';
import { randomSeed } from '../../shared/game/dice';
import type { Latest, StoryInfo } from '../../shared/ipc';
import { Cartographer } from '../../shared/map/cartographer';
import type { Chart } from '../../shared/map/chart';
import { snapshotsIn, writeSave, type Save, type SavedStory } from '../../shared/saves/journal';
import { withProgress, type LibraryRecord } from '../../shared/saves/library-record';
import { resume } from '../../shared/saves/resume';
import type { Moment } from '../../shared/session/history';
import { Session, type Reply } from '../../shared/session/session';
import type { Turn } from '../../shared/session/turn';
import { showTurn } from '../../shared/transcript/shown-turn';
import type { StoryOnDisk } from '../files/read-story';
import type { Notify } from '../screen';
import { Autosave } from '../storage/autosave';
import type { Library } from '../storage/library';
import { NamedSaves } from '../storage/named-saves';

const MOST_PROBLEMS_SENT = 300;
/** The renderer asks for earlier turns when the reader scrolls up to them. */
const TURNS_SENT_AT_FIRST = 12;
/** The library's progress figures may lag this long. The autosave never does. */
const PROGRESS_DELAY_MS = 2000;

/** Counts across stories, so that a click made in one can never land in the next. */
let serial = 0;

/** One open story: its `Session`, kept on disk turn by turn. */
export class Play {
  readonly id: string;
  readonly info: StoryInfo;
  readonly saves: NamedSaves;
  session: Session;
  private readonly savedStory: SavedStory;
  private readonly autosave: Autosave;
  private readonly cartographer: Cartographer;
  private record: LibraryRecord;
  private progressTimer: NodeJS.Timeout | undefined;
  /** The last turn at the time of the last save or load. */
  private keptTurn: Turn | undefined;

  constructor(
    private readonly loaded: StoryOnDisk,
    private readonly library: Library,
    notify: Notify,
  ) {
    const { story, fingerprint } = loaded;
    const { title, author, description } = story;
    const problems = checkStory(loaded);
    const [listed, problemCount] = [problems.slice(0, MOST_PROBLEMS_SENT), problems.length];
    this.info = { title, author, description, problems: listed, problemCount };
    this.id = library.idOf(loaded.path);
    this.record = library.recordFor(loaded);
    this.cartographer = new Cartographer(story);
    this.savedStory = { title, file: path.basename(loaded.path), fingerprint };
    this.saves = new NamedSaves(library.folderOf(this.id), notify);
    this.autosave = new Autosave(library.folderOf(this.id), this.savedStory, notify);

    const save = this.autosave.read();
    this.session = save
      ? this.resume(save, snapshotsIn(save, fingerprint))
      : new Session(story, { newSeed: randomSeed });
    this.autosave.add([], this.session.history);
    this.noteProgress();
    serial++;
  }

  /** The game as it stands, with the end of its transcript. */
  current(): Latest {
    return this.latest(this.session.turns.slice(-TURNS_SENT_AT_FIRST));
  }

  isCurrent(clickedAt: number): boolean {
    return clickedAt === serial;
  }

  /** Does something to the session, and saves what came of it. */
  advance(act: (session: Session) => Reply): Latest {
    const { turns } = act(this.session);
    const { history, game } = this.session;
    this.autosave.add(game.state.status === 'quit' ? turns.slice(0, -1) : turns, history);
    serial++;
    if (game.state.status !== 'playing') this.noteProgress();
    else this.progressTimer ??= setTimeout(() => this.noteProgress(), PROGRESS_DELAY_MS).unref();
    return this.latest(turns);
  }

  chart(): Chart {
    const { turns, game, history } = this.session;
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
    this.session = resume(this.loaded, save, randomSeed).session;
    this.keptTurn = this.session.history.lastMove();
    this.autosave.replace(this.session.history);
    this.noteProgress();
    serial++;
  }

  close(): void {
    this.autosave.add([], this.session.history);
    if (this.progressTimer) this.noteProgress();
  }

  private resume(save: Save, snapshots: readonly Moment[]): Session {
    const { session, lost, isChanged } = resume(this.loaded, save, randomSeed, snapshots);
    // The edit may be a slip that its author mends, so the turns that it cut off are kept.
    if (lost > 0) this.saves.write(writeSave(save.story, save, 'Before the story was edited'));
    if (isChanged) this.autosave.replace(session.history);
    return session;
  }

  private latest(turns: readonly Turn[]): Latest {
    const { session } = this;
    const canUndo = session.history.lastMove() !== undefined;
    return { serial, view: session.view(), turns: turns.map(showTurn), canUndo };
  }

  private noteProgress(): void {
    clearTimeout(this.progressTimer);
    this.progressTimer = undefined;
    this.record = withProgress(this.record, this.session, Date.now());
    this.library.put(this.id, this.record);
  }
}

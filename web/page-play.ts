import { Adviser } from '../shared/explore/advise';
import type { Notice, Update } from '../shared/ipc';
import { isCurrent, latestOf } from '../shared/ipc/latest';
import { Autosave } from '../shared/saves/autosave';
import { SavedGame } from '../shared/saves/saved-game';
import type { HintQuery } from '../shared/session/hints/hints';
import type { Reply, Session } from '../shared/session/session';
import { BrowserSaves } from './browser-saves';
import type { EmbeddedStory } from './embedded-story';
import { placeKeyOf } from './place-key';

/** Far less than the app allows, because the page stands still while it searches. */
const HINT_STATES = 300_000;
const QUIT_SAVED = 'Your place is saved. Close this page, and open it again to go on from here.';
const QUIT_UNSAVED = 'To stop, close this page. Your place is not being saved.';
const MOVED_ON: Notice = {
  tone: 'news',
  title: 'You have played on in another tab',
  text: 'This one now shows where you got to.',
};

/** The page's one game, kept in the browser turn by turn and shared with its other tabs. */
export class PagePlay {
  game: SavedGame;
  private readonly storage: BrowserSaves;
  private readonly autosave: Autosave;
  private adviser: Adviser | undefined;
  /** Those that come before there is a screen to show them on. */
  private early: Notice[] | null = [];

  constructor(
    private readonly embedded: EmbeddedStory,
    private readonly send: (update: Update) => void,
  ) {
    this.storage = new BrowserSaves(placeKeyOf(embedded), (notice) => this.notify(notice));
    this.autosave = new Autosave(this.storage);
    this.game = this.open();
    addEventListener('storage', () => this.followOtherTab());
  }

  show(): void {
    const { title, author, description } = this.embedded.story;
    const story = { title, author, description, problems: [], problemCount: 0 };
    this.send({ type: 'story', story, latest: latestOf(this.game.session) });
    const { early } = this;
    this.early = null;
    early?.forEach((notice) => this.notify(notice));
  }

  /** Does something to the session, then saves and shows what came of it. */
  advance(act: (session: Session) => Reply | null, clickedAt: number | null = null): void {
    // A tab that was asleep may have missed the news, and the command was for what it showed.
    if (this.followOtherTab() || !isCurrent(clickedAt)) return;
    const reply = this.game.advance(act);
    if (!reply) return;
    const { session } = this.game;
    const hasQuit = session.game.state.status === 'quit';
    const sequel = hasQuit ? this.game.advance(() => this.answerQuit(session)) : null;
    const turns = [...reply.turns, ...(sequel?.turns ?? [])];
    this.send({ type: 'turns', latest: latestOf(session, turns) });
  }

  load(id: string): void {
    this.followOtherTab();
    const save = this.game.saves.read(id);
    if (!save) return;
    this.game.load(save);
    this.show();
  }

  private open(): SavedGame {
    const { story, title, file, fingerprint } = this.embedded;
    const advise = (query: HintQuery): null => this.adviseLater(query);
    return new SavedGame(story, { title, file, fingerprint }, this.autosave, advise);
  }

  /** Whether another tab had played on. Its place is the newer, and is never written over. */
  private followOtherTab(): boolean {
    if (!this.storage.wasWrittenElsewhere) return false;
    this.autosave.giveWay('another tab played on');
    this.game = this.open();
    this.show();
    this.notify(MOVED_ON);
    return true;
  }

  /** A page cannot close itself, and has no library to go back to. */
  private answerQuit(session: Session): Reply {
    session.rewind(session.turns.length - 1);
    return session.remark(this.autosave.isSaved ? QUIT_SAVED : QUIT_UNSAVED);
  }

  /** Waits until "Thinking…" has been drawn. */
  private adviseLater(query: HintQuery): null {
    const search = (): void => {
      this.adviser ??= new Adviser(this.embedded.story, HINT_STATES);
      const advice = this.adviser.advise(query.states, query.goal);
      this.advance((session) => session.receiveAdvice(query, advice));
    };
    requestAnimationFrame(() => setTimeout(search));
    return null;
  }

  private notify(notice: Notice): void {
    if (this.early) this.early.push(notice);
    else this.send({ type: 'notice', notice });
  }
}

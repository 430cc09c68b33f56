import { Adviser } from '../../shared/explorer/advise';
import { latestOf } from '../../shared/ipc/latest';
import { Presenter } from '../../shared/ipc/presenter';
import type { Screen } from '../../shared/ipc/screen';
import type { Notice } from '../../shared/util/notices';
import { Autosave } from '../../shared/play/saves/autosave';
import { SavedGame } from '../../shared/play/saves/saved-game';
import type { HintQuery } from '../../shared/play/session/hints/hints';
import type { Reply, Session } from '../../shared/play/session/session';
import { needsTyping } from '../../shared/story/hidden-tools';
import { BrowserSaves } from './browser-saves';
import type { EmbeddedStory } from './embedded-story';
import { placeKeyOf } from './place-key';

/** The budget for a hint. It is far less than the app's, because the page freezes while it searches. */
const HINT_STATES = 300_000;
const QUIT_SAVED = 'Your place is saved. Close this page, and open it again to go on from here.';
const QUIT_UNSAVED = 'To stop, close this page. Your place is not being saved.';
const MOVED_ON: Notice = {
  tone: 'news',
  title: 'You have played on in another tab',
  text: 'This one now shows where you got to.',
};

/** The page's one game, kept in the browser turn by turn and shared with its other tabs. */
export class PagePlayer extends Presenter {
  play: SavedGame;
  private readonly storage: BrowserSaves;
  private readonly autosave: Autosave;
  private adviser: Adviser | undefined;

  constructor(
    private readonly embedded: EmbeddedStory,
    screen: Screen,
  ) {
    super(screen);
    this.storage = new BrowserSaves(placeKeyOf(embedded), screen.notify);
    this.autosave = new Autosave(this.storage);
    this.play = this.open();
    addEventListener('storage', () => this.followOtherTab());
  }

  show(): void {
    const { story, pictures } = this.embedded;
    const { title, author, description, look, cover, hiddenTools = [] } = story;
    const published =
      look || cover ? { cover, hiddenTools, needsTyping: needsTyping(story) } : undefined;
    const heading = { title, author, description, look, pictures, published };
    const info = { ...heading, problems: [], problemCount: 0 };
    this.screen.send({ type: 'story', story: info, latest: latestOf(this.play.session) });
  }

  override advance(act: (session: Session) => Reply | null, clickedAt?: number | null): void {
    // A sleeping tab may have missed the storage event. Its command, for an old turn, is dropped.
    if (!this.followOtherTab()) super.advance(act, clickedAt);
  }

  override load(saveId: string): void {
    this.followOtherTab();
    super.load(saveId);
  }

  /** Takes the `quit` back and says how to leave, since a page cannot close itself. */
  protected quit({ turns }: Reply): Reply['turns'] {
    const sequel = this.play.advance((session) => {
      session.rewind(session.turns.length - 1);
      return session.remark(this.autosave.isSaved ? QUIT_SAVED : QUIT_UNSAVED);
    });
    return [...turns, ...(sequel?.turns ?? [])];
  }

  private open(): SavedGame {
    const { story, pictures: _pictures, ...version } = this.embedded;
    const advise = (query: HintQuery): null => this.adviseLater(query);
    return new SavedGame(story, version, this.autosave, advise);
  }

  /** Switches to the game of another tab that has played on, and returns whether there was one. */
  private followOtherTab(): boolean {
    if (!this.storage.wasWrittenElsewhere) return false;
    this.autosave.giveWay('another tab played on');
    this.play = this.open();
    this.show();
    this.screen.notify(MOVED_ON);
    return true;
  }

  /** Searches for a hint once "Thinking…" has been drawn. */
  private adviseLater(query: HintQuery): null {
    const search = (): void => {
      this.adviser ??= new Adviser(this.embedded.story, HINT_STATES);
      const advice = this.adviser.advise(query.states, query.goal);
      this.advance((session) => session.receiveAdvice(query, advice));
    };
    requestAnimationFrame(() => setTimeout(search));
    return null;
  }
}

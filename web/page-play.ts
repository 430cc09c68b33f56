import { Adviser } from '../shared/explore/advise';
import { randomSeed } from '../shared/game/dice';
import type { HintQuery } from '../shared/session/hints/hints';
import type { Notice, Update } from '../shared/ipc';
import { isCurrent, latestOf } from '../shared/ipc/latest';
import { Cartographer } from '../shared/map/cartographer';
import type { Chart } from '../shared/map/chart';
import { snapshotsIn } from '../shared/saves/journal';
import { resume } from '../shared/saves/resume';
import { Session, type Reply } from '../shared/session/session';
import type { Turn } from '../shared/session/turn';
import type { EmbeddedStory } from './embedded-story';
import { StoredPlace } from './stored-place';

/** Far less than the app allows, because the page stands still while it searches. */
const HINT_STATES = 300_000;
const QUIT_SAVED = 'Your place is saved. Close this page, and open it again to go on from here.';
const QUIT_UNSAVED = 'To stop, close this page. Your place is not being saved.';

/** The page's one game: its `Session`, kept in the browser turn by turn. */
export class PagePlay {
  readonly session: Session;
  private readonly place: StoredPlace;
  private cartographer: Cartographer | undefined;
  private adviser: Adviser | undefined;
  /** Those that come before there is a screen to show them on. */
  private early: Notice[] | null = [];

  constructor(
    private readonly embedded: EmbeddedStory,
    private readonly send: (update: Update) => void,
  ) {
    const { story, title, file, fingerprint } = embedded;
    const options = { newSeed: randomSeed, advise: (query: HintQuery) => this.adviseLater(query) };
    this.place = new StoredPlace({ title, file, fingerprint }, (notice) => this.notify(notice));
    const save = this.place.read();
    const resumed = save && resume(embedded, save, options, snapshotsIn(save, fingerprint));
    this.session = resumed?.session ?? new Session(story, options);
    // Until play goes on, the turns that an edit cut off are kept: the next edit may restore them.
    if (!resumed?.lost) this.place.write(this.session.history);
  }

  show(): void {
    const { title, author, description } = this.embedded.story;
    const story = { title, author, description, problems: [], problemCount: 0 };
    this.send({ type: 'story', story, latest: latestOf(this.session) });
    const { early } = this;
    this.early = null;
    early?.forEach((notice) => this.notify(notice));
  }

  /** Does something to the session, then saves and shows what came of it. */
  advance(act: (session: Session) => Reply | null, clickedAt: number | null = null): void {
    const { session } = this;
    const reply = isCurrent(clickedAt) ? act(session) : null;
    if (!reply) return;
    const hasQuit = session.game.state.status === 'quit';
    const turns = hasQuit ? [...reply.turns.slice(0, -1), ...this.answerQuit()] : reply.turns;
    this.place.write(session.history);
    this.send({ type: 'turns', latest: latestOf(session, turns) });
  }

  chart(): Chart {
    const { turns, game, history } = this.session;
    this.cartographer ??= new Cartographer(this.embedded.story);
    return this.cartographer.chart(turns, game.state, history.seed);
  }

  /** A page cannot close itself, and has no library to go back to. */
  private answerQuit(): readonly Turn[] {
    const { session, place } = this;
    session.rewind(session.turns.length - 1);
    return session.remark(place.write(session.history) ? QUIT_SAVED : QUIT_UNSAVED).turns;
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

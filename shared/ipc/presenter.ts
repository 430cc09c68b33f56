import type { SavedGame } from '../play/saves/saved-game';
import type { Host } from '../play/session/host';
import type { Reply, Session } from '../play/session/session';
import { isCurrent, latestOf } from './latest';
import type { Screen } from './screen';
import { screenHost } from './screen-host';

/** Keeps the screen in step with the game being played, in the app or in an exported page. */
export abstract class Presenter {
  abstract readonly play: SavedGame | null;

  constructor(protected readonly screen: Screen) {}

  get session(): Session | undefined {
    return this.play?.session;
  }

  get host(): Host | undefined {
    return this.play ? screenHost(this.play, this.screen) : undefined;
  }

  abstract show(): void;

  /** Runs `act` on the session, then saves and shows the result. `clickedAt` is a click's serial. */
  advance(act: (session: Session) => Reply | null, clickedAt: number | null = null): void {
    const { play } = this;
    const reply = isCurrent(clickedAt) ? play?.advance(act) : null;
    if (!play || !reply) return;
    const turns = play.session.game.state.status === 'quit' ? this.quit(reply) : reply.turns;
    if (turns) this.screen.send({ type: 'turns', latest: latestOf(play.session, turns) });
  }

  load(saveId: string): void {
    const save = this.play?.saves.read(saveId);
    if (!save) return;
    this.play?.load(save);
    this.show();
  }

  /** Handles `quit`. Returns the turns to show, or `null` if the game leaves the screen. */
  protected abstract quit(reply: Reply): Reply['turns'] | null;
}

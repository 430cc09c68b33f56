import { randomSeed } from '../../engine/game/dice';
import { Cartographer } from '../map/cartographer';
import type { Chart } from '../map/chart';
import type { History } from '../session/history';
import { Session, type Reply, type SessionOptions } from '../session/session';
import type { Playthrough } from '../session/turn';
import type { Story } from '../../story/story';
import type { Autosave } from './autosave';
import { saveOf, snapshotsIn, type Save, type SavedStory } from './journal';
import type { NamedSaves } from './named-saves';
import { isUnedited, resume } from './resume';

/** A story's game in progress, stored turn by turn. The app and an exported page both play one. */
export class SavedGame {
  session: Session;
  readonly saves: NamedSaves;
  private readonly options: SessionOptions;
  private cartographer: Cartographer | undefined;
  /** The history that the stored journal matches. Only its new turns can simply be appended. */
  private journalled: History | null = null;

  constructor(
    private readonly story: Story,
    private readonly version: SavedStory,
    private readonly autosave: Autosave,
    advise: SessionOptions['advise'],
  ) {
    this.saves = autosave.saves;
    this.options = {
      newSeed: randomSeed,
      advise,
      onReplace: (game, cause): void => this.keep(game, `a ${cause}`),
    };
    const place = autosave.read();
    if (!place) {
      this.session = new Session(story, this.options);
      this.store();
      return;
    }
    const { save, isTidy } = place;
    const { fingerprint, contentFingerprint } = version;
    const snapshots = snapshotsIn(save, fingerprint);
    const resumed = resume({ ...version, story }, save, this.options, snapshots);
    const { turns, history } = (this.session = resumed.session);
    const cause = isUnedited(save.story, version) ? 'Wayfork was updated' : 'the story was edited';
    if (resumed.lost > 0) this.saves.keep(save, cause);
    // Resuming rewrites the last turn if that was still waiting for a hint.
    const isLastKept = turns.at(-1)?.paragraphs === save.turns.at(-1)?.paragraphs;
    // A header from before pages were moved is rewritten too, or it would match no new snapshot.
    const isHeaderCurrent =
      save.story.fingerprint === fingerprint &&
      save.story.contentFingerprint === contentFingerprint;
    if (isTidy && !resumed.isChanged && isLastKept && isHeaderCurrent) this.journalled = history;
    // The journal is not rewritten until play goes on, so undoing a bad edit restores the whole game.
    if (place.isSalvaged) this.store();
    else autosave.catchUp();
  }

  /** Does something to the session, and stores what came of it. */
  advance(act: (session: Session) => Reply | null): Reply | null {
    const reply = act(this.session);
    // The turn that quits is not stored, so that the game resumes where it stood.
    const hasQuit = this.session.game.state.status === 'quit';
    if (reply) this.store(hasQuit ? reply.turns.slice(0, -1) : reply.turns);
    return reply;
  }

  /** The endings found in earlier games. Only a subclass that keeps a library record knows of any. */
  endingsFound(): Iterable<string> {
    return [];
  }

  asSave(): Save {
    return saveOf(this.version, this.session.history);
  }

  save(name: string): void {
    this.saves.add(this.asSave(), name);
    this.autosave.catchUp();
  }

  load(save: Save): void {
    const { story, version } = this;
    this.keep(this.session.history, 'a load');
    this.session = resume({ ...version, story }, save, this.options).session;
    this.store();
  }

  chart(): Chart {
    const { game, history } = this.session;
    if (this.cartographer?.seed !== history.seed)
      this.cartographer = new Cartographer(this.story, history.seed);
    return this.cartographer.chart(history, game.state);
  }

  private keep(game: Playthrough, before: string): void {
    this.saves.keep(saveOf(this.version, game), before);
  }

  private store(news?: Reply['turns']): void {
    const { history } = this.session;
    this.autosave.write(this.version, history, history === this.journalled ? news : undefined);
    this.journalled = history;
  }
}

import { valueOf } from '../game/conditions';
import { offersAt } from '../game/offers';
import { Session, type Reply } from '../session/session';
import type { StoredMove } from '../session/turn';
import type { Story } from '../story/story';
import { countOf, quoted } from '../text/prose';

/** Fixed, so that a fight goes the same way after each edit. */
const SEED = 1;

/** An author rewords a choice or renames its target all the time, so either one is enough. */
function keyFor(
  { story, game }: Session,
  move: Extract<StoredMove, { type: 'choose' }>,
): string | undefined {
  const offers = offersAt(story, game.state);
  const byTarget = offers.filter(({ link }) => (story.byId[link.to]?.name ?? null) === move.target);
  const byLabel = offers.filter(({ label }) => label === move.label);
  const byBoth = byTarget.filter((offer) => byLabel.includes(offer));
  const only = [byTarget, byLabel].find((fitting) => fitting.length === 1);
  return (byBoth[0] ?? only?.[0])?.key;
}

function commandFor(session: Session, move: StoredMove): string | undefined {
  if (move.type === 'choose') return keyFor(session, move);
  const verb = 'verb' in move ? move.verb : move.type;
  return 'item' in move && move.item !== null ? `${verb} ${move.item}` : verb;
}

/** The author's own game of the story being written, played again after every edit. */
export class Preview {
  session: Session;
  /** Why the last replay fell short, if it did. */
  stoppage: string | null = null;
  /** The vertex that "Play from here" began at. */
  from: string | null = null;
  /** Kept whole when a replay falls short, so that mending the text brings the author back. */
  private moves: readonly StoredMove[] = [];

  constructor(private story: Story) {
    this.session = this.replay();
  }

  get variables(): [name: string, value: number][] {
    return this.story.variables.map((name, id) => [name, valueOf(this.session.game.state, id)]);
  }

  follow(story: Story): void {
    this.story = story;
    this.session = this.replay();
  }

  playFrom(vertex: string | null): void {
    [this.from, this.moves] = [vertex, []];
    this.session = this.replay();
  }

  advance(act: (session: Session) => Reply): Reply {
    const reply = act(this.session);
    this.moves = this.session.turns.flatMap(({ moves }) => moves);
    this.stoppage = null;
    return reply;
  }

  private replay(): Session {
    const { story, from, moves } = this;
    const start = from === null ? story.start : story.vertices.get(from)?.id;
    const session = new Session(
      start === undefined || start === story.start ? story : { ...story, start },
      { newSeed: () => SEED },
    );
    this.stoppage =
      start === undefined ? `There is no longer a vertex named ${quoted(from ?? '')}.` : null;
    for (const [made, move] of start === undefined ? [] : moves.entries()) {
      const { at } = session.view();
      if (this.remake(session, move)) continue;
      const what = move.type === 'choose' ? move.label : commandFor(session, move);
      const progress = `Stopped at ${at} after ${made} of your ${countOf(moves.length, 'move')}`;
      this.stoppage = `${progress}: ${quoted(what ?? '')} no longer does what it did.`;
      break;
    }
    return session;
  }

  private remake(session: Session, move: StoredMove): boolean {
    const last = session.turns.length - 1;
    const command = commandFor(session, move);
    const isDone = command !== undefined && session.send(command).result === 'done';
    // A destination that is gone altogether has most likely been renamed.
    if (isDone && (session.view().at === move.to || !this.story.vertices.has(move.to))) return true;
    session.rewind(last);
    return false;
  }
}

import type { Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { choicesAt } from '../../engine/game/script';
import type { GameState } from '../../engine/game/state';
import { step } from '../../engine/game/step';
import { Session } from '../../play/session/session';
import { storeMove } from '../../play/session/stored-moves';
import type { Story } from '../../story/story';
import { linesFor, type TypedLine } from './typing';

/**
 * A `Session` goes through all of a page's choices for every line, so to try each choice of a huge
 * page takes quadratic time. Once it has gone through `MOST_LISTED` of them, the choices past the
 * hundredth of a page, whose keys are plain numbers, go straight to the `step` that it would call.
 */
const MOST_LISTED = 200_000;
const MOST_ALWAYS_SENT = 100;

export interface Typed extends TypedLine {
  readonly state: GameState;
}

/** Makes moves as a person does, by sending lines to a real `Session`. */
export class RouteTypist {
  private readonly session: Session;
  private listed = 0;

  constructor(
    private readonly story: Story,
    seed = 0,
  ) {
    this.session = new Session(story, { newSeed: (): number => seed });
  }

  /** The index of the transcript's last turn. The opening is turn 0. */
  get turn(): number {
    return this.session.turns.length - 1;
  }

  /** Forgets all that was said after a turn. */
  goBackTo(turn: number): void {
    if (turn < this.turn) this.session.rewind(turn);
  }

  /** Adds the move to the transcript, by the first line that works. `null` if none does. */
  make(state: GameState, move: Move): Typed | null {
    const { story, session, turn } = this;
    for (const { command, label } of linesFor(story, state, move)) {
      if ('link' in move && Number(command) > MOST_ALWAYS_SENT) {
        this.listed += choicesAt(story, state).length;
        const stepped = this.listed > MOST_LISTED && step(story, state, move, fairDice);
        if (stepped) return isRefusal(stepped) ? null : { command, label, state: stepped.state };
      }
      session.game.state = state;
      if (this.isObeyed(command, move)) return { command, label, state: session.game.state };
      this.goBackTo(turn);
    }
    return null;
  }

  /** Like `make`, for a state whose earlier turns are not known. */
  makeAfresh(state: GameState, move: Move): Typed | null {
    this.goBackTo(0);
    return this.make(state, move);
  }

  /** The line must make that move and no other, and leave no question for the next line to answer. */
  private isObeyed(command: string, move: Move): boolean {
    const { story, session } = this;
    const before = session.game.state;
    const [turn, ...more] = session.send(command).turns;
    if (turn?.result !== 'done' || turn.asks || turn.moves.length !== 1 || more.length > 0)
      return false;
    const made: Readonly<Record<string, unknown>> = { ...turn.moves[0] };
    const meant = storeMove(story, move, before, session.game.state);
    return !!meant && Object.entries(meant).every(([part, value]) => made[part] === value);
  }
}

import type { GameCommand } from '../../engine/commands/command';
import { dispatch } from '../../engine/commands/dispatch';
import type { Game } from '../../engine/game/game';
import type { Outcome } from '../../engine/game/outcome';
import type { GameState } from '../../engine/game/state';
import { vertexOf } from '../../story/story';
import { abandonHint } from './hints/hints';
import type { History } from './history';
import { storeMove } from './stored-moves';
import { keyOfWay, type StoredMove, type Turn, type TurnOutcome } from './turn';

/** What a command would do, leaving the game as it is. */
export function rehearse(
  game: Game,
  command: GameCommand,
): Outcome & { readonly after: GameState } {
  const { state, isVerbose } = game;
  const outcome = { ...dispatch(game, command), after: game.state };
  Object.assign(game, { state, isVerbose });
  return outcome;
}

/** Keeps a game and its history in step, as turns are added and taken back. */
export class Timeline {
  /** The `keyOfWay` of each move that has ended a game. Like the player, it remembers after undo. */
  readonly fatal = new Set<string>();
  /** The names of the endings reached, including those of games that were undone or replaced. */
  readonly endings = new Set<string>();
  /** The games that `restart` and `restore` replaced, for `undo` to return to. */
  private readonly replaced: History[] = [];
  /** The moves made so far in the current turn. */
  private moves: StoredMove[] = [];

  constructor(
    readonly game: Game,
    public past: History,
  ) {
    this.takeUp(past);
  }

  get canUndo(): boolean {
    return this.past.lastMove() !== undefined || this.replaced.length > 0;
  }

  /** Carries out a command, and adds its move to the turn. */
  readonly perform = (command: GameCommand): Outcome => {
    const { game } = this;
    const before = game.state;
    const outcome = dispatch(game, command);
    const { first } = outcome;
    if (first) this.add(first, before, first.state);
    this.add(outcome, first?.state ?? before, game.state);
    return outcome;
  };

  /** Ends the current turn, and adds it to the history with its moves. */
  record(input: string | null, { result, paragraphs, asks }: TurnOutcome): Turn {
    const plain = { index: this.past.turns.length, input, result, paragraphs, moves: this.moves };
    const turn = asks ? { ...plain, asks } : plain;
    this.moves = [];
    // Quitting is not kept, so that the game resumes where it stood.
    if (this.game.state.status !== 'quit') this.past.put(turn, this.game.state);
    return turn;
  }

  /** Returns to just after an earlier turn. Gives the turn that is now the last, in a list. */
  goBackTo(wanted: number): Turn[] {
    const { past } = this;
    const { index, state } = past.reach(Math.max(0, Math.min(wanted, past.turns.length - 1)));
    for (const turn of past.turns.slice(index, index + 1)) past.put(turn, state);
    this.game.state = state;
    abandonHint(past, state);
    return past.turns.slice(index);
  }

  replaceWith(past: History): void {
    if (this.past.lastMove()) this.replaced.push(this.past);
    this.takeUp(past);
  }

  /** Returns to the game that was last replaced. Gives false if there is none. */
  returnToReplaced(): boolean {
    const replaced = this.replaced.pop();
    if (replaced) this.takeUp(replaced);
    return replaced !== undefined;
  }

  private takeUp(past: History): void {
    this.past = past;
    this.goBackTo(past.turns.length - 1);
    this.note(past.lastMove()?.moves.at(-1));
    // One game may have passed several endings, by playing again.
    for (const { moves } of past.turns)
      for (const move of moves) if (this.isToEnding(move)) this.endings.add(move.to);
  }

  private add({ move, beforeRules }: Outcome, before: GameState, after: GameState): void {
    const { story } = this.game;
    const stored = move && storeMove(story, move, before, after);
    if (!stored) return;
    const via = beforeRules && beforeRules.at !== after.at && vertexOf(story, beforeRules.at).name;
    this.moves.push(via ? { ...stored, via } : stored);
    this.note(stored);
  }

  private note(move: StoredMove | null | undefined): void {
    if (move?.ends) this.fatal.add(keyOfWay(move));
    if (move && this.isToEnding(move)) this.endings.add(move.to);
  }

  private isToEnding({ ends, to }: StoredMove): boolean {
    return ends === 'ended' || (!ends && this.game.story.vertices.get(to)?.playsAgain === true);
  }
}

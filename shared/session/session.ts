import type { GameCommand } from '../commands/command';
import { complete } from '../commands/complete';
import { dispatch } from '../commands/dispatch';
import type { Scope } from '../commands/lexer';
import type { Lexicon } from '../commands/lexicon';
import { parseCommand } from '../commands/parse-command';
import { splitLine } from '../commands/split-line';
import { Game } from '../game/game';
import { note, refused, told, type Outcome, type Result } from '../game/outcome';
import type { GameState } from '../game/state';
import type { View } from '../game/view';
import { LIMITS } from '../limits';
import type { Story } from '../story/story';
import { cleanName, cleanText } from '../text/clean';
import { quoted } from '../text/prose';
import { Conversation, notUnderstood } from './conversation';
import { History, type Moment } from './history';
import { lexiconOf, scopeOf } from './known-words';
import { storeMove } from './stored-moves';
import type { Playthrough, StoredMove, Turn } from './turn';

export interface SessionOptions {
  /** Gives the seed of each new game, restarts included. */
  readonly newSeed?: () => number;
  /** A game to go on with. It is kept as far as the story still allows it. */
  readonly resume?: Playthrough & { readonly snapshots?: readonly Moment[] };
}

export interface Reply {
  /** That of the last command that was run. */
  readonly result: Result;
  readonly turns: readonly Turn[];
}

const TOO_LONG = `That is too long: the limit is ${LIMITS.commandLength.toLocaleString('en')} characters.`;
const ECHOED_OF_TOO_LONG = 60;

/** What every front end talks to. It wraps the `Game`, and owns all that is not game state. */
export class Session {
  readonly game: Game;
  private past: History;
  private conversation: Conversation;
  private moves: StoredMove[] = [];
  private readonly scope: Scope;
  private readonly newSeed: () => number;

  constructor(
    readonly story: Story,
    { newSeed = (): number => 0, resume }: SessionOptions = {},
  ) {
    const seed = resume?.seed ?? newSeed();
    this.newSeed = newSeed;
    this.game = new Game(story, { seed });
    this.scope = scopeOf(this.game);
    this.conversation = this.newConversation();
    this.past = new History(story, resume ?? { seed, turns: [] }, resume?.snapshots);
    if (this.turns.length === 0) this.record(null, this.game.opening);
    else this.rewind(this.turns.length - 1);
  }

  get history(): History {
    return this.past;
  }

  get turns(): readonly Turn[] {
    return this.past.turns;
  }

  view(): View {
    return this.game.view();
  }

  /** Runs a line of input. Several commands stop at the first that is not done. */
  send(line: string): Reply {
    if (line.length > LIMITS.commandLength) {
      const start = cleanText(line.slice(0, ECHOED_OF_TOO_LONG));
      return replyOf([this.record(`${start}…`, notUnderstood(TOO_LONG))]);
    }
    const turns: Turn[] = [];
    for (const input of this.commandsIn(cleanName(cleanText(line)))) {
      const turn = this.run(input);
      turns.push(turn);
      const isSettled = turn.result === 'done' && !this.conversation.awaitsNoun;
      if (!isSettled || this.game.state.status !== 'playing') break;
    }
    return replyOf(turns);
  }

  complete(line: string): string[] {
    if (line.length > LIMITS.commandLength) return [];
    return complete(line, this.scope, this.lexicon(), this.conversation.awaitsNoun);
  }

  /** Goes back to just after an earlier turn, and gives that turn again. */
  rewind(index: number): Reply {
    const reached = this.past.reach(Math.max(0, Math.min(index, this.turns.length - 1)));
    const turns = this.turns.slice(reached.index, reached.index + 1);
    for (const turn of turns) this.past.put(turn, reached.state);
    this.game.state = reached.state;
    this.conversation.dropQuestion();
    return { result: 'done', turns };
  }

  /** Begins a new game without asking. */
  restart(): Reply {
    return replyOf([this.begin()]);
  }

  /** Adds a remark to the transcript, and describes the place as it is now. */
  remark(text: string): Reply {
    return replyOf([this.record(null, told(note(text), ...this.game.look().paragraphs))]);
  }

  private commandsIn(line: string): string[] {
    const commands = splitLine(line);
    // A name may have `then` in it.
    const isOne = commands[0] !== line && parseCommand(line, this.scope) !== null;
    return isOne || commands.length === 0 ? [line] : commands;
  }

  private run(input: string): Turn {
    const heard = this.conversation.hear(input);
    if (heard === 'restart') return this.begin();
    return this.record(input, heard === 'undo' ? this.undo() : heard);
  }

  private undo(): Outcome {
    const last = this.past.lastMove();
    if (!last) return refused('There is no move to take back.');
    this.rewind(last.index - 1);
    const [move] = last.moves;
    const undone = move?.type === 'choose' ? move.label : (last.input ?? '');
    return told(note(`You take back ${quoted(undone)}.`), ...this.game.look().paragraphs);
  }

  private begin(): Turn {
    const seed = this.newSeed();
    const { state, opening } = new Game(this.story, { seed });
    this.game.state = state;
    this.past = new History(this.story, { seed, turns: [] });
    this.conversation = this.newConversation();
    return this.record(null, opening);
  }

  private perform(command: GameCommand): Outcome {
    const before: GameState = this.game.state;
    const outcome = dispatch(this.game, command);
    const move = outcome.move && storeMove(this.story, outcome.move, before, this.game.state);
    if (move) this.moves.push(move);
    return outcome;
  }

  private record(input: string | null, { result, paragraphs }: Outcome): Turn {
    const turn = { index: this.turns.length, input, result, paragraphs, moves: this.moves };
    this.moves = [];
    // Quitting is not kept, so that the game resumes where it stood.
    if (this.game.state.status !== 'quit') this.past.put(turn, this.game.state);
    return turn;
  }

  private lexicon(): Lexicon {
    return lexiconOf(this.game, this.turns);
  }

  private newConversation(): Conversation {
    return new Conversation(
      this.game,
      this.scope,
      () => this.lexicon(),
      (command) => this.perform(command),
    );
  }
}

function replyOf(turns: readonly Turn[]): Reply {
  return { result: turns.at(-1)?.result ?? 'done', turns };
}

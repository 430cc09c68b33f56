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
import type { Advice } from './hints/advice';
import { YES_OR_NO, type Answer } from './hints/answer';
import { Hints, type HintQuery } from './hints/hints';
import { LIMITS } from '../limits';
import type { Story } from '../story/story';
import { cleanName, cleanText } from '../text/clean';
import { countOf, quoted } from '../text/prose';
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
  /** Searches for hints. `null` promises the answer later, through `receiveAdvice`. */
  readonly advise?: (query: HintQuery) => Advice | null;
}

export interface Reply {
  /** That of the last command that was run. */
  readonly result: Result;
  readonly turns: readonly Turn[];
}

const TOO_LONG = `That is too long: the limit is ${LIMITS.commandLength.toLocaleString('en')} characters.`;
const ECHOED_OF_TOO_LONG = 60;
const THINKING = told(note('Thinking…'));

/** What every front end talks to. It wraps the `Game`, and owns all that is not game state. */
export class Session {
  readonly game: Game;
  private past: History;
  private conversation: Conversation;
  private hints: Hints;
  private openQuery: { query: HintQuery; turn: Turn } | null = null;
  private moves: StoredMove[] = [];
  private readonly scope: Scope;
  private readonly newSeed: () => number;
  private readonly advise: NonNullable<SessionOptions['advise']>;

  constructor(
    readonly story: Story,
    { newSeed = (): number => 0, resume, advise }: SessionOptions = {},
  ) {
    const seed = resume?.seed ?? newSeed();
    this.newSeed = newSeed;
    this.advise = advise ?? ((): Advice => ({ kind: 'unknown' }));
    this.hints = new Hints(story);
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

  /** The replies that the question just asked allows, to be offered as buttons. */
  answers(): readonly Answer[] {
    return this.conversation.awaitsYesOrNo ? YES_OR_NO : this.hints.answers;
  }

  /** Turns "Thinking…" into the hint. `null` if play has moved on since it was asked for. */
  receiveAdvice(query: HintQuery, advice: Advice): Reply | null {
    const open = this.openQuery;
    if (open?.query !== query || open.turn !== this.turns.at(-1)) return null;
    const turn = { ...open.turn, ...this.hints.tell(advice, query) };
    this.past.put(turn, this.game.state);
    return replyOf([turn]);
  }

  /** Goes back to just after an earlier turn, and gives that turn again. */
  rewind(index: number): Reply {
    const reached = this.past.reach(Math.max(0, Math.min(index, this.turns.length - 1)));
    const turns = this.turns.slice(reached.index, reached.index + 1);
    for (const turn of turns) this.past.put(turn, reached.state);
    this.game.state = reached.state;
    this.conversation.dropQuestion();
    this.hints.dropQuestion();
    return { result: 'done', turns };
  }

  /** Begins a new game without asking. */
  restart(): Reply {
    return replyOf([this.begin()]);
  }

  /** Adds a remark to the transcript, and describes the place as it is now. */
  remark(text: string): Reply {
    return replyOf([this.record(null, this.lookAfter(text))]);
  }

  private commandsIn(line: string): string[] {
    const commands = splitLine(line);
    // A name may have `then` in it.
    const isOne = commands[0] !== line && parseCommand(line, this.scope) !== null;
    return isOne || commands.length === 0 ? [line] : commands;
  }

  private run(input: string): Turn {
    const heard = this.hints.hear(input) ?? this.conversation.hear(input);
    if (heard === 'restart') return this.begin();
    if (heard === 'hint') return this.hint(input);
    if (heard === 'undo') return this.record(input, this.undo());
    if (typeof heard !== 'number') return this.record(input, heard);
    const taken = countOf(this.turns.length - 1 - heard, 'turn');
    this.rewind(heard);
    return this.record(input, this.lookAfter(`You go back ${taken}.`));
  }

  private hint(input: string): Turn {
    const query = this.hints.ask(this.past);
    if ('result' in query) return this.record(input, query);
    const advice = this.advise(query);
    const turn = this.record(input, advice ? this.hints.tell(advice, query) : THINKING);
    this.openQuery = advice ? null : { query, turn };
    return turn;
  }

  private lookAfter(text: string): Outcome {
    return told(note(text), ...this.game.look().paragraphs);
  }

  private undo(): Outcome {
    const last = this.past.lastMove();
    if (!last) return refused('There is no move to take back.');
    this.rewind(last.index - 1);
    const [move] = last.moves;
    const undone = move?.type === 'choose' ? move.label : (last.input ?? '');
    return this.lookAfter(`You take back ${quoted(undone)}.`);
  }

  private begin(): Turn {
    const seed = this.newSeed();
    const { state, opening } = new Game(this.story, { seed });
    this.game.state = state;
    this.past = new History(this.story, { seed, turns: [] });
    this.conversation = this.newConversation();
    this.hints = new Hints(this.story);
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

import type { GameCommand } from '../commands/command';
import { complete } from '../commands/complete';
import { dispatch } from '../commands/dispatch';
import type { Lexicon } from '../commands/lexicon';
import type { Scope } from '../commands/scope';
import { Game } from '../game/game';
import { note, refused, told, type Outcome, type Result } from '../game/outcome';
import type { GameState } from '../game/state';
import type { View } from '../game/view';
import type { Advice } from './hints/advice';
import { endingAnswers, YES_OR_NO, type Answer } from './hints/answers';
import { Hints, type HintQuery } from './hints/hints';
import { LIMITS } from '../limits';
import type { Story } from '../story/story';
import { cleanName, cleanText } from '../text/clean';
import { countOf, quoted } from '../text/prose';
import { Conversation, notUnderstood } from './conversation';
import { History, type Moment } from './history';
import { lexiconOf, saidHere, scopeOf } from './known-words';
import type { Playthrough, Question, StoredMove, Turn, TurnOutcome } from './turn';
import { storeMove } from './stored-moves';

export interface SessionOptions {
  /** Gives the seed of each new game, restarts included. */
  readonly newSeed?: () => number;
  /** A game to go on with. It is kept as far as the story still allows it. */
  readonly resume?: Playthrough & { readonly snapshots?: readonly Moment[] };
  /** Searches for hints. `null` promises the answer later, through `receiveAdvice`. */
  readonly advise?: (query: HintQuery) => Advice | null;
  /** Hears of a game with moves in it just before they are given up, other than by `undo`. */
  readonly onReplace?: (game: Playthrough, cause: 'restart' | 'rewind') => void;
}

export interface Reply {
  /** That of the last command that was run. */
  readonly result: Result;
  readonly turns: readonly Turn[];
}

const ECHOED_OF_TOO_LONG = 60;
const THINKING = 'Thinking…';
const NO_HINT = 'The hint was cut short. Ask again for it.';

/** What every front end talks to. It wraps the `Game`, and owns all that is not game state. */
export class Session {
  readonly game: Game;
  private past: History;
  private conversation: Conversation;
  private hints: Hints;
  private openQuery: { query: HintQuery; turn: Turn; rest: readonly string[] } | null = null;
  /** The games that restarts replaced, for `undo` to return to. */
  private readonly replaced: History[] = [];
  private moves: StoredMove[] = [];
  private readonly scope: Scope;
  private readonly newSeed: () => number;
  private readonly advise: NonNullable<SessionOptions['advise']>;
  private readonly onReplace: NonNullable<SessionOptions['onReplace']>;

  constructor(
    readonly story: Story,
    { newSeed = (): number => 0, resume, advise, onReplace }: SessionOptions = {},
  ) {
    const seed = resume?.seed ?? newSeed();
    this.newSeed = newSeed;
    this.advise = advise ?? ((): Advice => ({ kind: 'unknown' }));
    this.onReplace = onReplace ?? ((): void => undefined);
    this.hints = new Hints(story);
    this.game = new Game(story, { seed, recall: (): string => saidHere(this.turns) });
    this.scope = scopeOf(this.game, () => this.turns);
    this.conversation = this.newConversation();
    this.past = new History(story, resume ?? { seed, turns: [] }, resume?.snapshots);
    if (this.turns.length === 0) this.record(null, this.game.opening);
    else this.goBackTo(this.turns.length - 1);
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

  /** Whether `undo` has a move to take back, or a game to return to. */
  get canUndo(): boolean {
    return this.past.lastMove() !== undefined || this.replaced.length > 0;
  }

  /** Runs a line of input. Several commands stop at the first that is not done. */
  send(line: string): Reply {
    const amended = this.abandonHint();
    if (line.length > LIMITS.commandLength) {
      const start = cleanText(line.slice(0, ECHOED_OF_TOO_LONG));
      const tooLong = `That is too long: the limit is ${countOf(LIMITS.commandLength, 'character')}.`;
      return replyOf([...amended, this.record(`${start}…`, notUnderstood(tooLong))]);
    }
    const commands = this.conversation.commandsIn(cleanName(cleanText(line)));
    return replyOf([...amended, ...this.runAll(commands)]);
  }

  complete(line: string): string[] {
    if (line.length > LIMITS.commandLength) return [];
    return complete(line, this.scope, this.lexicon(), this.question?.about === 'noun');
  }

  /** The replies that the question just asked allows, to be offered as buttons. */
  answers(): readonly Answer[] {
    const { question } = this;
    if (!question || question.about === 'noun') return [];
    return question.about === 'goal' ? endingAnswers(this.story) : YES_OR_NO;
  }

  /** Turns "Thinking…" into the hint, and runs the rest of its line. `null` if play has moved on. */
  receiveAdvice(query: HintQuery, advice: Advice): Reply | null {
    const open = this.openQuery;
    if (open?.query !== query || open.turn !== this.turns.at(-1)) return null;
    const turn = this.amend(open.turn, this.hints.tell(advice, query));
    return replyOf([turn, ...(turn.result === 'done' ? this.runAll(open.rest) : [])]);
  }

  /** Goes back to just after an earlier turn, and gives that turn again. */
  rewind(index: number): Reply {
    if (Math.max(0, index) < (this.past.lastMove()?.index ?? 0))
      this.onReplace(this.past, 'rewind');
    return { result: 'done', turns: this.goBackTo(index) };
  }

  /** Begins a new game without asking. */
  restart(): Reply {
    return replyOf([this.begin()]);
  }

  /** Adds a remark to the transcript, and describes the place as it is now. */
  remark(text: string): Reply {
    return replyOf([...this.abandonHint(), this.record(null, this.lookAfter(text))]);
  }

  private get question(): Question | undefined {
    return this.turns.at(-1)?.asks;
  }

  private runAll(inputs: readonly string[]): Turn[] {
    const turns: Turn[] = [];
    for (const input of inputs) {
      const turn = this.run(input, inputs.slice(turns.length + 1));
      turns.push(turn);
      const isSettled = turn.result === 'done' && !turn.asks && turn !== this.openQuery?.turn;
      if (!isSettled || this.game.state.status !== 'playing') break;
    }
    return turns;
  }

  private run(input: string, rest: readonly string[]): Turn {
    const { question } = this;
    const heard = this.hints.hear(input, question) ?? this.conversation.hear(input, question);
    if (heard === 'restart') return this.begin();
    if (heard === 'hint') return this.hint(input, rest);
    if (heard === 'undo') return this.record(input, this.undo());
    if (typeof heard === 'string') return this.record(input, refused(`You cannot ${heard} here.`));
    if (typeof heard === 'object' && 'travel' in heard) {
      return this.record(input, this.perform(['go', 'approach', heard.travel]));
    }
    if (typeof heard !== 'number') return this.record(input, heard);
    const taken = countOf(this.turns.length - 1 - heard, 'turn');
    this.rewind(heard);
    return this.record(input, this.lookAfter(`You go back ${taken}.`));
  }

  private hint(input: string, rest: readonly string[]): Turn {
    const query = this.hints.ask(this.past);
    if ('result' in query) return this.record(input, query);
    const advice = this.advise(query);
    const turn = this.record(input, advice ? this.hints.tell(advice, query) : told(note(THINKING)));
    this.openQuery = advice ? null : { query, turn, rest };
    return turn;
  }

  /** Rewrites a last turn that still says "Thinking…", when no answer is coming any more. */
  private abandonHint(): Turn[] {
    const last = this.turns.at(-1);
    const [said] = last?.paragraphs ?? [];
    const isThinking = last && said?.kind === 'note' && said.text === THINKING;
    return isThinking ? [this.amend(last, refused(NO_HINT))] : [];
  }

  private amend(last: Turn, { result, paragraphs, asks }: TurnOutcome): Turn {
    const turn = { ...last, result, paragraphs, ...(asks && { asks }) };
    this.past.put(turn, this.game.state);
    return turn;
  }

  private goBackTo(wanted: number): Turn[] {
    const { index, state } = this.past.reach(Math.max(0, Math.min(wanted, this.turns.length - 1)));
    for (const turn of this.turns.slice(index, index + 1)) this.past.put(turn, state);
    this.game.state = state;
    this.abandonHint();
    return this.turns.slice(index);
  }

  private lookAfter(text: string): Outcome {
    return told(note(text), ...this.game.look().paragraphs);
  }

  private undo(): Outcome {
    const last = this.past.lastMove();
    if (!last) return this.undoRestart();
    this.goBackTo(last.index - 1);
    const [move] = last.moves;
    const undone = move && 'label' in move ? move.label : (last.input ?? '');
    return this.lookAfter(`You take back ${quoted(undone)}.`);
  }

  private undoRestart(): Outcome {
    const replaced = this.replaced.pop();
    if (!replaced) return refused('There is no move to take back.');
    this.past = replaced;
    this.goBackTo(this.turns.length - 1);
    return this.lookAfter('You return to the game that you left.');
  }

  private begin(): Turn {
    if (this.past.lastMove()) {
      this.onReplace(this.past, 'restart');
      this.replaced.push(this.past);
    }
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

  private record(input: string | null, { result, paragraphs, asks }: TurnOutcome): Turn {
    const plain = { index: this.turns.length, input, result, paragraphs, moves: this.moves };
    const turn = asks ? { ...plain, asks } : plain;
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

import { lineFor } from '../../engine/commands/reply';
import { complete } from '../../engine/commands/complete';
import type { Scope } from '../../engine/commands/scope';
import { Game } from '../../engine/game/game';
import { note, refused, told, type Outcome, type Result } from '../../engine/game/outcome';
import type { View } from '../../engine/game/view';
import type { Advice } from './hints/advice';
import { abandonHint, Hints, type Advise, type HintQuery } from './hints/hints';
import { LIMITS } from '../../util/limits';
import { hides } from '../../story/hidden-tools';
import type { Story } from '../../story/story';
import { cleanName, cleanText } from '../../util/text/clean';
import { countOf, quoted } from '../../util/text/prose';
import { withChoiceReminder } from './choosing';
import { Conversation, notUnderstood } from './conversation';
import { History, type Moment } from './history';
import { NO_HOST, type Host } from './host';
import { lexiconOf, saidHere, scopeOf } from './known-words';
import { Timeline } from './timeline';
import { Travel } from './travel/travel';
import { echoOf, wasVerbose, type Playthrough, type Question } from './turn';
import type { Turn, TurnOutcome } from './turn';

export interface SessionOptions {
  /** Gives the seed of each new game, restarts included. */
  readonly newSeed?: () => number;
  /** A game to go on with. Its turns are kept up to the first that the story no longer allows. */
  readonly resume?: Playthrough & { readonly snapshots?: readonly Moment[] };
  readonly advise?: Advise;
  /** Called just before a game with moves in it is given up, other than by `undo`. */
  readonly onReplace?: (game: Playthrough, cause: 'restart' | 'rewind') => void;
}

export interface Reply {
  /** The result of the last command that was run. */
  readonly result: Result;
  readonly turns: readonly Turn[];
}

/** The commands of a line that are still to be run, and the front end that sent it. */
interface PendingLine {
  readonly commands: readonly string[];
  readonly host: Host;
}

/** A reply that the open question allows. `key` is the line that sends it. */
export interface AnswerButton {
  readonly key: string;
  readonly label: string;
}

const YES_OR_NO = ['Yes', 'No'].map((label) => ({ key: label.toLowerCase(), label }));
const TOOL_FOR = { hint: 'hints', undo: 'undo', map: 'map' } as const;
const ECHOED_OF_TOO_LONG = 60;

/** What every front end talks to. It wraps the `Game`, and owns all that is not game state. */
export class Session {
  readonly game: Game;
  private readonly timeline: Timeline;
  private conversation: Conversation;
  private hints: Hints<PendingLine>;
  private readonly scope: Scope;
  private readonly options: SessionOptions;

  constructor(
    readonly story: Story,
    { resume, ...options }: SessionOptions = {},
  ) {
    this.options = options;
    const seed = resume?.seed ?? options.newSeed?.() ?? 0;
    this.hints = new Hints(story);
    this.game = new Game(story, { seed, recall: (): string => saidHere(this.turns) });
    this.scope = scopeOf(this.game, () => this.turns);
    const past = new History(story, resume ?? { seed, turns: [] }, resume?.snapshots);
    this.timeline = new Timeline(this.game, past);
    this.conversation = this.newConversation();
    if (this.turns.length === 0) this.timeline.record(null, this.game.opening);
    // With one page at a time, the reader cannot look back for a place's full description.
    this.game.isVerbose = wasVerbose(this.turns, story.look?.layout === 'pages');
  }

  get history(): History {
    return this.timeline.past;
  }

  get turns(): readonly Turn[] {
    return this.history.turns;
  }

  /** The names of the endings reached, including those of games that were undone or replaced. */
  get endings(): ReadonlySet<string> {
    return this.timeline.endings;
  }

  view(): View {
    return this.game.view();
  }

  /** Whether `undo` has a move to take back, or a game to return to. */
  get canUndo(): boolean {
    return this.timeline.canUndo && !hides(this.story, 'undo');
  }

  /** Runs a line of input. Several commands stop at the first that is not done. */
  send(line: string, host: Host = NO_HOST): Reply {
    const amended = this.abandonHint();
    if (line.length > LIMITS.commandLength) {
      const start = cleanText(line.slice(0, ECHOED_OF_TOO_LONG));
      const tooLong = `That is too long: the limit is ${countOf(LIMITS.commandLength, 'character')}.`;
      return replyOf([...amended, this.timeline.record(`${start}…`, notUnderstood(tooLong))]);
    }
    const commands = this.conversation.commandsIn(cleanName(cleanText(line)));
    return replyOf([...amended, ...this.runAll({ commands, host })]);
  }

  complete(line: string): string[] {
    if (line.length > LIMITS.commandLength || this.view().isAsking) return [];
    const lexicon = lexiconOf(this.game, this.turns);
    return complete(line, this.scope, lexicon, this.question?.about === 'noun');
  }

  /** The replies that the question just asked allows, to be offered as buttons. */
  answers(): readonly AnswerButton[] {
    const about = this.question?.about;
    if (about === 'guess' || about === 'restart' || about === 'rewind') return YES_OR_NO;
    const usual = cleanName(this.conversation.storyAsks?.usual ?? '');
    return usual === '' ? [] : [{ key: lineFor(usual), label: usual }];
  }

  /** Replaces "Thinking…" with the hint, and runs the rest of its line. `null` if play has moved on. */
  receiveAdvice(query: HintQuery, advice: Advice): Reply | null {
    const received = this.hints.receive(this.history, this.game.state, query, advice);
    if (!received) return null;
    const { turn, rest } = received;
    return replyOf([turn, ...(turn.result === 'done' ? this.runAll(rest) : [])]);
  }

  /** Walks to a place that was clicked on the map, whose ids count the places in the order found. */
  travelTo(id: number): Reply | null {
    const travel = new Travel(this.timeline);
    const place = travel.known.places[id];
    if (place === undefined) return null;
    const input = `go to ${travel.nameOf(place)}`;
    return replyOf([...this.abandonHint(), this.timeline.record(input, travel.walkTo(place))]);
  }

  /** Goes back to just after an earlier turn, and gives that turn again. */
  rewind(index: number): Reply {
    if (Math.max(0, index) < (this.history.lastMove()?.index ?? 0))
      this.options.onReplace?.(this.history, 'rewind');
    return { result: 'done', turns: this.timeline.goBackTo(index) };
  }

  /** Begins a new game without asking. */
  restart(): Reply {
    return replyOf([this.begin()]);
  }

  /** Adds a remark to the transcript, and describes the place as it is now. */
  remark(text: string): Reply {
    return replyOf([...this.abandonHint(), this.timeline.record(null, this.lookAfter(text))]);
  }

  private get question(): Question | undefined {
    return this.turns.at(-1)?.asks;
  }

  private runAll({ commands, host }: PendingLine): Turn[] {
    const turns: Turn[] = [];
    for (const input of commands) {
      const outcome = this.run(input, { commands: commands.slice(turns.length + 1), host });
      const turn =
        outcome === 'restart'
          ? this.begin()
          : this.timeline.record(input, withChoiceReminder(this.game, input, outcome));
      turns.push(turn);
      if (outcome !== 'restart' && outcome.isCutShort) break;
      if (turn.result !== 'done' || turn.asks || this.game.state.status !== 'playing') break;
    }
    return turns;
  }

  private run(input: string, rest: PendingLine): TurnOutcome | 'restart' {
    const { question } = this;
    const heard = this.hints.hear(input, question) ?? this.conversation.hear(input, question);
    if (heard === 'restart') return heard;
    const tool = (heard === 'hint' || heard === 'undo' || heard === 'map') && TOOL_FOR[heard];
    if (tool && hides(this.story, tool)) return refused(`This story has no ${tool}.`);
    if (heard === 'hint') {
      const found = new Set([...this.timeline.endings, ...(rest.host.endingsFound?.() ?? [])]);
      return this.hints.give(this.history, found, this.options.advise, rest);
    }
    if (heard === 'undo') return this.undo();
    if (heard === 'save') return rest.host.save();
    if (heard === 'restore') return this.restore(rest.host);
    if (heard === 'map') return rest.host.showMap?.() ?? new Travel(this.timeline).list();
    if (typeof heard !== 'number')
      return 'travel' in heard ? new Travel(this.timeline).to(heard.travel) : heard;
    const taken = countOf(this.turns.length - 1 - heard, 'turn');
    this.rewind(heard);
    return this.lookAfter(`You go back ${taken}.`);
  }

  private restore(host: Host): TurnOutcome {
    const restored = host.restore();
    // The host refused, or is asking which save to load, so the rest of the line must not run.
    if ('result' in restored) return { ...restored, isCutShort: true };
    this.timeline.replaceWith(restored.past);
    return this.lookAfter(restored.remark);
  }

  private abandonHint(): Turn[] {
    return abandonHint(this.history, this.game.state);
  }

  private lookAfter(text: string): Outcome {
    return told(note(text), ...this.game.look().paragraphs);
  }

  private undo(): Outcome {
    const last = this.history.lastMove();
    if (!last) {
      return this.timeline.returnToReplaced()
        ? this.lookAfter('You return to the game that you left.')
        : refused('There is no move to take back.');
    }
    this.timeline.goBackTo(last.index - 1);
    return this.lookAfter(`You take back ${quoted(echoOf(last) ?? '')}.`);
  }

  private begin(): Turn {
    if (this.history.lastMove()) this.options.onReplace?.(this.history, 'restart');
    const seed = this.options.newSeed?.() ?? 0;
    this.timeline.replaceWith(new History(this.story, { seed, turns: [] }));
    this.conversation = this.newConversation();
    this.hints = new Hints(this.story);
    return this.timeline.record(null, new Game(this.story, { seed }).opening);
  }

  private newConversation(): Conversation {
    return new Conversation(this.game, this.scope, this.timeline);
  }
}

function replyOf(turns: readonly Turn[]): Reply {
  return { result: turns.at(-1)?.result ?? 'done', turns };
}

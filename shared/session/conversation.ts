import { replyIn } from '../commands/reply';
import type { Command, GameCommand, Noun, Selection } from '../commands/command';
import { dispatch } from '../commands/dispatch';
import type { Lexicon } from '../commands/lexicon';
import { parseAnswer, parseCommand, sentenceIn } from '../commands/parse-command';
import { spellOut, typedWords, type Scope } from '../commands/scope';
import { splitLine } from '../commands/split-line';
import { explainMisreading } from '../commands/suggest';
import { standInFor } from '../game/actions';
import { isGameCommand, nounOf, withNoun, type NounSlot } from '../game/commands';
import type { Game } from '../game/game';
import { asked, note, refused, told, type Outcome } from '../game/outcome';
import { ANY_VERB, itemOf } from '../story/story';
import { listOf, quoted } from '../text/prose';
import { phraseOf } from '../text/words';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { choicesCalled } from './choice-words';
import { alike, calledAmong, expand, handleEach, handleHeap, meaningOfIt, narrow } from './nouns';
import type { Timeline } from './timeline';
import type { NounQuestion, Question, TurnOutcome } from './turn';

/** A command that only the `Session` can carry out, because it needs the history or the host. */
export type Request =
  'undo' | 'restart' | 'hint' | 'save' | 'restore' | 'map' | { readonly travel: string };

const NOUN_SLOTS = ['noun', 'second'] as const;
const HELP_HINT = 'Type help to see the commands.';

export function notUnderstood(text: string): Outcome {
  return { result: 'not-understood', paragraphs: [note(text)] };
}

/** Turns what the player says into single commands, remembering `it` and `again`. */
export class Conversation {
  private named: readonly Noun[] = [];
  private last: Command | null = null;
  /** The last line, if it had a word that is not known, for `oops` to mend. */
  private slip: { readonly line: string; readonly word: string } | null = null;

  constructor(
    private readonly game: Game,
    private readonly scope: Scope,
    private readonly lexicon: () => Lexicon,
    private readonly timeline: Timeline,
  ) {}

  /** The story's own question, if it is waiting for an answer. */
  get storyAsks(): { readonly usual: string } | undefined {
    const { status, script } = this.game.state;
    return (status === 'playing' && script?.question) || undefined;
  }

  /** The commands of a line. A choice's label is one, whatever stops it has in it. */
  commandsIn(line: string): string[] {
    if (this.storyAsks) return [line];
    const commands = splitLine(line, this.scope);
    return commands.length > 1 && choicesCalled(this.game, line).length === 1 ? [line] : commands;
  }

  /** `question` is the one that the last turn left open. */
  hear(text: string, question?: Question): TurnOutcome | Request {
    const noun = question && 'noun' in question ? question.noun : undefined;
    const guess = question?.about === 'guess' ? question.line : undefined;
    const restart = question?.about === 'restart';
    const reply = restart || guess !== undefined ? phraseOf(text) : '';
    if (reply === 'yes' || (reply === 'y' && (restart || !this.scope.offers(reply)))) {
      return guess === undefined ? 'restart' : this.hear(guess, noun && { about: 'noun', noun });
    }
    // After a guess, `n` is more likely north or a choice, where it can be either.
    const meansNo =
      reply === 'n' &&
      (restart || (this.scope.vocabulary.controls !== 'words' && !this.scope.offers(reply)));
    if (reply === 'no' || meansNo) return told(note('Then play on.'));

    const answer = this.storyAsks && replyIn(text);
    if (answer !== undefined)
      return this.timeline.perform(['reply', answer ?? this.storyAsks?.usual ?? '']);

    const { slip } = this;
    this.slip = null;
    const command = noun ? parseAnswer(text, this.scope) : parseCommand(text, this.scope);
    if (command?.[0] === 'oops') {
      if (!slip) return refused('There is no unknown word to put right.');
      const mended = typedWords(slip.line).map((word) => (word === slip.word ? command[1] : word));
      return this.hear(mended.join(' '));
    }
    if (command?.[0] === 'answer' && noun) return this.answer(noun, command[1]);
    const choice = this.choiceMeant(text, command);
    if (choice) return 'result' in choice ? choice : this.obey(choice);
    return command && command[0] !== 'answer' ? this.obey(command) : this.puzzleOver(text, noun);
  }

  /** A choice is taken by its words unless they are also a command that can be done. */
  private choiceMeant(text: string, command: Command | null): GameCommand | Outcome | null {
    const { game } = this;
    const isKept = ['choice', 'again', 'undo', 'restart', 'hint', 'save', 'restore', 'quit'];
    if (command && isKept.includes(command[0])) return null;
    const choices = choicesCalled(game, text, spellOut(text, this.scope).join(' '));
    const [choice, other] = choices;
    if (!choice || (command && this.canBeDone(command))) return null;
    if (!other) return ['choice', choice.key];
    const named = choices.map(({ key, label }) => `${key}) ${label}`);
    return refused(`Which do you mean: ${listOf(named, 'or')}?`.replace(/[.?!]+\?$/, '?'));
  }

  private canBeDone(command: Command): boolean {
    const { game } = this;
    if (command[0] === 'several')
      return expand(game, command[1], command[2]).some((noun) =>
        this.canBeDone([command[1], noun]),
      );
    if (!isGameCommand(command)) return false;
    const { state, isVerbose } = game;
    const { result, move, asksFor } = dispatch(game, this.withoutIt(command) ?? command);
    Object.assign(game, { state, isVerbose });
    if (move) return !('verb' in move && move.verb === ANY_VERB);
    // `wait` is done anywhere, and means less than a choice to wait does.
    const isIdle = STOCK_VERBS.get(sentenceIn(command)?.verb ?? '')?.means === 'wait';
    return (result === 'done' && !isIdle) || Boolean(asksFor?.length);
  }

  private obey(command: Command): TurnOutcome | Request {
    if (command[0] === 'again') {
      return this.last ? this.obey(this.last) : refused('There is no command to repeat yet.');
    }
    if (command[0] === 'restart') return this.offerRestart();
    this.last = command;
    if (command[0] === 'answer' || command[0] === 'oops') return notUnderstood(HELP_HINT);
    if (command[0] === 'travel') return { travel: command[1] };
    if (command[0] === 'several') return this.handle(command[1], command[2]);
    return isGameCommand(command) ? this.carryOut(command) : command[0];
  }

  /** After an ending there is nothing to go on with, while a death is more often taken back. */
  private offerRestart(): TurnOutcome | Request {
    if (this.game.state.status === 'ended') return 'restart';
    const question = refused('Start again from the beginning? Type yes or no.');
    return { ...question, asks: { about: 'restart' } };
  }

  /** The command with what `it` stands for, or `null` if that is not one thing. */
  private withoutIt(command: GameCommand): GameCommand | null {
    const slot = NOUN_SLOTS.find((each) => nounOf(command, each) === 'it');
    if (!slot) return command;
    const noun = meaningOfIt(this.game, command[0], this.named).at(-1);
    return noun === undefined ? null : withNoun(command, noun, slot);
  }

  private carryOut(command: GameCommand): TurnOutcome {
    const [verb, noun] = command;
    if ((verb === 'take' || verb === 'drop') && noun !== null) {
      const { game } = this;
      const nouns = noun === 'it' ? meaningOfIt(game, verb, this.named) : alike(game, verb, noun);
      if (nouns.length > 1) return this.handle(verb, { all: false, nouns });
      if (nouns.length === 0) return this.carryOut([verb, null]);
    }
    const whole = this.withoutIt(command);
    // With the noun left out, `drink` and `sweep` would go ahead.
    if (!whole) return this.noteQuestion(command, asked('What do you mean by "it"?'));
    const named = nounOf(whole);
    if (named) this.named = [named];
    return this.noteQuestion(whole, this.timeline.perform(whole));
  }

  private handle(verb: 'take' | 'drop', selection: Selection): TurnOutcome {
    const { game } = this;
    // A `*` action answers the line once, however many things it names.
    if (standInFor(game.story, game.state, ANY_VERB, null))
      return this.timeline.perform([verb, null]);
    const source = selection.from === undefined ? null : game.surroundings().find(selection.from);
    if (source && 'result' in source && !source.asksFor && selection.from !== 'it') return source;
    const nouns = selection.nouns.flatMap((noun) => (noun === 'it' ? this.named : noun));
    const spared = selection.all && selection.from !== undefined ? [selection.from] : [];
    const meant = { ...selection, nouns: [...nouns, ...spared] };
    this.named = expand(game, verb, meant);
    const heap = handleHeap(this.timeline, verb, meant);
    if (heap) return heap;
    return this.noteQuestion(
      [verb, null],
      handleEach(game, verb, this.named, this.timeline.perform),
    );
  }

  private noteQuestion(command: GameCommand, outcome: Outcome): TurnOutcome {
    const among = outcome.asksFor?.map((item) => itemOf(this.game.story, item).name);
    return among ? { ...outcome, asks: { about: 'noun', noun: { command, among } } } : outcome;
  }

  private answer({ command, among }: NounQuestion, selection: Selection): TurnOutcome | Request {
    const [verb] = command;
    const nouns = selection.nouns.map((noun) => narrow(this.game, noun, among));
    const [only] = nouns;
    if (!selection.all && only !== undefined && nouns.length === 1) {
      const isInDoubt = (slot: NounSlot): boolean => {
        const noun = nounOf(command, slot);
        return noun === 'it' || calledAmong(this.game, noun ?? '', among).length > 1;
      };
      return this.obey(withNoun(command, only, NOUN_SLOTS.find(isInDoubt)));
    }
    if (verb !== 'take' && verb !== 'drop') return refused('One thing at a time, please.');
    if (!selection.all || among.length === 0) {
      return this.obey(['several', verb, { all: selection.all, nouns }]);
    }
    // After "Which do you mean?", `all` is all of those, not all that there is.
    const meant = among.filter((name) => !nouns.includes(name));
    return this.obey(['several', verb, { all: false, nouns: meant }]);
  }

  private puzzleOver(text: string, noun: NounQuestion | undefined): TurnOutcome {
    const { unknown, likely } = explainMisreading(text, this.scope, this.lexicon(), Boolean(noun));
    if (unknown !== null) this.slip = { line: text, word: unknown };
    const fault =
      unknown === null ? "I don't understand that." : `I don't know the word ${quoted(unknown)}.`;
    if (likely === null) return notUnderstood(`${fault} ${HELP_HINT}`);
    const question = notUnderstood(`${fault} Did you mean ${likely}?`);
    return { ...question, asks: { about: 'guess', line: likely, noun } };
  }
}

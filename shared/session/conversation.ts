import type { Command, GameCommand, Noun, Selection } from '../commands/command';
import type { Scope } from '../commands/lexer';
import type { Lexicon } from '../commands/lexicon';
import { parseAnswer, parseCommand } from '../commands/parse-command';
import { explainMisreading } from '../commands/suggest';
import { nounOf, withNoun } from '../game/commands';
import type { Game } from '../game/game';
import { asked, note, refused, told, type Outcome } from '../game/outcome';
import { itemOf } from '../story/story';
import { quoted } from '../text/prose';
import { phraseOf } from '../text/words';
import { expand, handleEach, meaningOfIt, narrow, type Perform } from './nouns';
import type { NounQuestion, Question, TurnOutcome } from './turn';

/** A command that only the `Session` can carry out, because it needs the history. */
export type Request = 'undo' | 'restart' | 'hint';

const HELP_HINT = 'Type help to see the commands.';
const NO_QUESTION = `There is no question to answer. ${HELP_HINT}`;

export function notUnderstood(text: string): Outcome {
  return { result: 'not-understood', paragraphs: [note(text)] };
}

/** Turns what the player says into single commands, remembering `it` and `again`. */
export class Conversation {
  private named: readonly Noun[] = [];
  private last: Command | null = null;

  constructor(
    private readonly game: Game,
    private readonly scope: Scope,
    private readonly lexicon: () => Lexicon,
    private readonly perform: Perform,
  ) {}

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

    const command = noun ? parseAnswer(text, this.scope) : parseCommand(text, this.scope);
    if (command && command[0] !== 'answer') return this.obey(command);
    return command && noun ? this.answer(noun, command[1]) : this.puzzleOver(text, noun);
  }

  private obey(command: Command): TurnOutcome | Request {
    if (command[0] === 'again') {
      return this.last ? this.obey(this.last) : refused('There is no command to repeat yet.');
    }
    if (command[0] === 'restart') return this.offerRestart();
    this.last = command;
    if (command[0] === 'undo' || command[0] === 'hint') return command[0];
    if (command[0] === 'answer') return notUnderstood(HELP_HINT);
    return command[0] === 'several' ? this.handle(command[1], command[2]) : this.carryOut(command);
  }

  /** After an ending there is nothing to go on with, while a death is more often taken back. */
  private offerRestart(): TurnOutcome | Request {
    if (this.game.state.status === 'ended') return 'restart';
    const question = refused('Start again from the beginning? Type yes or no.');
    return { ...question, asks: { about: 'restart' } };
  }

  private carryOut(command: GameCommand): TurnOutcome {
    const [verb] = command;
    let noun = nounOf(command);
    if (noun === 'it') {
      const nouns = meaningOfIt(this.game, verb, this.named);
      if (nouns.length > 1 && (verb === 'take' || verb === 'drop')) {
        return this.handle(verb, { all: false, nouns });
      }
      // With the noun left out, `drink` and `sweep` would go ahead.
      if (nouns.length === 0 && verb !== 'take' && verb !== 'drop') {
        return this.noteQuestion(command, asked('What do you mean by "it"?'));
      }
      noun = nouns.at(-1) ?? null;
    }
    if (noun) this.named = [noun];
    const whole = noun === undefined ? command : withNoun(command, noun);
    return this.noteQuestion(whole, this.perform(whole));
  }

  private handle(verb: 'take' | 'drop', { all, nouns }: Selection): TurnOutcome {
    const meant = nouns.flatMap((noun) => (noun === 'it' ? this.named : noun));
    this.named = expand(this.game, verb, { all, nouns: meant });
    return this.noteQuestion([verb, null], handleEach(this.game, verb, this.named, this.perform));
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
      return this.obey(withNoun(command, only));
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
    if (['yes', 'no'].includes(phraseOf(text))) return notUnderstood(NO_QUESTION);
    const { unknown, likely } = explainMisreading(text, this.scope, this.lexicon(), Boolean(noun));
    const fault =
      unknown === null ? "I don't understand that." : `I don't know the word ${quoted(unknown)}.`;
    if (likely === null) return notUnderstood(`${fault} ${HELP_HINT}`);
    const question = notUnderstood(`${fault} Did you mean ${likely}?`);
    return { ...question, asks: { about: 'guess', line: likely, noun } };
  }
}

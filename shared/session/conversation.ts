import type { Command, GameCommand, Noun, Selection } from '../commands/command';
import type { Scope } from '../commands/lexer';
import type { Lexicon } from '../commands/lexicon';
import { parseAnswer, parseCommand } from '../commands/parse-command';
import { explainMisreading } from '../commands/suggest';
import type { Game } from '../game/game';
import { asked, note, refused, told, type Outcome } from '../game/outcome';
import { itemOf } from '../story/story';
import { quoted } from '../text/prose';
import { phraseOf } from '../text/words';
import { meaningOfIt, narrow, nounOf, withNoun } from './nouns';
import { expand, handleEach, type Perform } from './several';

interface NounQuestion {
  readonly command: GameCommand;
  readonly among: readonly number[];
}

/** What the last answer left open. Only the very next command can take it up. */
interface Pending {
  readonly noun?: NounQuestion;
  readonly guess?: string;
  readonly restart?: true;
}

/** A command that only the `Session` can carry out, because it needs the history. */
export type Request = 'undo' | 'restart' | 'hint';

const HELP_HINT = 'Type help to see the commands.';

export function notUnderstood(text: string): Outcome {
  return { result: 'not-understood', paragraphs: [note(text)] };
}

/** Turns what the player says into single commands, remembering `it`, `again` and open questions. */
export class Conversation {
  private pending: Pending = {};
  private named: readonly Noun[] = [];
  private last: Command | null = null;

  constructor(
    private readonly game: Game,
    private readonly scope: Scope,
    private readonly lexicon: () => Lexicon,
    private readonly perform: Perform,
  ) {}

  get awaitsNoun(): boolean {
    return this.pending.noun !== undefined;
  }

  get awaitsYesOrNo(): boolean {
    return this.pending.restart ?? this.pending.guess !== undefined;
  }

  /** The question was asked in a turn that no longer stands. */
  dropQuestion(): void {
    this.pending = {};
  }

  hear(text: string): Outcome | Request {
    const { noun, guess, restart } = this.pending;
    this.pending = {};
    const reply = restart || guess !== undefined ? phraseOf(text) : '';
    if (reply === 'yes' || (reply === 'y' && (restart || !this.scope.offers(reply)))) {
      this.pending = { noun };
      return guess === undefined ? 'restart' : this.hear(guess);
    }
    // After a guess, `n` is more likely north or a choice, where it can be either.
    const meansNo =
      reply === 'n' &&
      (restart ?? (this.scope.vocabulary.controls !== 'words' && !this.scope.offers(reply)));
    if (reply === 'no' || meansNo) return told(note('Then play on.'));

    const command = noun ? parseAnswer(text, this.scope) : parseCommand(text, this.scope);
    if (command && command[0] !== 'answer') return this.obey(command);
    return command && noun ? this.answer(noun, command[1]) : this.puzzleOver(text, noun);
  }

  private obey(command: Command): Outcome | Request {
    if (command[0] === 'again') {
      return this.last ? this.obey(this.last) : refused('There is no command to repeat yet.');
    }
    if (command[0] === 'restart') return this.offerRestart();
    this.last = command;
    if (command[0] === 'undo' || command[0] === 'hint') return command[0];
    if (command[0] === 'answer') return notUnderstood(HELP_HINT);
    return command[0] === 'several' ? this.handle(command[1], command[2]) : this.carryOut(command);
  }

  private offerRestart(): Outcome | Request {
    if (this.game.state.status !== 'playing') return 'restart';
    this.pending = { restart: true };
    return refused('Start again from the beginning? Type yes or no.');
  }

  private carryOut(command: GameCommand): Outcome {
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

  private handle(verb: 'take' | 'drop', { all, nouns }: Selection): Outcome {
    const meant = nouns.flatMap((noun) => (noun === 'it' ? this.named : noun));
    this.named = expand(this.game, verb, { all, nouns: meant });
    return this.noteQuestion([verb, null], handleEach(this.game, verb, this.named, this.perform));
  }

  private noteQuestion(command: GameCommand, outcome: Outcome): Outcome {
    if (outcome.asksFor) this.pending = { noun: { command, among: outcome.asksFor } };
    return outcome;
  }

  private answer({ command, among }: NounQuestion, selection: Selection): Outcome | Request {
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
    const offered = among.map((item) => itemOf(this.game.story, item).name);
    const meant = offered.filter((name) => !nouns.includes(name));
    return this.obey(['several', verb, { all: false, nouns: meant }]);
  }

  private puzzleOver(text: string, noun: NounQuestion | undefined): Outcome {
    const { unknown, likely } = explainMisreading(text, this.scope, this.lexicon(), Boolean(noun));
    const fault =
      unknown === null ? "I don't understand that." : `I don't know the word ${quoted(unknown)}.`;
    if (likely === null) return notUnderstood(`${fault} ${HELP_HINT}`);
    this.pending = { noun, guess: likely };
    return notUnderstood(`${fault} Did you mean ${likely}?`);
  }
}

import { replyIn } from '../../engine/commands/reply';
import type { Command, Selection } from '../../engine/commands/command';
import { parseAnswer, parseCommand, sentenceIn } from '../../engine/commands/parse-command';
import { spellOut, typedWords, type Scope } from '../../engine/commands/scope';
import { splitLine } from '../../engine/commands/split-line';
import { explainParseFailure } from '../../engine/commands/suggest';
import { isGameCommand, nounOf, withNoun, type NounSlot } from '../../engine/game/commands';
import type { Game } from '../../engine/game/game';
import type { Offer } from '../../engine/game/offers';
import { choicesAt } from '../../engine/game/script';
import { note, refused, told, type Outcome } from '../../engine/game/outcome';
import { DIRECTION_SPELLINGS } from '../../story/directions';
import { quoted } from '../../util/text/prose';
import { phraseOf } from '../../util/text/words';
import { choicesCalled } from './choice-words';
import { askAbout, choiceBack, claimOf, wouldEnd, type Claim } from './choosing';
import { FIT } from './clause-fit';
import { clausesOf } from './clauses';
import { lexiconOf } from './known-words';
import { NOUN_SLOTS, NounResolver } from './noun-resolver';
import { calledAmong, narrow } from './nouns';
import type { Timeline } from './timeline';
import type { NounQuestion, Question, TurnOutcome } from './turn';

/** A command that only the `Session` can carry out, because it needs the history or the host. */
export type Request =
  'undo' | 'restart' | 'hint' | 'save' | 'restore' | 'map' | { readonly travel: string };

const FIT_TO_BEAT = { none: FIT.none, some: FIT.synonym, most: FIT.whole, whole: Infinity };
const YES = /^(y|yes|yeah|yep|ok|okay|sure)([ ,]+please)?$/;
const NO = /^(no|nope|neither|none)([ ,]+thanks)?$/;
const BY_KEY = /^(?:choose|choice|option|pick|select) (?:option )?([a-z]|\d+)$/;
const HELP_HINT = 'Type help to see the commands.';

export function notUnderstood(text: string): Outcome {
  return { result: 'not-understood', paragraphs: [note(text)] };
}

/** Works out which command or choice the player means, using the open question and the last command. */
export class Conversation {
  private readonly nouns: NounResolver;
  /** What `again` repeats. A choice is kept as the words typed, since its letter may have changed. */
  private last: Command | string | null = null;
  /** The last line, if it had a word that is not known, for `oops` to mend. */
  private slip: { readonly line: string; readonly word: string } | null = null;

  constructor(
    private readonly game: Game,
    private readonly scope: Scope,
    private readonly timeline: Timeline,
  ) {
    this.nouns = new NounResolver(game, timeline);
  }

  /** The story's own question, if it is waiting for an answer. */
  get storyAsks(): { readonly usual: string } | undefined {
    const { status, script } = this.game.state;
    return (status === 'playing' && script?.question) || undefined;
  }

  /** Splits a line into commands. A choice's label stays whole, even if it has full stops in it. */
  commandsIn(line: string): string[] {
    if (this.storyAsks) return [line];
    const commands = splitLine(line, this.scope);
    if (commands.length === 1 || commands.some(this.scope.offers)) return commands;
    const { offers, fit } = choicesCalled(this.game, line);
    return fit >= FIT.synonym && offers.length === 1 ? [line] : commands;
  }

  /** Runs one command, or hands it to the session. `question` is the one that the last turn left open. */
  hear(text: string, question?: Question): TurnOutcome | Request {
    const noun = question && 'noun' in question ? question.noun : undefined;
    const guess = question?.about === 'guess' ? question.line : undefined;
    const restart = question?.about === 'restart';
    const isOfSeveral = question?.about === 'choice';
    const reply = restart || isOfSeveral || guess !== undefined ? phraseOf(text) : '';
    if (YES.test(reply) && (restart || !this.scope.offers(reply))) {
      if (isOfSeveral) return { ...refused('Which one? Type its letter.'), asks: question };
      return guess === undefined ? 'restart' : this.hear(guess, noun && { about: 'noun', noun });
    }
    // After a guess, `n` is more likely north or a choice, where it can be either.
    const meansNo =
      reply === 'n' &&
      (restart || (this.scope.vocabulary.controls !== 'words' && !this.scope.offers(reply)));
    if (NO.test(reply) || meansNo) return told(note('Then play on.'));

    const answer = this.storyAsks && replyIn(text);
    if (answer !== undefined)
      return this.timeline.perform(['reply', answer ?? this.storyAsks?.usual ?? '']);

    const key = BY_KEY.exec(phraseOf(text))?.[1];
    if (key && this.scope.offers(key) && choicesCalled(this.game, text).fit < FIT.opening)
      return this.hear(key);

    const { slip } = this;
    this.slip = null;
    // "Where do you want to put it?" may be answered with "in the chest".
    const isWhere = noun && nounOf(noun.command, 'second') === 'it';
    const thing = isWhere ? text.replace(/^(in|on)(to|side)? (?=.)/i, '') : text;
    const command = noun ? parseAnswer(thing, this.scope) : parseCommand(text, this.scope);
    if (command?.[0] === 'oops') {
      if (!slip) return refused('There is no unknown word to put right.');
      const mended = typedWords(slip.line).map((word) => (word === slip.word ? command[1] : word));
      return this.hear(mended.join(' '));
    }
    if (command?.[0] === 'answer' && noun) return this.answer(noun, command[1]);
    this.nouns.notePronounIn(text);
    if (command && command[0] !== 'answer') return this.chooseOrObey(text, command);
    const failure = this.explainFailure(text, noun);
    const guessed = failure.asks?.about === 'guess' && parseCommand(failure.asks.line, this.scope);
    // A misspelt command that would work is likelier than a choice that only resembles the line.
    const claim = (): Claim =>
      guessed && claimOf(this.timeline, guessed) === 'whole' ? 'some' : 'none';
    return this.choose(text, claim) ?? failure;
  }

  /** Looks through the choices on screen before a command can get a stock reply or a refusal. */
  private chooseOrObey(text: string, command: Command): TurnOutcome | Request {
    const { game, timeline } = this;
    if (!game.story.uses.choices) return this.obey(command);
    if (command[0] === 'choice') return this.chooseByKey(command[1]) ?? this.obey(command);
    const whole = (isGameCommand(command) && this.nouns.withoutIt(command)) || command;
    const back = command[0] === 'run' ? choiceBack(game) : undefined;
    if (!back) return this.choose(text, () => claimOf(timeline, whole)) ?? this.obey(command);
    // `back` means the page before, while `run` may be what some other choice says.
    const other = /back/i.test(text) ? null : this.choose(text, () => 'some');
    // "Pay the toll" may lead to the page before, but it does more than go there.
    const doesMore = clausesOf(back.label).some(
      ({ families }) => !/^(go|exit|continue|)$/.test(families[0] ?? ''),
    );
    return (
      other ?? (doesMore || wouldEnd(game, back) ? askAbout([back], true) : this.take(back, text))
    );
  }

  /**
   * Reads a key that no choice has as a word: `n` may be "North" or "No", and `1984` may be a label.
   * `d`, `e` and a single digit may be mistyped keys, so they are confirmed.
   */
  private chooseByKey(key: string): TurnOutcome | null {
    const { story, state } = this.game;
    const isNumberOfNone = Number(key) > choicesAt(story, state).length;
    const words = isNumberOfNone ? key : DIRECTION_SPELLINGS.get(key);
    if (!words || this.scope.offers(key)) return null;
    const chosen = this.choose(
      words,
      () => (isNumberOfNone ? 'some' : 'none'),
      /^[de\d]$/.test(key),
    );
    return chosen ?? (key === 'n' ? this.choose('no', () => 'most') : null);
  }

  /** Takes the choice that the line clearly says, or asks about those that it may mean. */
  private choose(text: string, claimOfLine: () => Claim, mustAsk = false): TurnOutcome | null {
    const { game } = this;
    const spelt = spellOut(text, this.scope).join(' ');
    const it = /\bit\b/.test(spelt)
      ? this.nouns.named.nouns.filter((noun) => game.surroundings().calls(noun))
      : [];
    const { offers, fit, isSlight } = choicesCalled(
      game,
      text,
      spelt,
      ...it.slice(-1).map((noun) => spelt.replace(/\bit\b/, () => noun)),
    );
    const [choice, other] = offers;
    const claim = choice && claimOfLine();
    if (!choice || !claim || fit < FIT_TO_BEAT[claim]) return null;
    const isSame = fit >= FIT.synonym;
    if (!isSame || other || mustAsk || (isSlight && wouldEnd(game, choice)))
      return askAbout(offers, isSame);
    return this.take(choice, text);
  }

  private take({ key }: Offer, text: string): TurnOutcome {
    this.last = text;
    return this.timeline.perform(['choice', key]);
  }

  private obey(command: Command): TurnOutcome | Request {
    if (command[0] === 'again') {
      const { last } = this;
      this.last = null;
      if (typeof last === 'string') return this.hear(last);
      return last ? this.obey(last) : refused('There is no command to repeat yet.');
    }
    if (command[0] === 'restart') return this.offerRestart();
    this.last = command;
    if (command[0] === 'answer' || command[0] === 'oops') return notUnderstood(HELP_HINT);
    if (command[0] === 'travel') return { travel: command[1] };
    if (command[0] === 'several') return this.nouns.handle(command[1], command[2]);
    return isGameCommand(command) ? this.nouns.carryOut(command) : command[0];
  }

  /** Asks first, unless the story has ended. After a death, the player may prefer to undo. */
  private offerRestart(): TurnOutcome | Request {
    if (this.game.state.status === 'ended') return 'restart';
    const question = refused('Start again from the beginning? Type yes or no.');
    return { ...question, asks: { about: 'restart' } };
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
      const whole = withNoun(command, only, NOUN_SLOTS.find(isInDoubt));
      const words = whole.slice(sentenceIn(whole) ? 1 : 0).filter(Boolean);
      return this.chooseOrObey(words.join(' '), whole);
    }
    if (verb !== 'take' && verb !== 'drop') return refused('One thing at a time, please.');
    if (!selection.all || among.length === 0) {
      return this.obey(['several', verb, { all: selection.all, nouns }]);
    }
    // After "Which do you mean?", `all` is all of those, not all that there is.
    const meant = among.filter((name) => !nouns.includes(name));
    return this.obey(['several', verb, { all: false, nouns: meant }]);
  }

  private explainFailure(text: string, noun: NounQuestion | undefined): TurnOutcome {
    const lexicon = lexiconOf(this.game, this.timeline.past.turns);
    const { unknown, likely } = explainParseFailure(text, this.scope, lexicon, Boolean(noun));
    if (unknown !== null) this.slip = { line: text, word: unknown };
    const fault =
      unknown === null ? "I don't understand that." : `I don't know the word ${quoted(unknown)}.`;
    if (likely === null) return notUnderstood(`${fault} ${HELP_HINT}`);
    const question = notUnderstood(`${fault} Did you mean ${likely}?`);
    return { ...question, asks: { about: 'guess', line: likely, noun } };
  }
}

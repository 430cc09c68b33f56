import type { GameCommand, Noun, Selection } from '../../engine/commands/command';
import { sentenceIn } from '../../engine/commands/parse-command';
import { typedWords } from '../../engine/commands/scope';
import { standInFor } from '../../engine/game/actions';
import { isThingMove } from '../../engine/game/built-ins';
import { nounOf, withNoun, type Move } from '../../engine/game/commands';
import type { Game } from '../../engine/game/game';
import { asked, refused, type Outcome } from '../../engine/game/outcome';
import { holderCalled } from '../../engine/game/thing-commands';
import { familyOf } from '../../engine/vocabulary/stock-verbs';
import { ANY_VERB, itemOf } from '../../story/story';
import { PRONOUN } from './clauses';
import { alike, expand, handleEach, obstacleAt, oneOf } from './nouns';
import { rehearse, type Timeline } from './timeline';
import type { TurnOutcome } from './turn';

export const NOUN_SLOTS = ['noun', 'second'] as const;

/** Carries out commands whose nouns may be pronouns, plurals or lists, and remembers what `it` means. */
export class NounResolver {
  /** The things last named, and the vertex where that was. */
  named: { nouns: readonly Noun[]; at: number | null } = { nouns: [], at: null };
  /** The last pronoun typed. The grammar reads them all as `it`. */
  private pronoun = 'it';
  /** The second thing of the command that last named any, such as the chest of `put coat in chest`. */
  private second: Noun | null = null;

  constructor(
    private readonly game: Game,
    private readonly timeline: Timeline,
  ) {}

  notePronounIn(text: string): void {
    this.pronoun = typedWords(text).find((word) => PRONOUN.test(word)) ?? this.pronoun;
  }

  /** The command with `it` replaced by the thing meant, or `null` if nothing is. */
  withoutIt(command: GameCommand): GameCommand | null {
    const slot = NOUN_SLOTS.find((each) => nounOf(command, each) === 'it');
    if (!slot) return command;
    const noun = this.meaningOfIt(command[0]).at(-1);
    const usual = noun === undefined ? null : withNoun(command, noun, slot);
    // After `put coat in chest`, `close it` can only mean the chest.
    const other = this.second === null ? null : withNoun(command, this.second, slot);
    const moveFor = (each: GameCommand | null): Move | null =>
      (each && rehearse(this.game, each).move) ?? null;
    return isThingMove(moveFor(other)) && !moveFor(usual) ? other : usual;
  }

  carryOut(command: GameCommand): TurnOutcome {
    const [verb, noun] = command;
    if ((verb === 'take' || verb === 'drop') && noun !== null) {
      const { game } = this;
      const nouns = noun === 'it' ? this.meaningOfIt(verb) : alike(game, verb, noun);
      if (noun === 'it' && this.pronoun !== 'them' && nouns.length > 1) {
        const one = oneOf(game, verb, nouns);
        return typeof one === 'string'
          ? this.carryOut([verb, one])
          : this.noteQuestion(command, one);
      }
      if (nouns.length > 1) return this.handle(verb, { all: false, nouns });
      if (nouns.length === 0) return this.carryOut([verb, null]);
    }
    const several = this.pluralIn(command);
    if (several) return this.handle(several.into ? 'drop' : 'take', several);
    const whole = this.withoutIt(command);
    // Ask, since `drink` and `sweep` would go ahead if the noun were simply left out.
    if (!whole) return this.noteQuestion(command, asked(`What do you mean by "${this.pronoun}"?`));
    // In `give it to her`, only one of the two can be the thing last named.
    if (nounOf(whole, 'second') === 'it')
      return this.noteQuestion(whole, asked('Whom or what do you mean?'));
    const named = nounOf(whole);
    if (named) this.named = { nouns: [named], at: this.game.state.at };
    const outcome = this.timeline.perform(whole);
    const holder = outcome.move?.type === 'put' && itemOf(this.game.story, outcome.move.target);
    if (named) this.second = holder ? holder.name : (nounOf(whole, 'second') ?? null);
    return this.noteQuestion(whole, outcome);
  }

  handle(verb: 'take' | 'drop', selection: Selection): TurnOutcome {
    const { game } = this;
    // A `*` action answers the line once, however many things it names.
    if (standInFor(game.story, game.state, ANY_VERB, null))
      return this.timeline.perform([verb, null]);
    const named = selection.into?.[1] ?? selection.from;
    const holder = [this.second, ...this.named.nouns].findLast(
      (noun) => holderCalled(game.surroundings(), noun) !== null,
    );
    const place = named === 'it' ? (holder ?? named) : named;
    const obstacle = place !== undefined && place !== 'it' && obstacleAt(game, place, verb);
    if (obstacle) return obstacle;
    if (place === 'it' && selection.into) return refused(`What do you mean by "${this.pronoun}"?`);
    const nouns = selection.nouns.flatMap((noun) =>
      noun === 'it' ? this.named.nouns.slice(this.pronoun === 'them' ? 0 : -1) : noun,
    );
    const spared = selection.all && place !== undefined ? [place] : [];
    const from = verb === 'take' ? place : undefined;
    const meant = { ...selection, from, nouns: [...nouns, ...spared] };
    this.named = { nouns: expand(game, verb, meant), at: game.state.at };
    this.second = place ?? null;
    const into = selection.into && ([selection.into[0], place ?? ''] as const);
    const outcome = handleEach(this.timeline, verb, this.named.nouns, { into, from });
    return this.noteQuestion([verb, null], outcome);
  }

  /** Reads `take two coins from box` and `put coins in box` as lists, if they mean several things. */
  private pluralIn(command: GameCommand): Selection | null {
    const { verb = '', noun, preposition, second } = sentenceIn(command) ?? {};
    if (!noun || !second || holderCalled(this.game.surroundings(), second) === null) return null;
    const [family, list] = [familyOf(verb), { all: false, nouns: [noun] }];
    if (family === 'take' && alike(this.game, 'take', noun, false, second).length > 1)
      return { ...list, from: second };
    const isPut = family === 'put' && (preposition === 'in' || preposition === 'on');
    const isPlural = isPut && alike(this.game, 'drop', noun).length > 1;
    return isPlural ? { ...list, into: [preposition, second] } : null;
  }

  /** What a pronoun means: the things last named or, where that makes no sense, the one thing here. */
  private meaningOfIt(verb: string): readonly Noun[] {
    const { game, named: last, pronoun } = this;
    const { story, state } = game;
    const scene = game.surroundings();
    const lying = scene.lying.filter((item) => !itemOf(story, item).isFixed);
    const isMeant = (noun: Noun): boolean =>
      verb === 'take' && scene.calls(noun, scene.held) ? scene.calls(noun, lying) : scene.has(noun);
    if (verb === 'fight' && game.view().monster) return ['monster'];
    // What was left behind in another place is forgotten, but a walker may yet be followed.
    const named = last.nouns.filter(
      (noun) => last.at === state.at || scene.calls(noun) || scene.calls(noun, story.walkers),
    );
    if (named.some(isMeant) || pronoun === 'him' || pronoun === 'her') return named;
    // A guess must never cost the player something that they did not name.
    if (last.nouns.length > 0 && verb !== 'take' && verb !== 'examine') return named;
    const [only, other] = verb === 'take' || verb === 'examine' ? lying : state.carried;
    return only !== undefined && other === undefined ? [itemOf(story, only).name] : named;
  }

  private noteQuestion(command: GameCommand, outcome: Outcome): TurnOutcome {
    const among = outcome.asksFor?.map((item) => itemOf(this.game.story, item).name);
    if (!among) return outcome;
    // After "Where do you want to put the key?", the answer replaces the `it` of "put key to it".
    const said = sentenceIn(command);
    const isWhere = among.length === 0 && said?.noun && said.noun !== 'it' && said.second === null;
    const open: GameCommand = isWhere ? ['apply', said.verb, said.noun, 'to', 'it'] : command;
    return { ...outcome, asks: { about: 'noun', noun: { command: open, among } } };
  }
}

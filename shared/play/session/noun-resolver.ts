import type { GameCommand, Noun, Selection } from '../../engine/commands/command';
import { typedWords } from '../../engine/commands/scope';
import { standInFor } from '../../engine/game/actions';
import { nounOf, withNoun } from '../../engine/game/commands';
import type { Game } from '../../engine/game/game';
import { asked, type Outcome } from '../../engine/game/outcome';
import { ANY_VERB, itemOf } from '../../story/story';
import { PRONOUN } from './clauses';
import { alike, expand, handleEach, oneOf } from './nouns';
import type { Timeline } from './timeline';
import type { TurnOutcome } from './turn';

export const NOUN_SLOTS = ['noun', 'second'] as const;

/** Carries out commands whose nouns may be pronouns, plurals or lists, and remembers what `it` means. */
export class NounResolver {
  /** The things last named, and the vertex where that was. */
  named: { nouns: readonly Noun[]; at: number | null } = { nouns: [], at: null };
  /** The last pronoun typed. The grammar reads them all as `it`. */
  private pronoun = 'it';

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
    return noun === undefined ? null : withNoun(command, noun, slot);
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
    const whole = this.withoutIt(command);
    // Ask, since `drink` and `sweep` would go ahead if the noun were simply left out.
    if (!whole) return this.noteQuestion(command, asked(`What do you mean by "${this.pronoun}"?`));
    // In `give it to her`, only one of the two can be the thing last named.
    if (nounOf(whole, 'second') === 'it')
      return this.noteQuestion(whole, asked('Whom or what do you mean?'));
    const named = nounOf(whole);
    if (named) this.named = { nouns: [named], at: this.game.state.at };
    return this.noteQuestion(whole, this.timeline.perform(whole));
  }

  handle(verb: 'take' | 'drop', selection: Selection): TurnOutcome {
    const { game } = this;
    // A `*` action answers the line once, however many things it names.
    if (standInFor(game.story, game.state, ANY_VERB, null))
      return this.timeline.perform([verb, null]);
    const source = selection.from === undefined ? null : game.surroundings().find(selection.from);
    if (source && 'result' in source && !source.asksFor && selection.from !== 'it') return source;
    const nouns = selection.nouns.flatMap((noun) =>
      noun === 'it' ? this.named.nouns.slice(this.pronoun === 'them' ? 0 : -1) : noun,
    );
    const spared = selection.all && selection.from !== undefined ? [selection.from] : [];
    const meant = { ...selection, nouns: [...nouns, ...spared] };
    this.named = { nouns: expand(game, verb, meant), at: game.state.at };
    return this.noteQuestion([verb, null], handleEach(this.timeline, verb, this.named.nouns));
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
    // What was left behind in another place is forgotten.
    const named = last.nouns.filter((noun) => last.at === state.at || scene.calls(noun));
    if (named.some(isMeant) || pronoun === 'him' || pronoun === 'her') return named;
    // A guess must never cost the player something that they did not name.
    if (last.nouns.length > 0 && verb !== 'take' && verb !== 'examine') return named;
    const [only, other] = verb === 'take' || verb === 'examine' ? lying : state.carried;
    return only !== undefined && other === undefined ? [itemOf(story, only).name] : named;
  }

  private noteQuestion(command: GameCommand, outcome: Outcome): TurnOutcome {
    const among = outcome.asksFor?.map((item) => itemOf(this.game.story, item).name);
    return among ? { ...outcome, asks: { about: 'noun', noun: { command, among } } } : outcome;
  }
}

import { DIRECTION_SPELLINGS, isDirection, type Direction } from '../../story/directions';
import { itemOf, vertexOf, type Monster, type Story } from '../../story/story';
import { spokenName, withThe } from '../../util/text/prose';
import { wordsOf } from '../../util/text/words';
import { isNaming, itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import { canBeNoun, EVERYWHERE, numberIn, PLACES, SELF } from '../vocabulary/words';
import { isDark, lyingInReach } from './conditions';
import { findItem, notHere } from './find-item';
import { Mentions } from './mentions';
import { describeScene } from './narration/describe';
import { theItem, theMonster } from './narration/names';
import { lockedOffersAt, offersAt } from './offers';
import { refused, type Outcome } from './outcome';
import { heldItems, monsterAt, type GameState } from './state';

/** The noun that the grammar gives for `all` or a list, after a verb that takes one thing. */
const SEVERAL = 'all';

/** What a noun stands for, with the words that a reply calls it by. */
export type Thing = { readonly name: string } & (
  | { readonly kind: 'item'; readonly item: number }
  | { readonly kind: 'monster'; readonly monster: Monster }
  | { readonly kind: 'self' | 'way' | 'scenery' }
);

export function directionIn(noun: string | null): Direction | undefined {
  return isDirection(noun) ? noun : DIRECTION_SPELLINGS.get(noun ?? '');
}

/** Everything that the player can name at one moment: items, the monster, ways and words of the text. */
export class Surroundings {
  private mentioned: Mentions | undefined;

  /** `recall` gives what the story has said since the player came here. */
  constructor(
    readonly story: Story,
    readonly state: GameState,
    private readonly recall: () => string = (): string => '',
  ) {}

  get lying(): readonly number[] {
    return lyingInReach(this.story, this.state);
  }

  get held(): readonly number[] {
    const { potion } = this.story;
    const carried = heldItems(this.story, this.state);
    return potion !== null && this.state.potions > 0 ? [...carried, potion] : carried;
  }

  /** The words of the present text. They count as scenery, so "You see no cat here" never contradicts it. */
  get mentions(): Mentions {
    return (this.mentioned ??= new Mentions(this.presentText()));
  }

  calls(noun: string, within: readonly number[] = [...this.lying, ...this.held]): boolean {
    return itemsCalled(vocabularyOf(this.story), noun, within).length > 0;
  }

  /** Drops adjectives that the text uses but the item lacks: "rusty key" becomes "key". */
  withoutAdjectives(noun: string): string {
    if (!noun.includes(' ') || this.calls(noun)) return noun;
    const words = noun.split(' ');
    const tails = words.slice(1).map((_, at) => words.slice(at + 1).join(' '));
    const tail = tails.find((each) => this.calls(each));
    return tail !== undefined && this.mentions.hasPhrase(words) ? tail : noun;
  }

  /** The thing that a noun means, or else a question or a refusal. */
  find(noun: string): Thing | Outcome {
    const { story, state } = this;
    const item = findItem(story, noun, [...this.lying, ...this.held]);
    if (typeof item === 'number') return { kind: 'item', item, name: this.nameOf(item) };
    if (item) return item;
    const words = wordsOf(noun);
    const monster = monsterAt(story, state);
    const isFoe = (word: string): boolean => wordsOf(`monster ${monster?.name}`).includes(word);
    if (monster && words.every(isFoe))
      return { kind: 'monster', monster, name: theMonster(monster) };
    if (noun === SEVERAL) return refused('One thing at a time, please.');
    if (SELF.has(noun)) return { kind: 'self', name: 'yourself' };
    const direction = directionIn(noun);
    if (direction) return { kind: 'way', name: `the way ${direction}` };
    if (EVERYWHERE.has(noun)) return { kind: 'scenery', name: `the ${noun}` };
    if (this.isMentioned(words)) return { kind: 'scenery', name: this.mentions.nameFor(words) };
    return isDark(story, state) ? refused('It is too dark to see that.') : notHere(noun);
  }

  has(noun: string): boolean {
    const found = this.find(noun);
    return 'kind' in found || found.asksFor !== undefined;
  }

  /** Whether the noun names this place or something in it, as `kitchen` and `dust` may. */
  isCalled(noun: string): boolean {
    const own = wordsOf(spokenName(vertexOf(this.story, this.state.at).name));
    return this.has(noun) || wordsOf(noun).every((word) => own.includes(word) || PLACES.has(word));
  }

  /** What a reply calls an item. `water`, described as "a bottle of water", is "the bottle of water". */
  private nameOf(item: number): string {
    const { description } = itemOf(this.story, item);
    return /^an? \S+ of \S+$/.test(description) ? withThe(description) : theItem(this.story, item);
  }

  /** Whether the text mentions the noun. Adjectives are ignored unless they name an item, as "brass" may. */
  private isMentioned(words: readonly string[]): boolean {
    const vocabulary = vocabularyOf(this.story);
    const nouns = words.filter(canBeNoun);
    const head = words.includes('of') ? words[words.indexOf('of') - 1] : nouns.at(-1);
    const isFree = (word: string): boolean =>
      word !== head && (numberIn(word) > 0 || !isNaming(vocabulary, word));
    return nouns.length > 0 && nouns.every((word) => this.mentions.has(word) || isFree(word));
  }

  private presentText(): string {
    const { story, state } = this;
    const { name, short } = vertexOf(story, state.at);
    const choices = [...offersAt(story, state), ...lockedOffersAt(story, state)];
    return [
      ...describeScene(story, state).map(({ text }) => text),
      // The player sees a place's name, in its heading and on the map, but never sees a page's name.
      isDark(story, state) ? '' : (short ?? (story.controls === 'choices' ? '' : name)),
      ...choices.map(({ label }) => label),
      ...this.held.map((item) => itemOf(story, item).description),
      this.recall(),
    ].join('\n');
  }
}

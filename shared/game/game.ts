import { letterAt } from '../story/labels';
import { itemOf, type Monster, type Story } from '../story/story';
import { capitalise, listOf } from '../text/prose';
import { wordsOf } from '../text/words';
import type { Place } from '../vocabulary/words';
import { fairDice, type Dice } from './dice';
import { askForNoun, findItem, notCarried, notHere } from './find-item';
import type { Methods, Move } from './commands';
import { isRefusal } from './events';
import * as describe from './narration/describe';
import { describeCommands, describeKeys } from './narration/help';
import { monsterIsHere, theItem, theMonster } from './narration/names';
import { narrate } from './narration/narrate';
import { offersAt } from './offers';
import { note, refused, textOf, told, type Outcome } from './outcome';
import { itemsAt, monsterAt, type GameState } from './state';
import { begin, GAME_OVER, step } from './step';
import { claimsVerb, resolveVerb } from './story-verbs';
import { viewOf, type View } from './view';

const MACROS_NOTE =
  'This story uses macros, which Wayfork shows but never runs, so it may not play as its author meant.';

export interface GameOptions {
  readonly seed?: number;
  readonly dice?: Dice;
}

/** One play of a story, with a method for each command. Nouns are given as a player says them. */
export class Game implements Methods<Outcome> {
  /** May be set to any state that this story's game has been in. */
  state: GameState;
  readonly opening: Outcome;
  private readonly dice: Dice;

  constructor(
    readonly story: Story,
    { seed = 0, dice = fairDice }: GameOptions = {},
  ) {
    const start = begin(story, seed, dice);
    const keys = story.controls === 'keys' ? describeKeys(story) : [];
    this.state = start.state;
    this.opening = told(
      ...(story.hasMacros ? [note(MACROS_NOTE)] : []),
      ...keys,
      ...narrate(story, null, start),
    );
    this.dice = dice;
  }

  view(): View {
    return viewOf(this.story, this.state);
  }

  /** `key` is a choice's letter or its number. */
  choice(key: string): Outcome {
    if (this.state.status !== 'playing') return refused(GAME_OVER.reason);
    const wanted = key.toLowerCase();
    const offers = offersAt(this.story, this.state);
    const offer = offers.find(
      ({ position }) => letterAt(position) === wanted || position + 1 === Number(wanted),
    );
    if (offer) return this.make({ type: 'choose', link: offer.index });
    if (offers.length === 0) return refused('There is no choice to make here.');
    const keys = offers.map((each) => each.key);
    return refused(`There is no choice ${wanted} here. Choose ${listOf(keys, 'or')}.`);
  }

  /** A direction, or any verb of the story's own. */
  go(verb: string | null, noun: string | null = null): Outcome {
    if (verb === null) return refused('Go where?');
    const resolved = resolveVerb(this.story, this.state, verb.toLowerCase(), noun);
    return 'result' in resolved ? resolved : this.make(resolved);
  }

  look(): Outcome {
    return told(...describe.describeScene(this.story, this.state));
  }

  examine(noun: string | null): Outcome {
    if (noun === null) return askForNoun('examine');
    // `look at` and `inspect` must not miss what the story has to say to `examine`.
    if (claimsVerb(this.story, this.state, 'examine', noun)) return this.go('examine', noun);
    const item = findItem(this.story, noun, [...this.lying(), ...this.held()]);
    if (typeof item === 'number') {
      return told(note(`You see ${itemOf(this.story, item).description}.`));
    }
    if (item) return item;
    const monster = this.monsterCalled(noun);
    if (monster) return told(note(monsterIsHere(monster)));
    return this.isMentioned(noun)
      ? refused(`You notice no more about the ${noun}.`)
      : notHere(noun);
  }

  inventoryList(): Outcome {
    return told(describe.describeInventory(this.story, this.state));
  }

  take(noun: string | null): Outcome {
    if (noun === null) return askForNoun('take');
    const item = findItem(this.story, noun, this.lying());
    if (typeof item === 'number') return this.make({ type: 'take', item });
    if (item) return item;
    const held = findItem(this.story, noun, this.held());
    if (held !== null) {
      const thing = typeof held === 'number' ? theItem(this.story, held) : `the ${noun}`;
      return refused(`You already have ${thing}.`);
    }
    const monster = this.monsterCalled(noun);
    if (monster) return refused(`${capitalise(theMonster(monster))} would not come quietly.`);
    return this.isMentioned(noun) ? refused(`You cannot take the ${noun}.`) : notHere(noun);
  }

  drop(noun: string | null): Outcome {
    if (noun === null) return askForNoun('drop');
    const item = findItem(this.story, noun, this.held());
    if (typeof item === 'number') return this.make({ type: 'drop', item });
    return item ?? notCarried(noun);
  }

  /** The floor and the room are swept alike, so the place changes nothing. */
  sweep(_place: Place | null = null, tool: string | null = null): Outcome {
    if (tool === null) return this.make({ type: 'sweep' });
    const item = findItem(this.story, tool, this.held());
    if (typeof item !== 'number') return item ?? notCarried(tool);
    if (this.story.brooms.includes(item)) return this.make({ type: 'sweep' });
    return refused(`You cannot sweep with ${theItem(this.story, item)}. You need a broom.`);
  }

  fight(foe: string | null = null): Outcome {
    if (foe !== null && !this.monsterCalled(foe))
      return refused(`There is no ${foe} here to fight.`);
    return this.make({ type: 'fight' });
  }

  run(): Outcome {
    return this.make({ type: 'run' });
  }

  drink(noun: string | null = null): Outcome {
    const { potion } = this.story;
    if (noun === null) return potion === null ? askForNoun('drink') : this.make({ type: 'drink' });
    const atHand = [...this.lying(), ...this.held(), ...(potion === null ? [] : [potion])];
    const item = findItem(this.story, noun, atHand);
    if (typeof item !== 'number') return item ?? notHere(noun);
    if (item === potion) return this.make({ type: 'drink' });
    return refused(`You cannot drink ${theItem(this.story, item)}.`);
  }

  stats(): Outcome {
    const hero = describe.describeHero(this.story, this.state);
    const showsItems = hero.length === 0 || this.state.carried.length > 0;
    return told(...hero, ...(showsItems ? this.inventoryList().paragraphs : []));
  }

  help(): Outcome {
    return told(...describeCommands(this.story));
  }

  quit(): Outcome {
    return this.make({ type: 'quit' });
  }

  private make(move: Move): Outcome {
    const before = this.state;
    const stepped = step(this.story, before, move, this.dice);
    if (isRefusal(stepped)) {
      const { reason } = stepped;
      return refused(typeof reason === 'string' ? reason : reason());
    }
    this.state = stepped.state;
    return { result: 'done', paragraphs: narrate(this.story, before, stepped), move };
  }

  /** "You see no cat here" would contradict a description that has a cat in it. */
  private isMentioned(noun: string): boolean {
    const words = wordsOf(textOf(describe.describePlace(this.story, this.state, false)));
    return wordsOf(noun).every((word) => words.includes(word));
  }

  private lying(): readonly number[] {
    return itemsAt(this.story, this.state);
  }

  private held(): readonly number[] {
    const { potion } = this.story;
    const { carried, potions } = this.state;
    return potion !== null && potions > 0 ? [...carried, potion] : carried;
  }

  private monsterCalled(noun: string): Monster | null {
    const monster = monsterAt(this.story, this.state);
    const words = ['monster', ...wordsOf(monster?.name ?? '')];
    return wordsOf(noun).every((word) => words.includes(word)) ? monster : null;
  }
}

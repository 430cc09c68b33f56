import { ANY_VERB, type Story } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { listOf, letterAt } from '../../util/text/prose';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { standInFor } from './actions';
import { builtInFor, isOfThings, isThingMove, sweep } from './built-ins';
import { thingsIn, type Methods, type Move } from './commands';
import { isDark } from './conditions';
import { fairDice, type Dice } from './dice';
import { isRefusal, type Refusal } from './events';
import { blockedWayMeant, namesNothing, resolveVerbSynonym } from './verb-synonyms';
import { hidesInventory } from '../../story/traits';
import * as describe from './narration/describe';
import { describeCommands, describeKeys } from './narration/help';
import { theItem } from './narration/names';
import { narrate } from './narration/narrate';
import { storyText } from './narration/story-text';
import { lockedOffersAt, offersAt, type Offer } from './offers';
import { note, refused, told, type Outcome } from './outcome';
import { isCarried, type GameState } from './state';
import { begin, GAME_OVER, step } from './step';
import { stockReply, normaliseSentence } from './stock-replies';
import {
  claimsVerb,
  moveOf,
  resolveAction,
  resolveVerb,
  sentenceOf,
  type Sentence,
} from './story-verbs';
import { Surroundings } from './surroundings';
import { rephrased, type BuiltInResult } from './thing-commands';
import { NOT_CARRIED } from './thing-moves';
import { viewOf, type View } from './view';
import { addCarried } from './whereabouts';

const MACROS_NOTE =
  'This story uses macros, which Wayfork shows but never runs, so it may not play as its author meant.';

const UNRUN_NOTE = 'Wayfork cannot run all of this story, so it may not play as its author meant.';

export interface GameOptions {
  readonly seed?: number;
  readonly dice?: Dice;
  /** Gives the text shown since the player arrived here, so that the nouns in it can be named. */
  readonly recall?: () => string;
}

/** One play of a story, with a method for each command. Nouns are given as a player says them. */
export class Game implements Methods<Outcome> {
  /** May be set to any state that this story's game has been in. */
  state: GameState;
  /** Whether a place is described in full on a return visit too. */
  isVerbose = false;
  readonly opening: Outcome;
  private readonly dice: Dice;
  private readonly recall: GameOptions['recall'];

  constructor(
    readonly story: Story,
    { seed = 0, dice = fairDice, recall }: GameOptions = {},
  ) {
    const start = begin(story, seed, dice);
    this.state = start.state;
    // An author who publishes with tools hidden has seen this note, and it is not for their readers.
    const warns = story.hasMacros && !story.hiddenTools?.length;
    this.opening = told(
      ...(warns ? [note(story.script ? UNRUN_NOTE : MACROS_NOTE)] : []),
      ...describeKeys(story),
      ...narrate(story, null, start),
    );
    this.dice = dice;
    this.recall = recall;
  }

  view(): View {
    return viewOf(this.story, this.state);
  }

  surroundings(): Surroundings {
    return new Surroundings(this.story, this.state, this.recall);
  }

  /** `key` is a choice's letter or its number. */
  choice(key: string): Outcome {
    if (this.state.status !== 'playing') return refused(GAME_OVER.reason);
    const wanted = key.toLowerCase();
    const isWanted = ({ position }: Offer): boolean =>
      letterAt(position) === wanted || position + 1 === Number(wanted);
    const offers = offersAt(this.story, this.state);
    const offer = offers.find(isWanted);
    if (offer) return this.make({ type: 'choose', link: offer.index });
    const locked = lockedOffersAt(this.story, this.state).find(isWanted);
    if (locked) return this.refuse({ reason: locked.reason, isAuthors: true });
    if (offers.length === 0) return refused('There is no choice to make here.');
    const keys = offers.map((each) => each.key);
    return refused(`There is no choice ${wanted} here. Choose ${listOf(keys, 'or')}.`);
  }

  reply(text: string): Outcome {
    return this.make({ type: 'reply', text });
  }

  /** Carries out a direction, a stock verb, or any verb of the story's own. */
  go(verb: string | null, noun: string | null = null): Outcome {
    return this.apply(verb, noun, null, null);
  }

  /** Like `go`, but with a second thing or, after the preposition `about`, a topic. */
  apply(
    verb: string | null,
    noun: string | null,
    preposition: string | null,
    second: string | null,
  ): Outcome {
    if (verb === null) return refused('Go where?');
    if (this.state.status !== 'playing') return refused(GAME_OVER.reason);
    if (isQuiz(this.story)) {
      const meant = resolveVerb(this.story, this.state, sentenceOf(verb));
      return meant ? this.make(meant) : refused('That is not one of the answers here.');
    }
    const scene = this.surroundings();
    const said = normaliseSentence(scene, { verb: verb.toLowerCase(), noun, preposition, second });
    const own = resolveVerb(this.story, this.state, said);
    const plainer = own ? null : rephrased(scene, said);
    if (plainer && !resolveVerbSynonym(scene, said))
      return this.apply(plainer.verb, plainer.noun, plainer.preposition, plainer.second);
    // A story's verb that names nothing, such as `open` with "It will not open", gives way to a real chest.
    const givesWay = own && said.noun !== null && namesNothing(own) && isOfThings(scene, said);
    return own && !givesWay ? this.make(own) : this.tryBuiltIn(said, scene);
  }

  look(): Outcome {
    return told(...describe.describeScene(this.story, this.state));
  }

  examine(noun: string | null): Outcome {
    // `look at` and `inspect` come here too, and must reach the story's own action for `examine`.
    const isClaimed = noun && claimsVerb(this.story, this.state, sentenceOf('examine', noun));
    return isClaimed ? this.go('examine', noun) : this.tryBuiltIn(sentenceOf('examine', noun));
  }

  inventoryList(): Outcome {
    return told(describe.describeInventory(this.story, this.state));
  }

  take(noun: string | null): Outcome {
    return this.tryBuiltIn(sentenceOf('take', noun));
  }

  drop(noun: string | null): Outcome {
    return this.tryBuiltIn(sentenceOf('drop', noun));
  }

  sweep(place: string | null = null, tool: string | null = null): Outcome {
    const scene = this.surroundings();
    return this.tryWithFallbacks(sweep(scene, place, tool), sentenceOf('sweep', tool), scene);
  }

  fight(foe: string | null = null): Outcome {
    return this.tryBuiltIn(sentenceOf('fight', foe));
  }

  run(): Outcome {
    return this.tryWithFallbacks({ type: 'run' }, sentenceOf('flee'), this.surroundings());
  }

  drink(noun: string | null = null): Outcome {
    return this.tryBuiltIn(sentenceOf('drink', noun));
  }

  stats(): Outcome {
    const hero = describe.describeHero(this.story, this.state);
    const counters = describe.describeCounters(this.story, this.state);
    const hasOthers = (hidesInventory(this.story) ? counters : hero).length > 0;
    const showsItems = !hasOthers || this.state.carried.length > 0;
    return told(...hero, ...counters, ...(showsItems ? this.inventoryList().paragraphs : []));
  }

  exits(): Outcome {
    return told(describe.describeExits(this.story, this.state));
  }

  score(): Outcome {
    const { story, state } = this;
    const score = describe.describeCounters(story, state, 'score');
    if (score.length > 0) return told(...score);
    const others = [
      ...describe.describeHero(story, state),
      ...describe.describeCounters(story, state),
    ];
    return told(note('This story shows no score.'), ...others);
  }

  about(): Outcome {
    return told(...describe.describeStory(this.story, this.state));
  }

  verbose(): Outcome {
    this.isVerbose = true;
    return told(note('Places will be described in full on every visit.'));
  }

  brief(): Outcome {
    this.isVerbose = false;
    return told(note('Places will be described in full on the first visit only.'));
  }

  help(): Outcome {
    return told(...describeCommands(this.story));
  }

  quit(): Outcome {
    return this.make({ type: 'quit' });
  }

  /** Tries the built-in command that the verb means, if it means one. */
  private tryBuiltIn(typed: Sentence, scene = this.surroundings()): Outcome {
    const said =
      typed.noun === null ? typed : { ...typed, noun: scene.withoutAdjectives(typed.noun) };
    const attempt = builtInFor(scene, said);
    if (!isThingMove(attempt)) return this.tryWithFallbacks(attempt, said, scene);
    const lacking = this.lackingFor(attempt, said);
    return lacking === null ? this.makeOrStandIn(attempt) : this.takeFirst(lacking, attempt);
  }

  /** The thing in reach that must be picked up before the move: what is worn or put, or the key named. */
  private lackingFor(move: Move, { second }: Sentence): number | null {
    const { story, state } = this;
    const [item, key] = thingsIn(story, move);
    if (move.type === 'lock' || move.type === 'unlock') {
      if (second === null || key === null || isCarried(story, state, key)) return null;
      return isRefusal(step(story, addCarried(story, state, key), move, fairDice)) ? null : key;
    }
    const needsInHand = move.type === 'wear' || move.type === 'put';
    return needsInHand && step(story, state, move, fairDice) === NOT_CARRIED ? item : null;
  }

  /** Takes an item, as a turn of its own, and then makes the move that needs it. */
  private takeFirst(item: number, move: Move): Outcome {
    const taking = this.makeOrStandIn({ type: 'take', item });
    const { story, state } = this;
    if (!taking.move) return taking;
    const paragraphs = [
      note(`(first taking ${theItem(story, item)})`),
      ...taking.paragraphs.slice(taking.move.type === 'take' ? 1 : 0),
    ];
    const goesOn = !taking.isCutShort && state.status === 'playing' && state.carried.includes(item);
    const main = goesOn ? this.makeOrStandIn(move) : null;
    paragraphs.push(...(main?.paragraphs ?? []));
    if (!main?.move) return { ...taking, paragraphs, isCutShort: true };
    return { ...main, paragraphs, first: { ...taking, state } };
  }

  private makeOrStandIn(move: Move): Outcome {
    const { story, state } = this;
    const action = standInFor(story, state, move.type, ...thingsIn(story, move));
    return this.make(action ? moveOf(action) : move);
  }

  /** Tries a built-in command, then a synonym or a `*` action of the story's, then a stock reply. */
  private tryWithFallbacks(attempt: BuiltInResult, said: Sentence, scene: Surroundings): Outcome {
    const { story, state } = this;
    const tried = attempt && this.make(attempt);
    if (state.status !== 'playing') return tried ?? refused(GAME_OVER.reason);
    // `step` refuses a move where a `*` action applies, but an answer that makes no move must be held
    // back here. "Time passes" is held back too, in case the story has its own way to wait.
    const isIdle = STOCK_VERBS.get(said.verb)?.means === 'wait';
    const isAnswered = (tried?.result === 'done' && !isIdle) || Boolean(tried?.asksFor?.length);
    const isTakenOver = (): boolean =>
      resolveAction(story, state, { ...said, verb: ANY_VERB }, false) !== null;
    if (tried && isAnswered && (tried.move || !isTakenOver())) return tried;

    const bySynonym = resolveVerbSynonym(scene, said);
    if (bySynonym) return this.make(bySynonym);
    const verb = blockedWayMeant(scene, said);
    if (verb !== null) return this.make({ type: 'go', verb });
    return tried ?? stockReply(scene, said);
  }

  /** Makes a move. An attempt that is already an answer is passed through. */
  private make(move: Move | Outcome): Outcome {
    if ('result' in move) return move;
    const before = this.state;
    const stepped = step(this.story, before, move, this.dice);
    if (isRefusal(stepped)) return this.refuse(stepped);
    this.state = stepped.state;
    const paragraphs = narrate(this.story, before, stepped, this.isVerbose);
    const outcome: Outcome = { result: 'done', paragraphs, move };
    const over = stepped.events.find((event) => event.type === 'turn-over');
    if (!over) return outcome;
    // Being moved by a rule is a surprise, and so is being left in the dark.
    const isCutShort =
      over.state.at !== this.state.at ||
      (isDark(this.story, this.state) && !isDark(this.story, over.state));
    return { ...outcome, beforeRules: over.state, isCutShort };
  }

  private refuse({ reason, isAuthors }: Refusal): Outcome {
    const text = typeof reason === 'string' ? reason : reason();
    const paragraphs = isAuthors ? storyText(this.story, this.state, text) : [note(text)];
    return { result: 'refused', paragraphs };
  }
}

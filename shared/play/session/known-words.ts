import type { Scope } from '../../engine/commands/scope';
import { COMMON_VERBS, everydayVerbs } from '../../engine/vocabulary/stock-verbs';
import { itemsCalled, vocabularyOf } from '../../engine/vocabulary/vocabulary';
import type { Lexicon } from '../../engine/commands/lexicon';
import { COMMAND_ROWS } from '../../engine/game/commands';
import type { Game } from '../../engine/game/game';
import { lockedOffersAt, offersAt, type Offer } from '../../engine/game/offers';
import { claimsVerb } from '../../engine/game/story-verbs';
import type { Surroundings } from '../../engine/game/surroundings';
import { DIRECTIONS, isDirection } from '../../story/directions';
import { ANY_VERB, itemOf, type Story } from '../../story/story';
import { remembered } from '../../util/text/remembered';
import { folded, singularsOf } from '../../util/text/word-forms';
import { phraseOf, wordsOf } from '../../util/text/words';
import type { Turn } from './turn';

const shownByTurn = new WeakMap<Turn, string>();

/** Every word of a turn in all its forms, between spaces. A line that was not understood is only echoed. */
function wordsShownIn(turn: Turn): string {
  let words = shownByTurn.get(turn);
  if (words === undefined) {
    const shown = turn.result === 'not-understood' ? [] : turn.paragraphs;
    const labels = turn.moves.flatMap((move) => ('label' in move ? move.label : []));
    const texts = [...labels, ...shown.flatMap(({ text, title = '' }) => [text, title])];
    const forms = [...new Set(wordsOf(texts.join(' ')))].map(folded);
    shownByTurn.set(turn, (words = ` ${[...forms, ...forms.flatMap(singularsOf)].join(' ')} `));
  }
  return words;
}

/** So that a word does not stay on stage through a long wait in one place. */
const MOST_TURNS_RECALLED = 20;

/** What the story has said since the player came to where they are. */
export function saidHere(turns: readonly Turn[]): string {
  const said: string[] = [];
  for (const { paragraphs, moves } of turns.slice(-MOST_TURNS_RECALLED).reverse()) {
    // What came before the place's own description was said somewhere else.
    if (moves.some(({ from, to }) => from !== to)) break;
    for (const { kind, text, title } of paragraphs) {
      if (title !== undefined) break;
      if (kind === 'story') said.push(text);
    }
  }
  return said.join('\n');
}

/** Follows the game, so one serves for all of its turns. */
export function scopeOf(game: Game, turnsOf: () => readonly Turn[] = (): Turn[] => []): Scope {
  const { story } = game;
  const vocabulary = vocabularyOf(story);
  // A line is lexed several times over, so what has been looked up is kept until the next turn.
  let known: { turn?: Turn; scene: Surroundings; hasShown: Scope['hasShown'] } | undefined;
  const now = (): NonNullable<typeof known> => {
    const turns = turnsOf();
    if (known?.scene.state === game.state && known.turn === turns.at(-1)) return known;
    const scene = game.surroundings();
    const hasShown = remembered((word) => {
      const forms = [folded(word), ...singularsOf(folded(word))].map((form) => ` ${form} `);
      const isIn = (turn: Turn): boolean => forms.some((form) => wordsShownIn(turn).includes(form));
      return scene.mentions.has(word) || turns.some(isIn);
    });
    return (known = { turn: turns.at(-1), scene, hasShown });
  };
  const isLoose = (item: number): boolean => !itemOf(story, item).isFixed;
  return {
    vocabulary,
    offers(key): boolean {
      const hasKey = (offer: Offer): boolean => offer.key === key;
      return (
        offersAt(story, game.state).some(hasKey) || lockedOffersAt(story, game.state).some(hasKey)
      );
    },
    claims: (said) => claimsVerb(story, game.state, said),
    hasShown: (word) => now().hasShown(word),
    canSweep(words): boolean {
      const noun = words.join(' ');
      const names = (item: number): boolean =>
        words.every((word) => vocabulary.itemWords[item]?.naming.has(word));
      if (noun === 'broom' || itemsCalled(vocabulary, noun).filter(names).some(isLoose))
        return false;
      return now().scene.isCalled(noun) || words.every(now().hasShown);
    },
  };
}

const BY_LIKELIHOOD = [...COMMAND_ROWS.values()].sort(
  (a, b) => Number(a.isLessLikely ?? false) - Number(b.isLessLikely ?? false),
);

const wordsByTurn = new WeakMap<Turn, string>();

/** The story's words in a turn and the verbs that worked in it, between spaces. */
function wordsMetIn(turn: Turn): string {
  let words = wordsByTurn.get(turn);
  if (words === undefined) {
    const read = turn.paragraphs.flatMap(({ kind, text }) => (kind === 'story' ? text : []));
    const used = turn.moves.flatMap((move) => ('verb' in move ? move.verb : []));
    words = ` ${wordsOf([...read, ...used].join(' ')).join(' ')} `;
    wordsByTurn.set(turn, words);
  }
  return words;
}

function verbsMet(story: Story, turns: readonly Turn[]): string[] {
  const { uses } = story;
  const everyday = everydayVerbs(story);
  const own = [...new Set([...uses.passageVerbs, ...uses.actionVerbs])];
  return own.filter(
    (verb) =>
      verb !== ANY_VERB &&
      !isDirection(verb) &&
      (everyday.includes(verb) || turns.some((turn) => wordsMetIn(turn).includes(` ${verb} `))),
  );
}

/** Leaves out every noun and magic word that the player has not met. */
export function lexiconOf(game: Game, turns: readonly Turn[]): Lexicon {
  const { exits, here, scenery, inventory, hero, monster } = game.view();
  const namesOf = (things: readonly { name: string }[]): string[] =>
    things.map(({ name }) => phraseOf(name));
  return {
    commands: BY_LIKELIHOOD.flatMap(({ offers }) => offers(game.story) || []),
    verbs: [
      ...new Set([...(exits ? [...exits, ...DIRECTIONS] : []), ...verbsMet(game.story, turns)]),
    ],
    stock: COMMON_VERBS,
    scenery: namesOf(scenery),
    lying: namesOf(here),
    carried: [...namesOf(inventory), ...(hero?.potions ? ['potion'] : [])],
    foes: namesOf(monster ? [monster] : []),
  };
}

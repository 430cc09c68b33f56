import { everydayVerbs } from '../vocabulary/everyday-verbs';
import type { Scope } from '../commands/lexer';
import { vocabularyOf } from '../vocabulary/vocabulary';
import type { Lexicon } from '../commands/lexicon';
import { COMMAND_ROWS } from '../game/commands';
import type { Game } from '../game/game';
import { offersAt } from '../game/offers';
import { claimsVerb } from '../game/story-verbs';
import { DIRECTIONS, isDirection } from '../story/directions';
import { ANY_VERB, type Story } from '../story/story';
import { phraseOf, wordsOf } from '../text/words';
import type { Turn } from './turn';

/** Follows the game, so one serves for all of its turns. */
export function scopeOf(game: Game): Scope {
  return {
    vocabulary: vocabularyOf(game.story),
    offers: (key) => offersAt(game.story, game.state).some((offer) => offer.key === key),
    claims: (verb, noun) => claimsVerb(game.story, game.state, verb, noun),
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
  const { exits, here, inventory, hero, monster } = game.view();
  const namesOf = (things: readonly { name: string }[]): string[] =>
    things.map(({ name }) => phraseOf(name));
  return {
    commands: BY_LIKELIHOOD.flatMap(({ offers }) => offers(game.story) || []),
    verbs: [
      ...new Set([...(exits ? [...exits, ...DIRECTIONS] : []), ...verbsMet(game.story, turns)]),
    ],
    lying: namesOf(here),
    carried: [...namesOf(inventory), ...(hero?.potions ? ['potion'] : [])],
    foes: namesOf(monster ? [monster] : []),
  };
}

import type { Scope } from '../../engine/commands/scope';
import { COMMON_VERBS, everydayVerbs } from '../../engine/vocabulary/stock-verbs';
import { itemsCalled, vocabularyOf } from '../../engine/vocabulary/vocabulary';
import type { Lexicon } from '../../engine/commands/lexicon';
import { COMMAND_ROWS } from '../../engine/game/commands';
import type { Game } from '../../engine/game/game';
import { lockedOffersAt, offersAt } from '../../engine/game/offers';
import { claimsVerb } from '../../engine/game/story-verbs';
import type { Surroundings } from '../../engine/game/surroundings';
import { DIRECTIONS, isDirection } from '../../story/directions';
import { ANY_VERB, itemOf, type Story } from '../../story/story';
import { remembered } from '../../util/text/remembered';
import { folded, singularsOf } from '../../util/text/word-forms';
import { phraseOf, wordsOf } from '../../util/text/words';
import { weaklyRemembered } from '../../util/weakly-remembered';
import type { Turn } from './turn';

/** Caches each turn's words as one string with spaces round every word, which is small and quick to search. */
function wordsByTurn(wordsIn: (turn: Turn) => string[]): (turn: Turn) => string {
  return weaklyRemembered((turn) => ` ${wordsIn(turn).join(' ')} `);
}

/** Every form of each word that a turn showed. A line that was not understood is only quoted back. */
const wordsShownIn = wordsByTurn(({ result, paragraphs, moves }) => {
  const shown = result === 'not-understood' ? [] : paragraphs;
  const labels = moves.flatMap((move) => ('label' in move ? move.label : []));
  const texts = [...labels, ...shown.flatMap(({ text, title = '' }) => [text, title])];
  const forms = [...new Set(wordsOf(texts.join(' ')))].map(folded);
  return [...forms, ...forms.flatMap(singularsOf)];
});

/** Limits `saidHere`, so that a thing once mentioned does not stay in scope through a long wait. */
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

/** What the parser needs to know of a game. It reads the live state, so one serves every turn. */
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
    offers: (key) =>
      [offersAt, lockedOffersAt].some((at) =>
        at(story, game.state).some((each) => each.key === key),
      ),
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

/** The words of the story's own text in a turn, and the verbs that worked in it. */
const wordsMetIn = wordsByTurn(({ paragraphs, moves }) => {
  const read = paragraphs.flatMap(({ kind, text }) => (kind === 'story' ? text : []));
  const used = moves.flatMap((move) => ('verb' in move ? move.verb : []));
  return wordsOf([...read, ...used].join(' '));
});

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

/** The words for completion and spelling help, without any that the player has yet to discover. */
export function lexiconOf(game: Game, turns: readonly Turn[]): Lexicon {
  const { exits, here, scenery, inventory, hero, monster } = game.view();
  const namesOf = (things: readonly { name: string }[]): string[] =>
    things.map(({ name }) => phraseOf(name));
  return {
    commands: BY_LIKELIHOOD.flatMap(({ offers }) => offers?.(game.story) || []),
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

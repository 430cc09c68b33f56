import { isDirection } from '../../story/directions';
import { RESERVED_VERBS, ANY_VERB, FORCED, type Story } from '../../story/story';
import { addTo } from '../../util/add-to';
import { WordIndex } from '../../util/text/word-forms';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { familyOf, isMagic, STOCK_VERBS, stockVerbAt } from '../vocabulary/stock-verbs';
import { isArticle } from '../vocabulary/words';
import { actionsFor } from './actions';
import type { Move } from './commands';
import { openPassage, whyShut } from './movement';
import type { Outcome } from './outcome';
import { fits, resolveAction, resolveVerb, sentenceOf, type Sentence } from './story-verbs';
import { directionIn, type Surroundings } from './surroundings';
import { wayAfter, wayThrough } from './thing-commands';

// Lets the player reach a story's verb by other words, so that `tug rope` runs an action for `pull`. A
// "family" is a group of synonyms in stock-table.ts.

/** One of the story's verbs, with the words that follow its head: "hit troll" has the `rest` ["troll"]. */
interface StoryVerb {
  readonly verb: string;
  readonly rest: readonly string[];
}

const IDLE_WORDS = ['to', 'at', 'with', 'about'];

/** The story's verbs by family. Within a family, the verb that adds the most words comes first. */
const verbFamiliesOf = weaklyRemembered(({ uses }: Story): Map<string, StoryVerb[]> => {
  const families = new Map<string, StoryVerb[]>();
  for (const verb of new Set([...uses.actionVerbs, ...uses.passageVerbs])) {
    const words = verb.split(' ');
    const head = stockVerbAt(words) ?? { verb: words[0] ?? '', length: 1 };
    const rest = words.slice(head.length).filter((w) => !isArticle(w) && !IDLE_WORDS.includes(w));
    addTo(families, familyOf(head.verb), { verb, rest });
  }
  for (const verbs of families.values()) verbs.sort((a, b) => b.rest.length - a.rest.length);
  return families;
});

/** Whether the sentence has all of `rest` after its verb. */
function hasWordsOf({ noun, preposition, second }: Sentence, rest: readonly string[]): boolean {
  const words = new WordIndex([noun, preposition, second].join(' ').split(' '));
  return rest.every((word) => words.has(word));
}

export function namesNothing(found: Move | Outcome): boolean {
  return 'topic' in found && (found.item ?? found.target ?? found.topic) === null;
}

function byFamily(scene: Surroundings, said: Sentence): Move | Outcome | null {
  const { story, state } = scene;
  const family = familyOf(said.verb);
  const hasOwn = actionsFor(story, state, said.verb).some(
    (action) => action.topics.length === 0 && fits(story, said.noun, action.item),
  );
  // A story's `get` or `pick` that names no item must not answer `take lamp`.
  const needsItem = family === 'take' || family === 'drop';
  for (const { verb, rest } of verbFamiliesOf(story).get(family) ?? []) {
    if ((hasOwn && verb !== said.verb) || !hasWordsOf(said, rest)) continue;
    const takesAnyNoun =
      rest.length > 0 || (!needsItem && (said.noun === null || scene.has(said.noun)));
    const found = resolveAction(story, state, { ...said, verb }, false);
    if (found && (takesAnyNoun || !namesNothing(found))) return found;
    if (takesAnyNoun && !RESERVED_VERBS.has(verb) && openPassage(story, state, verb)) {
      return resolveVerb(story, state, sentenceOf(verb));
    }
  }
  return null;
}

/** Reads `say xyzzy` as the verb `xyzzy`. */
function byMagicWord({ story, state }: Surroundings, said: Sentence): Move | Outcome | null {
  const word = said.second ?? '';
  const isSpoken = said.preposition === 'about' && STOCK_VERBS.get(said.verb)?.topic === 'say';
  if (!isSpoken || word === FORCED || word === ANY_VERB || isDirection(word)) return null;
  const isKnown = word.split(' ').some(isMagic) || word === 'yes' || word === 'no';
  const hasUse = openPassage(story, state, word) ?? actionsFor(story, state, word)[0];
  return isKnown && hasUse ? resolveVerb(story, state, sentenceOf(word)) : null;
}

/** Things that are climbed in order to go up or down, unlike a sofa. */
const STAIRS =
  /\b(stair\w*|steps?|ladder|rope|slope|hill|cliff|wall|tree|vine|ramp|shaft|pit|chimney)s?$/;

/** The direction that a verb of motion means, as in `enter door`, `climb down` and `crawl west`. */
function directionMeant(scene: Surroundings, { verb, noun, preposition }: Sentence): string | null {
  const { way, family, topic } = STOCK_VERBS.get(verb) ?? {};
  if (family === 'follow' && noun !== null) return wayAfter(scene, noun) ?? null;
  // `walk through door` and `go in door` take the link that the door is on.
  const isPassing = /^(enter|exit|approach|in|out)$/.test(family ?? verb);
  const isNearing = verb === 'approach' || topic === 'travel';
  const passage = noun !== null && isPassing && !isNearing && wayThrough(scene, noun);
  if (passage) return passage;
  if (way === undefined) return null;
  const named = directionIn(noun ?? preposition);
  if (named) return named;
  if (way === 'named') return null;
  if (noun === null) return way;
  const thing = scene.find(noun);
  if (!('kind' in thing) || thing.kind === 'self' || thing.kind === 'monster') return null;
  if (thing.kind === 'item' && !scene.story.items[thing.item]?.isFixed) return null;
  return way === 'in' || way === 'out' || STAIRS.test(noun) ? way : null;
}

/** Resolves a sentence whose exact verb the story does not use: by a synonym, or else by a `*` action. */
export function resolveVerbSynonym(scene: Surroundings, said: Sentence): Move | Outcome | null {
  const { story, state } = scene;
  const direction = directionMeant(scene, said);
  return (
    byFamily(scene, said) ??
    byMagicWord(scene, said) ??
    (direction === null ? null : resolveVerb(story, state, sentenceOf(direction))) ??
    resolveAction(story, state, { ...said, verb: ANY_VERB }, false)
  );
}

/** The verb of the way that the player tried, if the best reply is that the way is shut or absent. */
export function blockedWayMeant(scene: Surroundings, said: Sentence): string | null {
  const { story, state } = scene;
  const direction = directionMeant(scene, said);
  const locked = [said.verb, direction].find((way) => way && whyShut(story, state, way) !== null);
  const isNamed = direction === directionIn(said.noun ?? said.preposition);
  return locked ?? (isDirection(said.verb) ? said.verb : isNamed ? direction : null);
}

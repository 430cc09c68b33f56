import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import { COMMAND_WORDS, type Move } from './commands';
import { ANY_VERB, vertexOf, type Action, type Story } from '../story/story';
import { actionsFor, isPossible } from './actions';
import { isAtHand } from './conditions';
import { askForNoun, findItem, notHere } from './find-item';
import { isMotionVerb, openPassage } from './movement';
import type { Outcome } from './outcome';
import { type GameState } from './state';

const TAKING_AND_DROPPING = ['take', 'get', 'pick', 'put'];

function hasPassageFor(story: Story, state: GameState, verb: string): boolean {
  return vertexOf(story, state.at).adjacent.some(
    (link) => link.verb === verb || (link.verb === ANY_VERB && isMotionVerb(story, verb)),
  );
}

function fits(story: Story, noun: string, item: number | null): boolean {
  return item !== null && itemsCalled(vocabularyOf(story), noun, [item]).length > 0;
}

/** `pick up lamp` and `drink potion` keep their meaning beside a story's bare `pick` or `drink`. */
function isUsualPhrase(story: Story, verb: string, noun: string): boolean {
  if (verb === 'drink') return fits(story, noun, story.potion);
  return TAKING_AND_DROPPING.includes(COMMAND_WORDS.get(verb) ?? '');
}

/** A stock answer, such as "You jump on the spot", gives way where the verb has an open passage. */
function isStockAnswer(story: Story, action: Action): boolean {
  return action.item === null && (action.condition === null || story.actions.includes(action));
}

/** The actions that the verb could set off now, in the order that they are tried. */
function possibleActions(story: Story, state: GameState, verb: string): Action[] {
  const possible = actionsFor(story, state, verb).filter((each) => isPossible(story, state, each));
  if (!openPassage(story, state, verb)) return possible;
  return possible.filter((action) => !isStockAnswer(story, action));
}

/** Whether the story has its own use for the verb here, with this noun if one is given. */
export function claimsVerb(
  story: Story,
  state: GameState,
  verb: string,
  noun: string | null,
): boolean {
  const actions = possibleActions(story, state, verb);
  if (actions.some(({ item }) => noun === null || fits(story, noun, item))) return true;
  if (noun !== null && isUsualPhrase(story, verb, noun)) return false;
  return hasPassageFor(story, state, verb) || actions.some(({ item }) => item === null);
}

/** What a verb of the story's own comes to: an action if one applies, else a passage. */
export function resolveVerb(
  story: Story,
  state: GameState,
  verb: string,
  noun: string | null,
): Move | Outcome {
  const possible = possibleActions(story, state, verb);
  const items = [...new Set(possible.flatMap(({ item }) => item ?? []))];
  const named = noun === null ? (items[0] ?? null) : findItem(story, noun, items);
  if (typeof named === 'object' && named !== null) return named;

  const action = possible.find(({ item }) => item === null || item === named);
  if (action && action.item !== null && noun === null && items.length > 1) return askForNoun(verb);
  if (action)
    return {
      type: 'act',
      verb,
      item: action.item,
      target: action.target,
      topic: action.topics[0] ?? null,
    };
  if (openPassage(story, state, verb) || !story.uses.itemVerbs.has(verb))
    return { type: 'go', verb };

  if (noun === null) return isMotionVerb(story, verb) ? { type: 'go', verb } : askForNoun(verb);
  const known = itemsCalled(vocabularyOf(story), noun);
  const isAbsent = known.length > 0 && !known.some((item) => isAtHand(story, state, item));
  return isAbsent ? notHere(noun) : { type: 'go', verb };
}

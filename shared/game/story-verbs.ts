import { itemsCalled, vocabularyOf } from '../commands/vocabulary';
import { ANY_VERB, vertexOf, type Story } from '../story/story';
import { actionsFor, isPossible } from './effects';
import { askForNoun, findItem } from './find-item';
import { isMotionVerb, openPassage } from './movement';
import type { Move } from './moves';
import { refused, type Outcome } from './outcome';
import { isAtHand, type GameState } from './state';

function hasPassageFor(story: Story, state: GameState, verb: string): boolean {
  return vertexOf(story, state.at).adjacent.some(
    (link) => link.verb === verb || (link.verb === ANY_VERB && isMotionVerb(story, verb)),
  );
}

/** Whether the story has its own use for the verb here, with this noun if one is given. */
export function claimsVerb(
  story: Story,
  state: GameState,
  verb: string,
  noun: string | null,
): boolean {
  if (hasPassageFor(story, state, verb)) return true;
  return actionsFor(story, state, verb).some(({ item }) => {
    if (item === null) return true;
    if (noun === null) return isAtHand(story, state, item);
    return itemsCalled(vocabularyOf(story), noun, [item]).length > 0;
  });
}

/** What a verb of the story's own comes to: an action if one applies, else a passage. */
export function resolveVerb(
  story: Story,
  state: GameState,
  verb: string,
  noun: string | null,
): Move | Outcome {
  const actions = actionsFor(story, state, verb);
  const possible = actions.filter((action) => isPossible(story, state, action));
  const items = [...new Set(possible.flatMap(({ item }) => item ?? []))];
  const named = noun === null ? (items[0] ?? null) : findItem(story, noun, items);
  if (typeof named === 'object' && named !== null) return named;

  const action = possible.find(({ item }) => item === null || item === named);
  if (action && action.item !== null && noun === null && items.length > 1) return askForNoun(verb);
  if (action) return { type: 'act', verb, item: action.item };
  if (openPassage(story, state, verb) || !story.uses.itemVerbs.has(verb))
    return { type: 'go', verb };

  if (noun === null) return isMotionVerb(story, verb) ? { type: 'go', verb } : askForNoun(verb);
  const known = itemsCalled(vocabularyOf(story), noun);
  const isAbsent = known.length > 0 && !known.some((item) => isAtHand(story, state, item));
  return isAbsent ? refused(`You see no ${noun} here.`) : { type: 'go', verb };
}

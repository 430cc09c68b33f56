import { itemsCalled, vocabularyOf } from '../commands/vocabulary';
import type { Story } from '../story/story';
import { capitalise, listOf } from '../text/prose';
import { theItem } from './narration/names';
import { asked, type Outcome } from './outcome';

/** The one item among `within` that the noun means, a question if several fit, else `null`. */
export function findItem(
  story: Story,
  noun: string,
  within: readonly number[],
): number | Outcome | null {
  const fitting = itemsCalled(vocabularyOf(story), noun, within);
  if (fitting.length < 2) return fitting[0] ?? null;
  const names = fitting.map((item) => theItem(story, item));
  return asked(`Which do you mean, ${listOf(names, 'or')}?`, fitting);
}

export function askForNoun(verb: string): Outcome {
  return asked(`${capitalise(verb)} what?`);
}

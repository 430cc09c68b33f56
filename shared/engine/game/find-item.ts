import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import type { Story } from '../../story/story';
import { capitalise, listOf } from '../../util/text/prose';
import { numberIn } from '../vocabulary/words';
import { theItem } from './narration/names';
import { asked, refused, type Outcome } from './outcome';

/** The one item among `within` that the noun means, a question if several fit, else `null`. */
export function findItem(
  story: Story,
  noun: string,
  within: readonly number[],
): number | Outcome | null {
  const fitting = itemsCalled(vocabularyOf(story), noun, within);
  return fitting.length < 2 ? (fitting[0] ?? null) : askWhich(story, fitting);
}

export function askWhich(story: Story, items: readonly number[]): Outcome {
  const names = items.map((item) => theItem(story, item));
  return asked(`Which do you mean, ${listOf(names, 'or')}?`, items);
}

/** The noun as a reply repeats it. Synonyms can turn "gold nugget" into "nugget nugget", so that is cut. */
function echo(noun: string): string {
  const words = noun.split(' ').filter((word, at, all) => at === all.length - 1 || !numberIn(word));
  return words.find((word, at) => words.indexOf(word) < at) ?? words.join(' ');
}

export function notHere(noun: string): Outcome {
  return refused(`You see no ${echo(noun)} here.`);
}

export function notCarried(noun: string): Outcome {
  return refused(`You are not carrying the ${echo(noun)}.`);
}

export function askForNoun(verb: string): Outcome {
  return asked(`${capitalise(verb)} what?`);
}

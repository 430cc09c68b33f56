import { itemsCalled, vocabularyOf } from '../../vocabulary/vocabulary';
import type { Story } from '../../story/story';

const spareNouns = new WeakMap<Story, string | null>();

/**
 * A noun that parses but fits no item. Typed after a verb, it gets past the actions that name one.
 * `broom` always parses, so only a story in which every noun word describes a broom has none.
 */
export function spareNounOf(story: Story): string | null {
  let noun = spareNouns.get(story);
  if (noun === undefined) {
    const vocabulary = vocabularyOf(story);
    const nouns = ['broom', ...[...vocabulary.nounWords].map((word) => `broom ${word}`)];
    noun = nouns.find((each) => itemsCalled(vocabulary, each).length === 0) ?? null;
    spareNouns.set(story, noun);
  }
  return noun;
}

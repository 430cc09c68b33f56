import type { Action } from '../../story/story';
import { addTo } from '../../util/add-to';
import { folded, singularsOf } from '../../util/text/word-forms';
import { isArticle } from '../../engine/vocabulary/words';

/** The words of an action's topics. Two actions can answer one line only if they share such a word. */
export function topicMarksOf({ topics }: Action): string[] {
  if (topics.length === 0) return [''];
  return topics
    .flatMap((topic) => topic.split(' ').filter((word) => word === topic || !isArticle(word)))
    .map(folded)
    .flatMap((word) => [word, ...singularsOf(word)]);
}

const keyOf = (verb: string, thing: number | null, mark: string): string =>
  `${verb}|${thing}|${mark}`;

/**
 * Finds the actions that may shadow another, by taking a line that was meant for it. They are the
 * earlier ones in its list with the same verb, unless they are about another item or another topic.
 * No other action can get in its way, since the player can word the line so as to avoid them.
 */
export class ShadowingActions {
  private readonly positions = new Map<Action, number>();
  /** The actions that have not been returned yet, in reverse order, by verb, item and topic word. */
  private readonly waiting = new Map<string, Action[]>();

  constructor(actions: readonly Action[]) {
    for (const [position, action] of [...actions.entries()].reverse()) {
      const { verb, item, target, topics } = action;
      this.positions.set(action, position);
      const thing = topics.length > 0 ? item : (item ?? target);
      for (const mark of topicMarksOf(action)) {
        addTo(this.waiting, keyOf(verb, thing, mark), action);
      }
    }
  }

  /** Yields the actions that may shadow this one, and forgets them, so that the total work is linear. */
  *takeThoseBefore(action: Action): Generator<Action> {
    const { verb, item, target } = action;
    const positionOf = (each: Action | undefined): number =>
      (each && this.positions.get(each)) ?? Infinity;
    for (const thing of [null, item, target]) {
      for (const mark of topicMarksOf(action)) {
        const alike = this.waiting.get(keyOf(verb, thing, mark)) ?? [];
        let first = alike.length;
        while (positionOf(alike[first - 1]) < positionOf(action)) first--;
        yield* alike.splice(first);
      }
    }
  }
}

import type { Action } from '../../story/story';
import { folded, singularsOf } from '../../util/text/word-forms';
import { isArticle } from '../../engine/vocabulary/words';

/** Two actions can answer to one topic only if they share one of these. */
function topicMarksOf({ topics }: Action): string[] {
  if (topics.length === 0) return [''];
  return topics
    .flatMap((topic) => topic.split(' ').filter((word) => word === topic || !isArticle(word)))
    .map(folded)
    .flatMap((word) => [word, ...singularsOf(word)]);
}

const keyOf = (verb: string, thing: number | null, mark: string): string =>
  `${verb}|${thing}|${mark}`;

/**
 * Finds the actions of a list that may take a line meant for another: earlier ones with its verb,
 * unless they are about another thing or another topic. A line can be worded to get past the rest.
 */
export class ShadowingActions {
  private readonly positions = new Map<Action, number>();
  /** Those not yet given out, the first last. */
  private readonly waiting = new Map<string, Action[]>();

  constructor(actions: readonly Action[]) {
    for (const [position, action] of [...actions.entries()].reverse()) {
      const { verb, item, target, topics } = action;
      this.positions.set(action, position);
      const thing = topics.length > 0 ? item : (item ?? target);
      for (const mark of topicMarksOf(action)) {
        const key = keyOf(verb, thing, mark);
        const alike = this.waiting.get(key);
        if (alike) alike.push(action);
        else this.waiting.set(key, [action]);
      }
    }
  }

  /** Those that come before the action, or all if it is not in the list. None is given twice for one cause. */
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

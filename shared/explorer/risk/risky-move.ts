import type { Move } from '../../engine/game/commands';
import { vertexOf, type Story } from '../../story/story';
import type { IndexedRule, Precondition } from '../analysis/rule-index';

/** A move that may be a trap. Its `at` is always a vertex, never `ANYWHERE`. */
export interface RiskyMove extends Precondition {
  /** The rule that the move sets off, or `null` for taking or dropping. */
  readonly rule: IndexedRule | null;
  /** Where the move leads, if that is sure. */
  readonly to: number | null;
  /** The item that must have been dropped for the move to do harm, or `null` if it may do harm anyway. */
  readonly item: number | null;
  readonly isIntended: boolean;
}

/** The moves by which a player can set off a risky move's rule. */
export function movesOf(story: Story, { rule, at }: RiskyMove): Move[] {
  if (!rule) return [];
  if ('type' in rule.source) return [rule.source];
  if ('label' in rule.source) {
    const { verb } = rule.source;
    const link = vertexOf(story, at).adjacent.indexOf(rule.source);
    return [verb === null ? { type: 'choose', link } : { type: 'go', verb }];
  }
  return (rule.actions ?? []).flatMap(({ verb, item, target, topics }) =>
    (topics.length > 0 ? topics : [null]).map((topic): Move => {
      return { type: 'act', verb, item, target, topic };
    }),
  );
}

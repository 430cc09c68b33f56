import { mayRise, type Fact } from '../../story/rules/access';
import { evaluateInPart } from '../../story/rules/meaning';
import type { Condition } from '../../story/rules/syntax-tree';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { ruleIndexOf } from './rule-index';

/**
 * What a story provides anywhere, whether or not the player can get to it. It proves that an item
 * can never be had, or that a flag never changes, because no rule at all brings that about.
 *
 * `RelaxedReachability` asks a sharper question of the same index: what can come of one state. The
 * static checks need this blunter one, so that they can say "the story has no lamp".
 */
export class Supplies {
  /** The items that can be carried. */
  readonly items: Set<number>;
  /** The items that exist: those that can be carried, and scenery that lies or is put somewhere. */
  readonly present: Set<number>;
  /** The items that some effect puts somewhere. */
  readonly moved = new Set<number>();
  readonly hasBroom: boolean;
  /** The flags and counters that some effect changes. */
  private readonly variables = new Set<number>();

  constructor(private readonly story: Story) {
    const { writers, startingItems } = ruleIndexOf(story);
    this.items = new Set(story.carried);
    this.present = new Set(startingItems.keys());
    if (story.potion !== null && story.hero?.potions) this.items.add(story.potion);
    for (const [, write] of [...writers.values()].flat()) {
      const { part, key } = write;
      if (part === 'variable') this.variables.add(key);
      else if (part === 'lying') this.moved.add(key);
      else if (part === 'carried' && mayRise(write)) this.items.add(key);
      else if (part === 'at-hand' && mayRise(write)) this.present.add(key);
    }
    for (const item of [...this.items, ...this.moved]) this.present.add(item);
    for (const item of this.present) if (!itemOf(story, item).isFixed) this.items.add(item);
    this.hasBroom = story.brooms.some((broom) => this.items.has(broom));
  }

  /** False only if something that the story lacks keeps the condition from ever holding. */
  mayHold(condition: Condition | null): boolean {
    return !condition || evaluateInPart(condition, this.constantOf) !== false;
  }

  /** The value that a fact always has, or `null` if it may vary. */
  private readonly constantOf = (fact: Fact, key: number): number | null => {
    const { story } = this;
    if (fact === 'carried') return this.items.has(key) ? null : 0;
    if (fact === 'lying') return this.present.has(key) ? null : 0;
    if (fact === 'swept') return vertexOf(story, key).dirty && !this.hasBroom ? 0 : null;
    const isConstant = fact === 'variable' && key >= 0 && !this.variables.has(key);
    return isConstant ? (story.counters[key]?.start ?? 0) : null;
  };
}

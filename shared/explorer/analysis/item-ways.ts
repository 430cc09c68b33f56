import { mayStandIn } from '../../engine/game/actions';
import { isOfItem, mayRise } from '../../story/rules/access';
import { operatorOf } from '../../story/rules/operators';
import type { Effect } from '../../story/rules/syntax-tree';
import { ANY_VERB, itemOf, type Action, type Story } from '../../story/story';

/** What can ever become of each item, by the player's hand or by some effects and actions. */
export class ItemWays {
  private readonly held: Set<number>;
  private readonly moved: Set<number>;
  /** Those for whose taking an action may stand in. `null` is for all. */
  private readonly guarded = new Set<number | null>();

  constructor(
    private readonly story: Story,
    effects: Iterable<Effect>,
    actions: Iterable<Action>,
    loot: Iterable<number>,
  ) {
    this.moved = new Set(loot);
    this.held = new Set(story.carried);
    for (const effect of effects) {
      for (const write of operatorOf(effect).writes(effect).filter(isOfItem)) {
        this.moved.add(write.key);
        if (write.part === 'carried' && mayRise(write)) this.held.add(write.key);
      }
    }
    for (const action of actions) {
      const { verb, item } = action;
      if (verb === ANY_VERB || mayStandIn(action, 'take', item)) this.guarded.add(item);
    }
  }

  /** Whether it is scenery that stays as the story laid it out. */
  isConstant(item: number): boolean {
    return !this.canBeHeld(item) && !this.moved.has(item);
  }

  canBeDropped(item: number): boolean {
    return this.canBeHeld(item) && itemOf(this.story, item).isDroppable;
  }

  /** Whether one that is in reach can surely be picked up. */
  isFreeToTake(item: number): boolean {
    return !itemOf(this.story, item).isFixed && !this.guarded.has(item) && !this.guarded.has(null);
  }

  private canBeHeld(item: number): boolean {
    return !itemOf(this.story, item).isFixed || this.held.has(item);
  }
}

import { FORCED, NONE, vertexOf } from '../../story/story';
import { itemNamedBy, type Rule } from '../analysis/rule-parts';
import { COST } from '../budget';
import { write, type Field } from './layout';
import type { Model } from './model';
import { forEachTest } from '../../story/rules';

/**
 * All that some moves at a vertex can read or change, forced passages included: the moves that
 * take or drop `item`, or all the others if that is `null`. States that agree on it behave alike.
 */
export class Footprint {
  readonly mask: Int32Array;
  /** The hindering items among them. */
  readonly hindering = new Set<number>();
  /** Items that an action can use while they lie on the floor. */
  readonly usable = new Set<number>();

  constructor(
    private readonly model: Model,
    private readonly at: number,
    item: number | null,
  ) {
    const { story, layout, budget } = model;
    budget.spend(COST.entry * 6 + COST.word * layout.width);
    this.mask = new Int32Array(layout.width);
    for (const field of [layout.at, layout.status, layout.previous]) this.add(field);
    for (const field of Object.values(layout.hero ?? {})) this.add(field);

    const entered = new Set([at]);
    if (item === null) {
      const { adjacent, actions } = vertexOf(story, at);
      for (const rule of [...adjacent, ...actions, ...story.actions]) this.addRule(rule);
      for (const { to } of adjacent) if (to >= 0) entered.add(to);
      this.add(layout.swept.get(at));
      if (layout.swept.has(at)) for (const broom of story.brooms) this.addCarried(broom);
    } else this.addAtHand(item);

    for (const id of entered) {
      this.add(layout.visited.get(id));
      this.add(layout.beaten.get(id));
      if (story.potion !== null) this.add(layout.piles.get(id)?.get(story.potion));
      for (const link of vertexOf(story, id).adjacent) {
        budget.spend(COST.glance);
        if (link.verb !== FORCED) continue;
        this.addRule(link);
        if (link.to >= 0) entered.add(link.to);
      }
    }
  }

  private add(field: Field | undefined): void {
    if (field) write(this.mask, field, -1);
  }

  private addCarried(item: number): void {
    this.add(this.model.layout.carried.get(item));
    if (this.model.relevance.hindering.has(item)) this.hindering.add(item);
  }

  /** The whole floor, since whether a stray item is one depends on the pile of its kind. */
  private addAtHand(item: number): void {
    const { layout } = this.model;
    this.addCarried(item);
    this.add(layout.strays);
    for (const pile of layout.piles.get(this.at)?.values() ?? NONE) this.add(pile);
  }

  private addRule(rule: Rule): void {
    const { layout, relevance, budget } = this.model;
    budget.spend(COST.glance);
    if (!relevance.rules.has(rule)) return;
    const named = itemNamedBy(rule);
    if (named !== null) {
      this.addAtHand(named);
      this.usable.add(named);
    }
    forEachTest(rule.condition, (test) => {
      if (test.type === 'has') this.addCarried(test.item);
      else if (test.type === 'compare') this.add(layout.variables.get(test.variable));
      else if (test.type === 'visited') this.add(layout.visited.get(test.vertex));
      else this.add((test.type === 'clean' ? layout.swept : layout.beaten).get(test.vertex));
    });
    for (const effect of rule.effects) {
      if ('item' in effect) this.addCarried(effect.item);
      else this.add(layout.variables.get(effect.variable));
    }
  }
}

import { isMotionVerb } from '../../game/movement';
import { forEachTest, HERO_HP } from '../../story/rules';
import { ANY_VERB, FORCED, vertexOf } from '../../story/story';
import type { Action, Story, Vertex } from '../../story/story';
import { ContestedVerbs, hidesCommand } from './contested-verbs';
import { demands, itemNamedBy, rulesOf, type Rule } from './rule-parts';
import { spareNounOf } from './spare-noun';

/** The parts of a game's state that can change what happens next. The searches leave out the rest. */
export class Relevance {
  readonly variables = new Set<number>();
  readonly items = new Set<number>();
  /** Items that a player may be better off without. Carrying any other never closes a way. */
  readonly hindering = new Set<number>();
  readonly visited = new Set<number>();
  readonly swept = new Set<number>();
  /** Vertices where it matters which way the player came, monster or no monster. */
  readonly contested = new Set<number>();
  /** Actions that change something that is read. */
  readonly effective = new Set<Action>();
  /** Rules whose conditions count: links, effective actions, and actions that get in their way. */
  readonly rules = new Set<Rule>();
  readonly verbs: ContestedVerbs;
  readonly hasFights: boolean;
  /** Whether a forced passage changes something each time that it is taken. */
  readonly hasForcedCounting: boolean;
  /** Whether a condition reads health or potions, so that being hurt may open a way. */
  readsHealth = false;

  constructor(private readonly story: Story) {
    this.verbs = new ContestedVerbs(story);
    this.hasFights = story.uses.monsterNames.size > 0;
    this.findEffective(rulesOf(story));

    const anywhere = this.readActions(story.actions, new Set(), (verb) =>
      isMotionVerb(story, verb),
    );
    for (const vertex of story.byId) this.readVertex(vertex, anywhere);
    if (this.swept.size > 0) for (const broom of story.brooms) this.items.add(broom);
    for (const rule of this.rules) this.readRemovals(rule);
    this.hasForcedCounting = [...this.rules].some(
      ({ verb, effects }) =>
        verb === FORCED && effects.some(({ type }) => type === 'add' || type === 'give'),
    );
  }

  private findEffective(rules: readonly Rule[]): void {
    const { brooms, potion } = this.story;
    const variables = new Set<number>();
    const items = new Set([...brooms, potion]);
    for (const rule of rules) {
      items.add(itemNamedBy(rule));
      forEachTest(rule.condition, (test) => {
        if (test.type === 'compare') variables.add(test.variable);
        if (test.type === 'has') items.add(test.item);
      });
    }
    for (const rule of rules) {
      const matters = rule.effects.some((effect) =>
        'item' in effect ? items.has(effect.item) : variables.has(effect.variable),
      );
      if (matters && 'say' in rule) this.effective.add(rule);
    }
  }

  private readVertex(vertex: Readonly<Vertex>, anywhere: ReadonlySet<string>): void {
    const { adjacent, actions } = vertex;
    const isContested = this.verbs.isContested(vertex);
    if (isContested) this.contested.add(vertex.id);
    const isPlain = adjacent.every((link) => !link.condition && link.effects.length === 0);
    if (isPlain && actions.length === 0) return;

    const later = new Set<string | null>();
    for (const link of [...adjacent].reverse()) {
      const { verb } = link;
      const diverts = verb !== null && (verb === FORCED || later.has(verb) || hidesCommand(verb));
      this.read(link, isContested || diverts);
      later.add(verb);
    }
    this.readActions(
      actions,
      anywhere,
      (verb) => later.has(verb) || (later.has(ANY_VERB) && isMotionVerb(this.story, verb)),
    );
  }

  /** Gives the verbs of the effective ones. `after` has those of actions that are tried later. */
  private readActions(
    actions: readonly Action[],
    after: ReadonlySet<string>,
    isPassage: (verb: string) => boolean,
  ): Set<string> {
    const later = new Set<string>();
    for (const action of [...actions].reverse()) {
      const { verb } = action;
      const diverts = later.has(verb) || after.has(verb) || isPassage(verb) || hidesCommand(verb);
      if (diverts || this.effective.has(action)) this.read(action, diverts);
      if (this.effective.has(action)) later.add(verb);
    }
    return later;
  }

  /** A rule `diverts` when something else may happen because its condition fails. */
  private read(rule: Rule, diverts: boolean): void {
    this.rules.add(rule);
    const named = itemNamedBy(rule);
    if (named !== null) this.readItem(named, diverts && spareNounOf(this.story) === null);
    forEachTest(rule.condition, (test, isNegated) => {
      if (test.type === 'has') this.readItem(test.item, diverts || isNegated);
      else if (test.type === 'compare') {
        if (test.variable >= 0) this.variables.add(test.variable);
        this.readsHealth ||= test.variable === HERO_HP;
      } else if (test.type === 'visited') this.visited.add(test.vertex);
      else if (test.type === 'clean' && vertexOf(this.story, test.vertex).dirty) {
        this.swept.add(test.vertex);
      }
    });
  }

  private readItem(item: number, hinders: boolean): void {
    if (item === this.story.potion) this.readsHealth = true;
    else {
      this.items.add(item);
      if (hinders) this.hindering.add(item);
    }
  }

  /** Putting an item down saves it from `remove`, unless the rule needs it to be there. */
  private readRemovals(rule: Rule): void {
    const removed = new Set<number>();
    for (const effect of rule.effects) {
      if (effect.type !== 'remove' || !this.items.has(effect.item)) continue;
      const { item } = effect;
      const isPaid = itemNamedBy(rule) === item || demands(rule.condition, item);
      if (!isPaid || removed.has(item)) this.hindering.add(item);
      removed.add(item);
    }
  }
}

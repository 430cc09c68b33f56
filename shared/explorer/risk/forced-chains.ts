import type { Write } from '../../story/rules/access';
import { RESERVED_VERBS, ANY_VERB, EXIT, FORCED, MISSING, NONE, STAY } from '../../story/story';
import { endsPlay, itemOf, vertexOf } from '../../story/story';
import { verticesThatRunOut } from '../analysis/acyclic';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import { isForced, type IndexedRule, type RuleIndex } from '../analysis/rule-index';
import { effectOf } from './harmful-changes';

/** A move with all that must follow it: where the player next has a choice, and all that has changed. */
export interface ForcedChain {
  /** A vertex, `EXIT` or `MISSING`. */
  readonly to: number;
  readonly writes: readonly Write[];
}

const LONGEST_CHAIN = 20;

/** A rule's writes, less those that only say where a thing was before the rule removed it or gave it. */
function changesBy(rule: IndexedRule | undefined): Write[] {
  const isEcho = (write: Write): boolean =>
    write.part === 'at-hand' || (write.part === 'lying' && effectOf(rule, write)?.type === 'fetch');
  return rule?.writes.filter((write) => !isEcho(write)) ?? [];
}

/**
 * Follows a move through forced passages, and through pages that offer only one thing to do, so that
 * the whole chain can be judged as one move. It gives up wherever the next step depends on the state,
 * so every game follows a chain that it returns. It is only for stories with no hero.
 */
export class ForcedChains {
  /** The vertices from which every game soon ends. By definition, a move to one is not a trap. */
  readonly runsToEnding: ReadonlySet<number>;
  /** Whether a page with one link can count as forced: there is nothing to drop, do or roll there. */
  private readonly hasCorridors: boolean;

  constructor(
    private readonly index: RuleIndex,
    private readonly relevance: Relevance,
    private readonly budget: Budget,
  ) {
    const { story } = index;
    const mayDrop = [...relevance.items].some((item) => itemOf(story, item).isDroppable);
    const mayAct = story.actions.length + relevance.swept.size + relevance.uses.size > 0;
    this.hasCorridors =
      !mayDrop &&
      !mayAct &&
      !relevance.hasDice &&
      relevance.placed.size + story.holders.length === 0;
    this.runsToEnding = this.findRunsToEnding();
  }

  /** The chain that a rule starts, or `null` if that depends on the state. */
  chainOf(rule: IndexedRule, from: number): ForcedChain | null {
    const whole = this.hasCorridors ? this.follow(rule, from, true) : null;
    return whole && whole.to !== MISSING ? whole : this.follow(rule, from, false);
  }

  /** Where the player stands once any forced passages are over, if that is sure. */
  firstStopOf(rule: IndexedRule, from: number): number | null {
    if (rule.to === STAY && this.hasForcedAt(from)) return null;
    return this.follow(rule, from, false)?.to ?? null;
  }

  hasForcedAt(at: number): boolean {
    return vertexOf(this.index.story, at).adjacent.some(({ verb }) => verb === FORCED);
  }

  /** Whether the player can do nothing at a vertex but go on. */
  isPassedThrough(at: number): boolean {
    const rule = this.onlyRuleAt(at, this.hasCorridors);
    return !!rule && !rule.condition && (this.chainOf(rule, at)?.to ?? -1) >= 0;
  }

  private onlyRuleAt(at: number, mayWalk: boolean): IndexedRule | undefined {
    const { story } = this.index;
    const own = this.index.rulesOf(at);
    const forced = own.find(({ source }) => isForced(source));
    const [only] = own;
    if (forced || !mayWalk || !only || own.length > 1) return forced;
    const hasThings = vertexOf(story, at).items.some((item) => this.relevance.items.has(item));
    return !hasThings && !only.condition && this.isObeyed(only, at) ? only : undefined;
  }

  private follow(rule: IndexedRule, from: number, mayWalk: boolean): ForcedChain | null {
    const { story, arrivals } = this.index;
    const writes = changesBy(rule);
    if (rule.to === STAY) return { to: from, writes };
    let { to } = rule;
    for (let hops = 0; hops < LONGEST_CHAIN; hops++) {
      if (to < 0) return { to, writes };
      writes.push({ part: 'visited', key: to }, ...changesBy(arrivals.get(to)));
      if (endsPlay(vertexOf(story, to))) return { to: EXIT, writes };
      const onward = this.onlyRuleAt(to, mayWalk);
      if (!onward) return { to, writes };
      if (onward.condition) return null;
      writes.push(...changesBy(onward));
      ({ to } = onward);
    }
    return null;
  }

  /** Whether a player can set the rule off whenever its condition holds. */
  isObeyed({ source, things }: IndexedRule, at: number): boolean {
    const { story } = this.index;
    const { contested, verbs } = this.relevance;
    if ('type' in source || !('verb' in source)) return false;
    const { verb } = source;
    if (verb === null) return true;
    if (verb === FORCED || verb === ANY_VERB) return false;
    const { adjacent = NONE, actions = NONE } = story.byId[at] ?? {};
    if (!('topics' in source)) {
      return !contested.has(at) && adjacent.find((link) => link.verb === verb) === source;
    }
    const isPlain = things.length + source.topics.length === 0 && !RESERVED_VERBS.has(verb);
    const isAlone = [...actions, ...story.actions].every(
      (each) => each === source || each.verb !== verb,
    );
    return isPlain && isAlone && !story.uses.passageVerbs.has(verb) && !verbs.isUntypable(verb);
  }

  private findRunsToEnding(): Set<number> {
    const { index } = this;
    const teleports = index.anywhere.filter(({ to }) => to >= 0);
    return verticesThatRunOut(index.story, (vertex) => {
      if (endsPlay(vertex)) return NONE;
      const onward = [...index.rulesOf(vertex.id), ...teleports].filter(({ to }) => to !== STAY);
      this.budget.spend(COST.glance * onward.length);
      const isSure = (rule: IndexedRule): boolean =>
        !rule.condition && (this.isObeyed(rule, vertex.id) || isForced(rule.source));
      if (!onward.some(isSure) || onward.some(({ to }) => to === MISSING)) return null;
      return onward.flatMap(({ to }) => (to >= 0 ? to : []));
    });
  }
}

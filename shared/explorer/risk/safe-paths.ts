import { isOfItem } from '../../story/rules/access';
import { literalsIn, requiredLiterals } from '../../story/rules/conditions';
import { evaluateBy, readsOfTest } from '../../story/rules/meaning';
import type { Test } from '../../story/rules/syntax-tree';
import { NONE } from '../../story/story';
import { remembered } from '../../util/text/remembered';
import { COST, type Budget } from '../budget';
import type { ForcedChain, ForcedChains } from './forced-chains';
import type { HarmfulChanges } from './harmful-changes';
import { ANYWHERE, isForced, type IndexedRule, type RuleIndex } from '../analysis/rule-index';

/** The value that a test surely has, or `null` if that is not known. */
export type Knowledge = (test: Test) => boolean | null;

/**
 * Finds where the player can surely go without losing anything, which proves that a move can be undone.
 * A rule is safe if it can be set off at will, is known to be open, and its chain makes only gains.
 */
export class SafePaths {
  /** Caches `reachedWithout`, by value and then by test. */
  private readonly outside = [0, 1].map(() => new Map<string, Set<number> | null>());
  private retracing: { items: Set<number>; cutOff: Set<number> } | undefined;

  /** Tests that are written alike have the same key. */
  private readonly keyOf = remembered((test: Test) => JSON.stringify(test));
  private readonly safeRulesAt = remembered((at: number) =>
    this.index.availableAt(at).flatMap((rule) => {
      const chain = this.safeChainOf(rule, at);
      return chain ? [[rule, chain] as const] : [];
    }),
  );

  private readonly requiredBy = remembered(
    ({ condition }: IndexedRule) =>
      new Map(requiredLiterals(condition).map(([test, value]) => [this.keyOf(test), value])),
  );

  constructor(
    private readonly index: RuleIndex,
    private readonly harm: HarmfulChanges,
    private readonly chains: ForcedChains,
    private readonly budget: Budget,
  ) {}

  /** The chains of the safe rules at a vertex whose conditions are known to hold. */
  safeFrom(at: number, known: Knowledge): ForcedChain[] {
    const safe = this.safeRulesAt(at);
    this.budget.spend(COST.edge * (1 + safe.length));
    return safe
      .filter(([{ condition }]) => !condition || evaluateBy(condition, known) === true)
      .map(([, chain]) => chain);
  }

  /** Whether safe rules lead to a vertex that `isWanted`. */
  reaches(from: number, known: Knowledge, isWanted: (at: number) => boolean): boolean {
    if (isWanted(from)) return true;
    const met = new Set([from]);
    for (const at of met) {
      for (const { to } of this.safeFrom(at, known)) {
        if (!met.has(to) && isWanted(to)) return true;
        met.add(to);
      }
    }
    return false;
  }

  /**
   * The player got to a vertex somehow. If every path there from the start is safe and stays open, they
   * can do so again. Gives the items that such paths may ask for, or `null` if some path is not so.
   */
  itemsToRetrace(at: number): ReadonlySet<number> | null {
    const { items, cutOff } = (this.retracing ??= this.findRetracing());
    return cutOff.has(at) ? null : items;
  }

  /** The value that a test has at a vertex, because every path there needs it and no rule undoes it. */
  givenAt(at: number, test: Test): boolean | null {
    const isGiven = (value: boolean): boolean =>
      this.reachedWithout(test, value)?.has(at) === false;
    return [true, false].find(isGiven) ?? null;
  }

  /** The value that a rule's condition needs a test to have, unless the test asks where the player is. */
  demandedBy(rule: IndexedRule, test: Test): boolean | null {
    const value = this.requiredBy(rule).get(this.keyOf(test)) ?? null;
    const reads = value === null ? NONE : readsOfTest(test);
    return reads.some(({ part }) => part === 'at') ? null : value;
  }

  /** `cutOff` has the vertices that may be reached by a path that is unsafe or that may shut. */
  private findRetracing(): { items: Set<number>; cutOff: Set<number> } {
    const { story, all } = this.index;
    const [items, cutOff] = [new Set<number>(), new Set<number>()];
    if (this.chains.hasForcedAt(story.start)) cutOff.add(story.start);
    for (const rule of all.filter(({ to, source }) => to >= 0 && !isForced(source))) {
      let staysOpen = rule.at !== ANYWHERE && this.safeChainOf(rule, rule.at) !== null;
      for (const [test, value] of literalsIn(rule.condition)) {
        staysOpen &&= this.harm.isLasting(test, value);
        for (const { key } of readsOfTest(test).filter(isOfItem)) items.add(key);
      }
      if (!staysOpen && !this.chains.runsToEnding.has(rule.to)) cutOff.add(rule.to);
    }
    // The loop also visits the vertices that it adds.
    for (const at of cutOff) {
      for (const { to } of this.index.availableAt(at)) if (to >= 0) cutOff.add(to);
    }
    return { items, cutOff };
  }

  private safeChainOf(rule: IndexedRule, at: number): ForcedChain | null {
    this.budget.spend(COST.edge);
    const chain = this.chains.isObeyed(rule, at) ? this.chains.chainOf(rule, at) : null;
    const isSafe = chain && chain.to >= 0 && chain.writes.every((each) => this.harm.isGain(each));
    return isSafe ? chain : null;
  }

  /** The vertices reached by rules that do not need this literal, or `null` if a rule can undo it. */
  private reachedWithout(test: Test, value: boolean): Set<number> | null {
    const { index } = this;
    const [key, known] = [this.keyOf(test), this.outside[Number(value)]];
    const cached = known?.get(key);
    if (cached !== undefined) return cached;
    const met = this.harm.isLasting(test, value) ? new Set([ANYWHERE, index.story.start]) : null;
    known?.set(key, met);
    for (const at of met ?? NONE) {
      const onward = at === ANYWHERE ? index.anywhere : index.rulesOf(at);
      this.budget.spend(COST.edge + COST.glance * onward.length);
      for (const rule of onward) {
        const needsIt = rule.condition && this.requiredBy(rule).get(key) === value;
        if (rule.to >= 0 && !needsIt) met?.add(rule.to);
      }
    }
    return met;
  }
}

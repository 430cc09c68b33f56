import { standInsAnywhere } from '../../engine/game/move-access';
import { contentsOf, freshState, type GameState } from '../../engine/game/state';
import type { Read } from '../../story/rules/access';
import { itemOf, NONE, OFF_ROUTE, type Story } from '../../story/story';
import { addTo } from '../../util/add-to';
import { ruleIndexOf } from './rule-index';

/**
 * Says what may be in or on what, in the games that the explorer searches. A thing gets into a holder
 * by starting there, by an effect, or by one of the few `put` moves that are worth trying.
 */
export class Holdings {
  /** For each item, the holders that it may be directly in. */
  private readonly direct = new Map<number, number[]>();
  /** For each holder, the holders that may be directly in it. */
  private readonly inner = new Map<number, number[]>();
  /** For each item, the holders that the searches put it in. */
  private readonly targets = new Map<number, number[]>();

  /** `games` are real games to be searched from, in which a player may have put anything anywhere. */
  constructor(
    private readonly story: Story,
    games: readonly GameState[] = NONE,
  ) {
    if (story.holders.length === 0) return;
    for (const state of [freshState(story, 0), ...games]) {
      for (const holder of story.holders)
        for (const item of contentsOf(story, state, holder)) this.add(item, holder);
    }
    for (const [, { key, holder }] of [...ruleIndexOf(story).writers.values()].flat()) {
      if (holder !== undefined) this.add(key, holder);
    }
  }

  /** The holders that an item may be inside, at any depth. */
  holdersOf(item: number): readonly number[] {
    if (!this.isStowed(item)) return NONE;
    const found = new Set(this.direct.get(item));
    // The loop also visits the holders that it adds.
    for (const holder of found)
      for (const outer of this.direct.get(holder) ?? NONE) found.add(outer);
    return [...found];
  }

  /** Whether the item may be inside any holder. */
  isStowed(item: number): boolean {
    return this.direct.has(item);
  }

  targetsOf(item: number): readonly number[] {
    return this.targets.get(item) ?? NONE;
  }

  /** Gives whether the put is a new one. */
  addTarget(item: number, holder: number): boolean {
    if (item === holder || this.targetsOf(item).includes(holder)) return false;
    addTo(this.targets, item, holder);
    this.add(item, holder);
    return true;
  }

  /** Some holders, with the holders that may be inside them at any depth. */
  within(holders: readonly number[]): Set<number> {
    const found = new Set(holders);
    // The loop also visits the holders that it adds.
    for (const holder of found) for (const each of this.inner.get(holder) ?? NONE) found.add(each);
    return found;
  }

  /** The counter for a container's lid, if it has one. A supporter hides nothing, even when closed. */
  lidOf(holder: number): number | undefined {
    const { holds, flags } = itemOf(this.story, holder);
    return holds === 'in' ? flags.open : undefined;
  }

  /**
   * What else decides whether an item can be reached and put down: the holders directly round it and
   * their lids, how far it has walked, and whether it is worn if that can keep it from being dropped.
   */
  reachOf(item: number): Read[] {
    const { walk, flags } = itemOf(this.story, item);
    const reads: Read[] = [];
    const addFlag = (key: number | undefined, wants: number): unknown =>
      key !== undefined && reads.push({ part: 'variable', key, thresholds: [0, 0], wants });
    for (const holder of this.direct.get(item) ?? NONE) {
      reads.push({ part: 'at-hand', key: holder });
      addFlag(this.lidOf(holder), 1);
    }
    if ('worn' in flags && standInsAnywhere(this.story, { type: 'take off', item }).length > 0)
      addFlag(flags.worn, 0);
    if (walk)
      reads.push({
        part: 'variable',
        key: walk.variable,
        thresholds: [OFF_ROUTE, walk.route.length],
      });
    return reads;
  }

  private add(item: number, holder: number): void {
    if (this.direct.get(item)?.includes(holder)) return;
    addTo(this.direct, item, holder);
    if (itemOf(this.story, item).holds) addTo(this.inner, holder, item);
  }
}

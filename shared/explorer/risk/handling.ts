import { keyOfMove, type Move } from '../../engine/game/commands';
import { standInsAnywhere, standInsAt } from '../../engine/game/move-access';
import { OPPOSITE_MOVES } from '../../engine/game/thing-moves';
import { accessOf } from '../../story/rules/meaning';
import { itemOf, vertexOf, type Story } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import type { RuleIndex } from '../analysis/rule-index';
import { COST, type Budget } from '../budget';
import type { ForcedChains } from './forced-chains';
import type { HarmfulChanges } from './harmful-changes';
import type { SafePaths } from './safe-paths';

/**
 * Proves that a built-in move on a thing can be taken back on the spot, which leaves the game as it
 * was. Three things can prevent that: a forced passage, an action of the story's that replaces the
 * move back, and darkness. Each proof is about a game in which nothing has been put down before.
 */
export class Handling {
  private readonly story: Story;
  /** For each move that has been asked about, whether an action replaces it anywhere. */
  private readonly replaced = new Map<string | number, boolean>();

  constructor(
    private readonly index: RuleIndex,
    private readonly relevance: Relevance,
    private readonly harm: HarmfulChanges,
    private readonly chains: ForcedChains,
    private readonly paths: SafePaths,
    private readonly budget: Budget,
  ) {
    this.story = index.story;
  }

  /** Whether taking an item at a vertex is harmless: it only helps, or it can be put back where it was. */
  isSafeToTake(item: number, at: number): boolean {
    const { isFixed, isDroppable } = itemOf(this.story, item);
    const isLoose = this.relevance.holdings.holdersOf(item).length === 0;
    if (isFixed || !this.harm.isHarmfulToCarry(item)) return true;
    if (isLoose && !this.mayLie(item, at)) return true;
    const staysLit = isLoose || vertexOf(this.story, at).dark === null;
    return (
      isDroppable && staysLit && this.isObeyed({ type: 'drop', item }, at) && this.canStow(item, at)
    );
  }

  /** Whether an item that has been dropped here, or put in or on something, can be had again as before. */
  canTakeBack(item: number, at: number): boolean {
    const { isFixed, flags } = itemOf(this.story, item);
    return (
      !isFixed &&
      this.isObeyed({ type: 'take', item }, at) &&
      (flags.worn === undefined || this.isObeyed({ type: 'wear', item }, at)) &&
      (!this.harm.isHarmfulToCarry(item) || this.canStow(item, at)) &&
      (vertexOf(this.story, at).dark === null ||
        this.relevance.lights.some((light) => this.canLight(light, item, at)))
    );
  }

  /**
   * Whether a move such as `close` or `lock` can be undone by its opposite. What the first needed, such
   * as the key, is all that the second needs, but the thing must still be in reach.
   */
  canUndo(move: Move, at: number): boolean {
    const { story, relevance } = this;
    const pair = OPPOSITE_MOVES.find((types) => types.some((type) => type === move.type));
    if (!pair || !('item' in move) || move.item === null) return false;
    const { item } = move;
    if (!this.isObeyed({ type: pair[pair[0] === move.type ? 1 : 0], item }, at)) return false;
    const { dark, ownDark = dark } = vertexOf(story, at);
    if (!ownDark || itemOf(story, item).isDoor || !this.mayLie(item, at)) return true;
    const putsOut = (light: number): boolean =>
      move.type === 'turn off'
        ? light === item
        : move.type === 'close' && relevance.holdings.holdersOf(light).includes(item);
    return accessOf({ condition: ownDark }).reads.length === 0 && !relevance.lights.some(putsOut);
  }

  /** Whether a light is sure to shine on an item that has just been put down, or can be lit for a moment. */
  private canLight(light: number, item: number, at: number): boolean {
    const hasSwitch = 'on' in itemOf(this.story, light).flags;
    if (light === item) return !hasSwitch;
    const has = { type: 'has', item: light } as const;
    const isKept = this.story.carried.includes(light) && this.harm.isLasting(has, true);
    const works = (type: 'turn on' | 'turn off'): boolean =>
      this.isObeyed({ type, item: light }, at);
    return (
      (isKept || this.paths.givenAt(at, has) === true) &&
      (!hasSwitch || (works('turn on') && works('turn off')))
    );
  }

  private canStow(item: number, at: number): boolean {
    const holders = this.relevance.holdings.holdersOf(item);
    return holders.every((target) => this.isObeyed({ type: 'put', item, target }, at));
  }

  /** Whether an item may be at a vertex without the player having brought it there. */
  private mayLie(item: number, at: number): boolean {
    const { story, index } = this;
    return [item, ...this.relevance.holdings.holdersOf(item)].some(
      (key) =>
        vertexOf(story, at).items.includes(key) ||
        itemOf(story, key).isDoor ||
        itemOf(story, key).walk !== null ||
        index.writersOf({ part: 'lying', key }).some(([, { part }]) => part === 'lying'),
    );
  }

  private isObeyed(move: Move, at: number): boolean {
    const { story } = this;
    const key = keyOfMove(move);
    const mayBeReplaced = this.replaced.get(key) ?? standInsAnywhere(story, move).length > 0;
    this.replaced.set(key, mayBeReplaced);
    this.budget.spend(COST.glance * (mayBeReplaced ? 1 + story.actions.length : 1));
    if (this.chains.hasForcedAt(at)) return false;
    return !mayBeReplaced || standInsAt(story, at, move).length === 0;
  }
}

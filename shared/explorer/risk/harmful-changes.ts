import { mayFall, mayRise, subjectOf } from '../../story/rules/access';
import type { Fact, Read, Write } from '../../story/rules/access';
import { literalsIn, type Literal } from '../../story/rules/conditions';
import { within } from '../../story/rules/expression';
import {
  accessOf,
  assuming,
  evaluateOver,
  failsWhen,
  readsOfTest,
} from '../../story/rules/meaning';
import type { Condition, Effect, Test } from '../../story/rules/syntax-tree';
import { isUnique, itemOf, NONE } from '../../story/story';
import { addTo } from '../../util/add-to';
import type { Relevance } from '../analysis/relevance';
import type { IndexedRule, RuleIndex } from '../analysis/rule-index';
import { Shadows } from './shadows';

/** Something that a change can hurt. */
export interface Victim {
  /** `null` stands for a `dark` condition or a built-in move. */
  readonly rule: IndexedRule | null;
  /** Set if the only harm is that this literal may fail, which can do no more than shut the rule. */
  readonly literal?: Literal;
}

interface Directions {
  readonly rises: boolean;
  readonly falls: boolean;
}

const BOTH: Directions = { rises: true, falls: true };
const FALLING: Directions = { rises: false, falls: true };

/** The effect of a rule's that makes one of its writes, if one does. */
export function effectOf({ source, writes }: IndexedRule, write: Write): Effect | undefined {
  return 'effects' in source && writes.includes(write)
    ? source.effects[write.effect ?? -1]
    : undefined;
}

export const isPutting = (effect?: Effect): effect is Extract<Effect, { type: 'put' | 'leave' }> =>
  effect?.type === 'put' || effect?.type === 'leave';

/**
 * Says which rules a change can shut or alter: losing gold hurts `gold >= 3`, and gaining it does not.
 * When in doubt it counts both directions as harmful, so a gain never makes a game harder to win.
 * It refines `Relevance`, which finds only what every search needs: the items that are harmful to carry.
 */
export class HarmfulChanges {
  readonly shadows: Shadows;
  private readonly watched = new Set<number>();
  private readonly hurtByRise = new Map<string, Victim[]>();
  private readonly hurtByFall = new Map<string, Victim[]>();

  constructor(
    private readonly index: RuleIndex,
    private readonly relevance: Relevance,
  ) {
    const { counted, diverting, builtIns } = relevance;
    const diverted = new Set([...diverting].map((each) => index.bySource.get(each)));
    const rules = new Set([...counted.keys()].map((each) => index.bySource.get(each)));
    this.shadows = new Shadows(index, relevance);
    for (const rule of rules) {
      if (!rule || 'type' in rule.source) continue;
      this.noteRule(rule, diverted.has(rule));
    }
    for (const read of builtIns.flatMap((move) => counted.get(move)?.reads ?? NONE)) {
      this.note({ rule: null }, read, read.onlyHelps ? FALLING : BOTH);
    }
    // Light is usually a help, but it may also let an action run that shadows another move.
    const lightDiverts = [...diverting].some((rule) => 'entry' in rule);
    for (const { dark } of index.story.byId) {
      this.noteCondition(null, dark && { type: 'not', part: dark }, lightDiverts);
    }
  }

  /** Whether a write can only help. */
  isGain(write: Write): boolean {
    const isHarmfulItem = write.part === 'carried' && this.isHarmfulToCarry(write.key);
    return this.hurtBy(write).length === 0 && !(isHarmfulItem && this.directionsOf(write).rises);
  }

  /** Whether a game never has two of an item, so that `put` always moves the same one. */
  isSingle(item: number): boolean {
    const { story, startingItems } = this.index;
    const gives = this.index
      .writersOf({ part: 'carried', key: item })
      .some(([, write]) => write.part === 'carried' && mayRise(write));
    return isUnique(itemOf(story, item)) || (!gives && (startingItems.get(item) ?? 0) <= 1);
  }

  /**
   * Whether the player may be better off with an item lying somewhere than in hand. `Relevance` says
   * so of every item that an effect puts somewhere. But `put` finds a single item wherever it is, and
   * so does a `remove` in a rule that needs the item, so neither makes carrying it any worse.
   */
  isHarmfulToCarry(item: number): boolean {
    const { index, relevance } = this;
    const carried = { part: 'carried', key: item } as const;
    if (!relevance.harmfulItems.has(item)) return false;
    if (!this.isSingle(item) || this.watched.has(item) || !this.isBetterHigh(carried)) return true;
    const findsIt = (rule: IndexedRule, write: Write): boolean =>
      write.part !== 'carried' ||
      rule.things.includes(item) ||
      failsWhen(rule.condition, carried, 0) ||
      isPutting(effectOf(rule, write));
    return !index.writersOf(carried).every(([rule, write]) => findsIt(rule, write));
  }

  hurtBy(write: Write): readonly Victim[] {
    const { rises, falls } = this.directionsOf(write);
    const subject = subjectOf(write);
    const lists = [rises && this.hurtByRise.get(subject), falls && this.hurtByFall.get(subject)];
    return lists.flatMap((list) => list || []);
  }

  /** Everything that a change to this part of the state can hurt, in either direction. */
  readersOf(part: Read): readonly Victim[] {
    return [this.hurtByRise, this.hurtByFall].flatMap((all) => all.get(subjectOf(part)) ?? NONE);
  }

  /** Whether an item can change what a command does, merely by being at hand. */
  isWatched(item: number): boolean {
    return this.watched.has(item);
  }

  /** Whether a higher value of this part of the state never hurts any rule. */
  isBetterHigh(read: Read | Write): boolean {
    return !this.hurtByRise.has(subjectOf(read));
  }

  /** Whether a test keeps this value whatever rules run. The player may still drop an item that it needs. */
  isLasting(test: Test, value: boolean): boolean {
    return readsOfTest(test).every((read) => {
      const { rises, falls } = this.undoing(test, value, read);
      if (read.part === 'at' || read.part === 'lying') return false;
      // The player can raise any fact but a counter without a rule, by taking an item or walking.
      if (rises && read.part !== 'variable') return false;
      return this.index.writersOf(read).every(([, write]) => {
        const directions = this.directionsOf(write);
        return !(rises && directions.rises) && !(falls && directions.falls);
      });
    });
  }

  directionsOf(write: Write): Directions {
    const { part, key, to } = write;
    if (part === 'visited' || part === 'swept') return { rises: true, falls: false };
    if (!to) return { rises: mayRise(write), falls: mayFall(write) };
    const [low, high] = this.index.ranges(key);
    return { rises: to[1] > low, falls: to[0] < high };
  }

  private noteRule(rule: IndexedRule, diverts: boolean): void {
    const { source, things, condition } = rule;
    const shadowed = diverts ? this.shadows.shadowedBy(rule) : null;
    // An action that only speaks, and that gets in the way of other actions alone, harms them by opening.
    for (const other of shadowed ?? NONE) {
      this.noteCondition(other, condition && { type: 'not', part: condition }, false);
      for (const key of things.filter((item) => !other.things.includes(item)))
        this.note({ rule: other }, { part: 'at-hand', key }, BOTH);
    }
    if (shadowed && !rule.actions?.some((each) => this.relevance.effective.has(each))) return;

    const isWatching = diverts && !shadowed;
    this.noteCondition(rule, condition, isWatching);
    for (const item of things) {
      const literal = [{ type: 'has', item }, true] as const;
      this.note(isWatching ? { rule } : { rule, literal }, { part: 'at-hand', key: item }, FALLING);
      if (isWatching || rule.actions?.some(({ verb }) => verb === 'take')) this.watched.add(item);
    }
    const effects = ('effects' in source ? source.effects : NONE).filter(
      (effect) => !isPutting(effect) || !this.isSingle(effect.item),
    );
    for (const read of accessOf({ effects }).reads) this.note({ rule }, read, BOTH);
  }

  private noteCondition(
    rule: IndexedRule | null,
    condition: Condition | null,
    diverts: boolean,
  ): void {
    for (const literal of literalsIn(condition)) {
      for (const read of readsOfTest(literal[0])) {
        if (diverts) this.note({ rule }, read, BOTH);
        else this.note({ rule, literal }, read, this.undoing(...literal, read));
      }
    }
  }

  private note(victim: Victim, read: Read, { rises, falls }: Directions): void {
    if (rises) addTo(this.hurtByRise, subjectOf(read), victim);
    if (falls) addTo(this.hurtByFall, subjectOf(read), victim);
  }

  /** In which directions a change to one fact can make a test lose a value. Tries around its threshold. */
  private undoing(test: Test, value: boolean, fact: Read): Directions {
    const { part, key } = fact;
    const { ranges, spans } = this.index;
    const reads = readsOfTest(test, ranges);
    const own = reads.filter((read) => read.part === part && read.key === key);
    const [first, last] = (part === 'variable' ? own[0]?.thresholds : [0, 0]) ?? [0, 1];
    if (own.length !== 1 || first !== last || part === 'lying') return BOTH;
    const results = [first - 1, first, first + 1].map((sample) => {
      const at = within(sample, spans(part as Fact, key));
      return evaluateOver(test, assuming(spans, fact, [at, at]));
    });
    if (results.includes(null)) return BOTH;
    const isLost = (list: readonly unknown[]): boolean =>
      list.includes(value) && list.includes(!value, list.indexOf(value));
    return { rises: isLost(results), falls: isLost([...results].reverse()) };
  }
}

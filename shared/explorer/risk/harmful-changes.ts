import { isOfItem, mayFall, mayRise, subjectOf } from '../../story/rules/access';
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
import { itemOf, NONE } from '../../story/story';
import { addTo } from '../../util/add-to';
import type { Relevance } from '../analysis/relevance';
import type { IndexedRule, RuleIndex, RuleWrite } from '../analysis/rule-index';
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
export function effectOf(rule: IndexedRule | undefined, write: Write): Effect | undefined {
  if (!rule?.writes.includes(write) || !('effects' in rule.source)) return undefined;
  return rule.source.effects[write.effect ?? -1];
}

/** Whether an effect moves an item from wherever it is: to a vertex, to a holder or into the hand. */
export const isPutting = (effect?: Effect): effect is Extract<Effect, { item: number }> =>
  ['put', 'leave', 'stow', 'fetch'].includes(effect?.type ?? '');

/**
 * Says which rules a change can shut or alter: losing gold hurts `gold >= 3`, and gaining it does not.
 * When in doubt it counts both directions as harmful, so a gain never makes a game harder to win.
 * It refines `Relevance`, which finds only what every search needs: the items that are harmful to carry.
 */
export class HarmfulChanges {
  /** The items that can change what a command does, merely by being at hand. */
  readonly watched = new Set<number>();
  private readonly shadows: Shadows;
  private readonly hurtByRise = new Map<string, Victim[]>();
  private readonly hurtByFall = new Map<string, Victim[]>();

  constructor(
    private readonly index: RuleIndex,
    private readonly relevance: Relevance,
  ) {
    const { counted, diverting, builtIns, holdings } = relevance;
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
    for (const rule of index.anywhere) if (this.isTried(rule)) this.noteUse(rule);
    // A player may need to put a thing in a holder, which must then be in reach and open.
    const targets = [...relevance.items].flatMap((item) => holdings.targetsOf(item));
    for (const holder of new Set(targets)) this.noteHolder(this.hurtByFall, holder);
    // Where an action stands in for taking a thing off, to wear it may keep the player from putting it down.
    for (const read of [...relevance.harmfulItems].flatMap((item) => holdings.reachOf(item)))
      if (read.wants === 0) this.note({ rule: null }, read, BOTH);
    // Light is usually a help, but it may also let an action run that shadows another move.
    const lightDiverts = [...diverting].some((rule) => 'topics' in rule);
    const darks = index.story.byId.flatMap((vertex) => vertex.ownDark ?? vertex.dark ?? []);
    for (const part of darks) this.noteCondition(null, { type: 'not', part }, lightDiverts);
    for (const key of darks.length > 0 ? relevance.lights : NONE) {
      const { on } = itemOf(index.story, key).flags;
      const reads: Read[] = [{ part: 'at-hand', key }];
      if (on !== undefined) reads.push({ part: 'variable', key: on });
      for (const read of reads) this.note({ rule: null }, read, lightDiverts ? BOTH : FALLING);
    }
    for (const victims of [this.hurtByRise, this.hurtByFall]) this.noteHolders(victims);
  }

  /** Whether the searches ever run a rule. They leave out a `close` or a `lock` that nothing wants. */
  isTried({ source }: IndexedRule): boolean {
    if (!('type' in source && 'item' in source)) return true;
    return !!this.relevance.uses.get(source.item ?? -1)?.some(({ type }) => type === source.type);
  }

  /** The writes to a part of the state that the games which are searched can make. */
  writersOf(part: Read | Write): readonly RuleWrite[] {
    return this.index.writersOf(part).filter(([rule]) => this.isTried(rule));
  }

  /** Whether a write can only help. */
  isGain(write: Write): boolean {
    const isHarmfulItem = write.part === 'carried' && this.isHarmfulToCarry(write.key);
    return this.hurtBy(write).length === 0 && !(isHarmfulItem && this.directionsOf(write).rises);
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
    if (itemOf(index.story, item).holds) return true;
    if (!index.isSingle(item) || this.watched.has(item) || !this.isBetterHigh(carried)) return true;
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
    return [this.hurtByRise, this.hurtByFall].flatMap((all) => all.get(subjectOf(part)) ?? []);
  }

  /** Whether a higher value of this part of the state never hurts any rule. */
  isBetterHigh(read: Read | Write): boolean {
    return !this.hurtByRise.has(subjectOf(read));
  }

  /** Whether a test keeps this value whatever rules run. The player may still drop an item that it needs. */
  isLasting(test: Test, value: boolean): boolean {
    return readsOfTest(test).every((read) => {
      const { rises, falls } = this.undoing(test, value, read);
      if (['at', 'lying', 'inside'].includes(read.part)) return false;
      // A thing stops being worn when it is dropped, and stops being had when its bag is shut or lost.
      if (test.type === 'is' && test.state === 'worn') return false;
      const holders = read.part === 'carried' ? this.relevance.holdings.holdersOf(read.key) : NONE;
      if (holders.some((holder) => this.relevance.supplies.items.has(holder))) return false;
      // The player can raise any fact but a counter without a rule, by taking an item or walking.
      if (rises && read.part !== 'variable') return false;
      return this.writersOf(read).every(([, write]) => {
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
      if (isWatching) this.note({ rule }, { part: 'at-hand', key: item }, BOTH);
      else this.noteCondition(rule, { type: 'has', item }, false);
      if (isWatching || rule.actions?.some(({ verb }) => verb === 'take')) this.watched.add(item);
    }
    const effects = ('effects' in source ? source.effects : NONE).filter(
      (effect) => !isPutting(effect) || !this.index.isSingle(effect.item),
    );
    for (const read of accessOf({ effects }).reads) this.note({ rule }, read, BOTH);
  }

  /** A move such as `open` is not hurt by finding its work done, so its test for that is left out. */
  private noteUse(rule: IndexedRule): void {
    const { source, things, condition, writes } = rule;
    if (!('type' in source && 'item' in source)) return;
    for (const item of things) this.noteCondition(rule, { type: 'has', item }, false);
    for (const [test] of literalsIn(condition)) {
      if (test.type !== 'is' || test.variable !== writes[0]?.key)
        this.noteCondition(rule, test, false);
    }
  }

  /**
   * What becomes of a holder and its lid becomes of what is inside, at any depth. The victim may be a
   * mere `take`, so it is no rule. Call this last, when all that the items can hurt is known.
   */
  private noteHolders(victims: Map<string, Victim[]>): void {
    const { holdings, things } = this.relevance;
    const items = new Set(
      [...things].filter((key) => victims.has(subjectOf({ part: 'at-hand', key }))),
    );
    // The loop also visits the holders that it adds.
    for (const item of items) {
      for (const { key } of holdings.reachOf(item).filter(isOfItem)) {
        this.noteHolder(victims, key);
        items.add(key);
      }
    }
  }

  private noteHolder(victims: Map<string, Victim[]>, holder: number): void {
    const lid = this.relevance.holdings.lidOf(holder);
    addTo(victims, subjectOf({ part: 'at-hand', key: holder }), { rule: null });
    if (lid !== undefined)
      addTo(victims, subjectOf({ part: 'variable', key: lid }), { rule: null });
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
    if (own.length !== 1 || first !== last || part === 'lying' || part === 'inside') return BOTH;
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

import { mayFall, mayRise, subjectOf } from '../../story/rules/access';
import type { Fact, Read, Write } from '../../story/rules/access';
import { literalsIn } from '../../story/rules/conditions';
import { within } from '../../story/rules/expression';
import { accessOf, assuming, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { NONE } from '../../story/story';
import { addTo } from '../../util/add-to';
import type { Relevance } from '../analysis/relevance';
import type { IndexedRule, RuleIndex } from '../analysis/rule-index';

/** A rule that a change can hurt. `null` stands for a `dark` condition or a built-in move. */
type Victim = IndexedRule | null;

interface Directions {
  readonly rises: boolean;
  readonly falls: boolean;
}

const BOTH: Directions = { rises: true, falls: true };
const FALLING: Directions = { rises: false, falls: true };

/**
 * Says which rules a change can shut or alter: losing gold hurts `gold >= 3`, and gaining it does not.
 * When in doubt it counts both directions as harmful, so a gain never makes a game harder to win.
 * It refines `Relevance`, which finds only what every search needs: the items that are harmful to carry.
 */
export class HarmfulChanges {
  private readonly hurtByRise = new Map<string, Victim[]>();
  private readonly hurtByFall = new Map<string, Victim[]>();

  constructor(
    private readonly index: RuleIndex,
    private readonly relevance: Relevance,
  ) {
    const { counted, diverting, builtIns } = relevance;
    const diverted = new Set([...diverting].map((each) => index.bySource.get(each)));
    const rules = new Set([...counted.keys()].map((each) => index.bySource.get(each)));
    for (const rule of rules) {
      if (!rule || 'type' in rule.source) continue;
      this.noteCondition(rule, rule.condition, diverted.has(rule));
      for (const key of rule.things) this.note(rule, { part: 'at-hand', key }, FALLING);
      for (const read of accessOf({ effects: rule.source.effects }).reads)
        this.note(rule, read, BOTH);
    }
    for (const read of builtIns.flatMap((move) => counted.get(move)?.reads ?? NONE)) {
      this.note(null, read, read.onlyHelps ? FALLING : BOTH);
    }
    // Light is usually a help, but it may also let an action run that shadows another move.
    const lightDiverts = [...diverting].some((rule) => 'entry' in rule);
    for (const { dark } of index.story.byId) {
      this.noteCondition(null, dark && { type: 'not', part: dark }, lightDiverts);
    }
  }

  /** Whether a write can only help. */
  isGain(write: Write): boolean {
    const isHarmfulItem = write.part === 'carried' && this.relevance.harmfulItems.has(write.key);
    return this.hurtBy(write).length === 0 && !(isHarmfulItem && this.directionsOf(write).rises);
  }

  hurtBy(write: Write): readonly Victim[] {
    const { rises, falls } = this.directionsOf(write);
    const subject = subjectOf(write);
    const lists = [rises && this.hurtByRise.get(subject), falls && this.hurtByFall.get(subject)];
    return lists.flatMap((list) => list || []);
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

  private noteCondition(rule: Victim, condition: Condition | null, diverts: boolean): void {
    for (const [test, value] of literalsIn(condition)) {
      for (const read of readsOfTest(test)) {
        this.note(rule, read, diverts ? BOTH : this.undoing(test, value, read));
      }
    }
  }

  private note(rule: Victim, read: Read, { rises, falls }: Directions): void {
    if (rises) addTo(this.hurtByRise, subjectOf(read), rule);
    if (falls) addTo(this.hurtByFall, subjectOf(read), rule);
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

import { mayFall, mayRise, subjectOf, type Read, type Write } from '../../story/rules/access';
import { within } from '../../story/rules/expression';
import { accessOf, evaluateOver } from '../../story/rules/meaning';
import { operatorOf } from '../../story/rules/operators';
import { forEachTest, type Condition, type Test } from '../../story/rules/syntax-tree';
import { NONE } from '../../story/story';
import { addTo } from '../../util/add-to';
import type { Relevance } from '../analysis/relevance';
import { type IndexedRule, type RuleIndex } from '../analysis/rule-index';

interface Swing {
  readonly rises: boolean;
  readonly falls: boolean;
}

const BOTH: Swing = { rises: true, falls: true };
const FALLING: Swing = { rises: false, falls: true };

/** Which changes to the game can close a way, or alter what it does. */
export class HarmfulChanges {
  /** By subject. `null` stands for a darkness or a built-in move. */
  private readonly hurtByRise = new Map<string, (IndexedRule | null)[]>();
  private readonly hurtByFall = new Map<string, (IndexedRule | null)[]>();

  constructor(
    private readonly ways: RuleIndex,
    { counted, diverting, builtIns }: Relevance,
  ) {
    const { story } = ways;
    const diverted = new Set([...diverting].map((rule) => ways.bySource.get(rule)));
    const rules = new Set([...counted.keys()].map((rule) => ways.bySource.get(rule)));
    for (const way of rules) {
      if (!way || 'type' in way.source) continue;
      this.noteCondition(way, way.condition, diverted.has(way));
      for (const key of way.things) this.note(way, { part: 'at-hand', key }, FALLING);
      for (const read of accessOf({ effects: way.source.effects }).reads)
        this.note(way, read, BOTH);
    }
    for (const read of builtIns.flatMap((move) => counted.get(move)?.reads ?? NONE)) {
      this.note(null, read, read.onlyHelps ? FALLING : BOTH);
    }
    // Light may let an action run that is in the way of another move.
    const lightDiverts = [...diverting].some((rule) => 'entry' in rule);
    for (const { dark } of story.byId) {
      this.noteCondition(null, dark && { type: 'not', part: dark }, lightDiverts);
    }
  }

  /** The ways that a write can close or alter. */
  hurtBy(write: Write): readonly (IndexedRule | null)[] {
    const { rises, falls } = this.swingOf(write);
    const subject = subjectOf(write);
    const lists = [rises && this.hurtByRise.get(subject), falls && this.hurtByFall.get(subject)];
    return lists.flatMap((list) => list || []);
  }

  /** Whether more of it never closes a way. */
  isBetterHigh(read: Read | Write): boolean {
    return !this.hurtByRise.has(subjectOf(read));
  }

  /** Whether no rule can undo a test's having this value. The player may yet drop what it asks for. */
  isLasting(test: Test, value: boolean): boolean {
    return operatorOf(test)
      .reads(test)
      .every((read) => {
        const { rises, falls } = this.undoing(test, value, read);
        if (read.part === 'at' || read.part === 'lying') return false;
        // Only a counter never rises unless a rule raises it.
        if (rises && read.part !== 'variable') return false;
        return this.ways.writersOf(subjectOf(read)).every(([, write]) => {
          const swing = this.swingOf(write);
          return !(rises && swing.rises) && !(falls && swing.falls);
        });
      });
  }

  swingOf(write: Write): Swing {
    const { part, key, to } = write;
    if (part === 'visited' || part === 'swept') return { rises: true, falls: false };
    if (!to) return { rises: mayRise(write), falls: mayFall(write) };
    const [low, high] = this.ways.ranges(key);
    return { rises: to[1] > low, falls: to[0] < high };
  }

  private noteCondition(
    way: IndexedRule | null,
    condition: Condition | null,
    diverts: boolean,
  ): void {
    forEachTest(condition, (test, isNegated) => {
      for (const read of operatorOf(test).reads(test)) {
        this.note(way, read, diverts ? BOTH : this.undoing(test, !isNegated, read));
      }
    });
  }

  private note(way: IndexedRule | null, read: Read, { rises, falls }: Swing): void {
    if (rises) addTo(this.hurtByRise, subjectOf(read), way);
    if (falls) addTo(this.hurtByFall, subjectOf(read), way);
  }

  /** Which changes to one fact can take a value away from a test. It tries each side of its thresholds. */
  private undoing(test: Test, value: boolean, { part, key }: Read): Swing {
    const { ranges } = this.ways;
    const reads = operatorOf(test).reads(test, ranges);
    const own = reads.filter((read) => read.part === part && read.key === key);
    const [first, last] = (part === 'variable' ? own[0]?.thresholds : [0, 0]) ?? [0, 1];
    if (own.length !== 1 || first !== last || part === 'lying') return BOTH;
    const range = part === 'variable' ? ranges(key) : ([0, 1] as const);
    const results = [first - 1, first, first + 1].map((sample) => {
      const at = within(sample, range);
      return evaluateOver(test, (fact, each) => {
        if (fact === part && each === key) return [at, at];
        return fact === 'variable' ? ranges(each) : [0, 1];
      });
    });
    if (results.includes(null)) return BOTH;
    const isLost = (list: readonly unknown[]): boolean =>
      list.includes(value) && list.includes(!value, list.indexOf(value));
    return { rises: isLost(results), falls: isLost([...results].reverse()) };
  }
}

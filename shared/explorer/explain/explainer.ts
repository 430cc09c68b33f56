import { GameFacts, valueOf } from '../../engine/game/conditions';
import { theItem } from '../../engine/game/narration/names';
import { isCarried, itemsAt, type GameState } from '../../engine/game/state';
import { subjectOf } from '../../story/rules/access';
import { itemOf, type Story } from '../../story/story';
import { capitalise, quoted } from '../../util/text/prose';
import { LIMIT, SHARE } from '../effort';
import type { Findings } from '../exploration';
import { RelaxedReachability } from '../relaxation/relaxed-reachability';
import type { IndexedRule } from '../analysis/rule-index';
import { endingWithin } from '../strategies/greedy-search';
import type { Goal } from '../search/goal-memory';
import type { Root } from '../search/breadth-first-search';
import type { SearchContext } from '../search/search-context';
import type { Space } from '../space/space';
import { ObstacleFinder, rulesThatMake, type Lock, type Obstacle } from './obstacle';
import { describeNeed, monstersAt, needOf, type Consequence, type Need } from './phrases';
import {
  labelOf,
  nameOfCounter,
  nameOfRule,
  NO_PLAIN_CAUSE,
  noPathFrom,
  shortList,
  stateInWords,
} from './phrases';
import { consequenceOfRun, whyNeverRun } from './script';
import { shortageIn } from './shortage';
import { relaxedFacts, searchedFacts } from './reachable-facts';

/** The last lock of a chain. With `ofStory`, it stops short of a built-in move such as `wear coat`. */
function deepestOf(lock: Lock, ofStory = false): Lock {
  const { deeper } = lock;
  return !deeper || (ofStory && 'type' in deeper.rule.source) ? lock : deepestOf(deeper, ofStory);
}

function needsOf(story: Story, { needs, spans }: Lock): Need[] {
  return needs.flatMap((literal) => needOf(story, literal, spans) ?? []);
}

function describeLock(story: Story, lock: Lock): string {
  const phrases = needsOf(story, lock).map((need) => describeNeed(story, need));
  const needs =
    lock.kind === 'one' ? shortList(phrases, 'or') : `${shortList(phrases, 'and')} at once`;
  return `${nameOfRule(story, lock.rule)} needs ${needs}`;
}

/** The clause that says why a thing is never at hand, if where it starts explains that. */
function whyAbsent(story: Story, item: number): string | null {
  const home = story.byId.find(({ items }) => items.includes(item));
  const holder = story.holders.find((each) => itemOf(story, each).contents.includes(item));
  const from = home?.name ?? (holder === undefined ? null : theItem(story, holder));
  if (from !== null) return `, which cannot be brought there from ${from}`;
  const { isDoor, walk } = itemOf(story, item);
  return isDoor || walk ? ', which is never within reach' : null;
}

/** Puts into words why an ending cannot be reached, or what a trap has cost. */
export class Explainer {
  readonly blamed: Findings['blamed'] = [];
  private readonly story: Story;
  /** Caches the finders for goals that the relaxation rules out (`true`), and for all others. */
  private readonly fromStart = new Map<boolean, ObstacleFinder | null>();

  constructor(private readonly context: SearchContext) {
    this.story = context.story;
  }

  /** One or two sentences, or `null` if nothing plain is to blame. */
  whyNever(goal: Goal): string | null {
    const { context, story } = this;
    if (story.script) return whyNeverRun(story, context.observations.script.passages, goal);
    return context.budget.attempt(SHARE.explanation, () => {
      const isRuledOut = !endingWithin(goal)(context.reachableAtStart);
      if (!this.fromStart.has(isRuledOut)) {
        const space = context.space(context.exactDice);
        const relaxed = isRuledOut ? context.reachableAtStart : null;
        // If the budget runs out here, the `null` keeps the next goal from trying again.
        this.fromStart.set(isRuledOut, null);
        this.fromStart.set(isRuledOut, this.finderFor(space, context.startsOf(space), relaxed));
      }
      const obstacle = this.fromStart.get(isRuledOut)?.find(goal) ?? null;
      if (obstacle && 'rule' in obstacle) this.blame(obstacle.rule);
      if (obstacle && 'needs' in obstacle) this.blame(deepestOf(obstacle).rule);
      return this.describe(obstacle);
    });
  }

  whyShut(rule: IndexedRule, finder: ObstacleFinder): string | null {
    const why = this.context.budget.attempt(SHARE.explanation, () =>
      this.describe(finder.obstacleOn(rule)),
    );
    const name = capitalise(nameOfRule(this.story, rule));
    // The diagnostic has just named the rule, so the explanation need not.
    return why?.startsWith(name) ? `It${why.slice(name.length)}` : why;
  }

  /** What a trap has cost. It `isGradual` if many turns are to blame, and not the last move alone. */
  consequenceOf(
    space: Space,
    goal: Goal,
    before: GameState,
    after: GameState,
    isGradual = false,
  ): Consequence {
    const { story, context } = this;
    if (story.script) return consequenceOfRun(story, goal, before, after);
    const obstacle = context.budget.attempt(SHARE.explanation, () => {
      const relaxed = new RelaxedReachability(context.index, context.budget, after);
      const fallback = endingWithin(goal)(relaxed) ? null : relaxed;
      return this.finderFor(space, space.idOf(after), fallback)?.find(goal);
    });
    if (!obstacle) return this.shortageOf(space, goal, after);
    if (obstacle.kind === 'no-path') return noPathFrom(story, after.at);
    if (obstacle.kind === 'monster') {
      const words = `leaves the hero too weak to beat ${monstersAt(story, obstacle.at)}`;
      return { words, cause: words };
    }
    if (obstacle.kind === 'cost') {
      this.blame(obstacle.rule);
      const { most, total } = obstacle;
      const rule = nameOfRule(story, obstacle.rule);
      const name = nameOfCounter(story, obstacle.counter);
      const words = `leaves only ${most} ${name} to be had, and what ${rule} needs costs ${total}`;
      return { words, cause: `${rule} ${name}` };
    }
    const lock = deepestOf(obstacle);
    this.blame(lock.rule);
    const [need] = lock.kind === 'one' ? needsOf(story, lock) : [];
    const isUnfetched =
      need?.part === 'carried' && need.value && !isCarried(story, before, need.key);
    let loss = need ? this.lossOf(need, before, after) : 'spoils the game';
    if (isGradual && isUnfetched)
      loss = `before fetching ${theItem(story, need.key)} puts it out of reach`;
    return {
      words: `${loss}, ${need ? 'and' : 'since'} ${describeLock(story, deepestOf(obstacle, true))}`,
      cause: `${nameOfRule(story, lock.rule)} ${need ? subjectOf(need) : ''}`,
    };
  }

  private blame(rule: IndexedRule): void {
    const vertex = this.story.byId[rule.at]?.name ?? null;
    if ('verb' in rule.source) this.blamed.push({ vertex, label: labelOf(this.story, rule) });
  }

  private shortageOf(space: Space, goal: Goal, after: GameState): Consequence {
    const { story, context } = this;
    const shortage = context.budget.attempt(SHARE.explanation, () =>
      shortageIn(context, context.memoryOf(space, goal), after),
    );
    const name = shortage ? nameOfCounter(story, shortage.counter) : '';
    if (!shortage || name === '') return NO_PLAIN_CAUSE;
    const { counter: key, isTooLow } = shortage;
    const [rule, value] = [nameOfRule(story, shortage.rule), valueOf(story, after, key)];
    return {
      words: isTooLow
        ? `leaves ${value} ${name}, and the way to the goal needs more for ${rule}`
        : `leaves ${quoted(name)} at ${value}, which is too high for ${rule}`,
      cause: `${rule} ${subjectOf({ part: 'variable', key })}`,
    };
  }

  /** Prefers a full search. `relaxed` is the fallback, given only if it shows the goal to be out of reach. */
  private finderFor(
    space: Space,
    from: number | readonly Root[],
    relaxed: RelaxedReachability | null,
  ): ObstacleFinder | null {
    const { index, budget } = this.context;
    const exactly = (): ObstacleFinder =>
      new ObstacleFinder(index, searchedFacts(space, from), budget);
    const most = relaxed ? LIMIT.exactNumbers : Infinity;
    const exact = budget.attempt(SHARE.exactNumbers, exactly, most);
    return exact ?? (relaxed && new ObstacleFinder(index, relaxedFacts(relaxed), budget));
  }

  private describe(obstacle: Obstacle | null): string | null {
    const { story } = this;
    if (!obstacle) return null;
    if (obstacle.kind === 'no-path') return 'No link that can be taken leads there.';
    if (obstacle.kind === 'monster') {
      return `The hero cannot beat ${monstersAt(story, obstacle.at)}, even with the best dice.`;
    }
    if (obstacle.kind === 'cost') {
      const { rule, counter, total, most } = obstacle;
      const price = `${total} ${nameOfCounter(story, counter)}`;
      return `What ${nameOfRule(story, rule)} needs costs ${price}, and only ${most} can be had.`;
    }
    const lock = deepestOf(obstacle);
    const [need] = lock.kind === 'one' ? needsOf(story, lock) : [];
    const last = `${describeLock(story, lock)}${need ? this.lackOf(need) : ', which never happens'}.`;
    return capitalise(
      lock === obstacle ? last : `${describeLock(story, obstacle)}. For that, ${last}`,
    );
  }

  /** The clause that follows a need, and says why it is never met. */
  private lackOf({ part, key, value, least, most, best, isFlag }: Need): string {
    const { story } = this;
    if (part === 'variable' && !isFlag && (least ?? most) !== undefined) {
      return `, and by then it is never ${least === undefined ? 'less' : 'more'} than ${best}`;
    }
    const absence = part === 'carried' && value && whyAbsent(story, key);
    if (absence) return absence;
    const [source] = rulesThatMake(this.context.index, { part, key }, value);
    const isSet = source && (part === 'variable' || part === 'carried');
    return isSet
      ? `, which ${nameOfRule(story, source)} cannot bring about in time`
      : ', which never happens in time';
  }

  /** What a trap's move did to spoil a need, such as `uses up the key`. */
  private lossOf(need: Need, before: GameState, after: GameState): string {
    const { story } = this;
    const { part, key, value, least, best, isFlag } = need;
    const [was, is] = [before, after].map((state) =>
      new GameFacts(story, state).get(part === 'variable' ? part : 'carried', key),
    );
    if (part === 'carried' || part === 'lying') {
      const thing = theItem(story, key);
      if (!value) return `leaves no way to be rid of ${thing}`;
      const liesIn = (state: GameState): boolean => itemsAt(story, state, before.at).includes(key);
      const isGone = (was === 1 || liesIn(before)) && !is && !liesIn(after);
      return isGone ? `uses up ${thing}` : `puts ${thing} out of reach`;
    }
    const state = stateInWords(story, need, !value);
    if (state !== null) return `leaves ${state} for good`;
    const name = part === 'variable' ? nameOfCounter(story, key) : '';
    if (name === '') return 'cannot be undone';
    if (isFlag) {
      if (was === is) return `leaves no way to ${is ? 'clear' : 'set'} ${quoted(name)}`;
      return `${is ? 'sets' : 'clears'} ${quoted(name)} for good`;
    }
    if (least === undefined) return `leaves ${quoted(name)} at ${is}`;
    return best === is ? `leaves ${is} ${name}` : `leaves at most ${best} ${name} to be had`;
  }
}

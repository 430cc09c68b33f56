import { rowOf } from '../../engine/game/commands';
import { theItem, theMonster } from '../../engine/game/narration/names';
import { HERO_DAMAGE, HERO_HP, HERO_LEVEL, type Read } from '../../story/rules/access';
import type { Literal } from '../../story/rules/conditions';
import { assuming, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { ItemState } from '../../story/rules/syntax-tree';
import { choicesOf } from '../../story/labels';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { listOf, quoted, someOf } from '../../util/text/prose';
import { ANYWHERE, isForced, isTurnRule, type IndexedRule } from '../analysis/rule-index';

// How a report names the parts of a story, in the author's own words.

const MOST_NAMED = 3;

/** Lists the first few parts, and counts the rest. */
export const shortList = (parts: readonly string[], joiner: 'and' | 'or'): string =>
  listOf(someOf(parts, MOST_NAMED), joiner);

/** What a trap does. `words` follow the name of its move, and traps with one `cause` are reported as one. */
export interface Consequence {
  readonly words: string;
  readonly cause: string | null;
}

export const NO_PLAIN_CAUSE: Consequence = { words: 'puts the goal out of reach', cause: null };

export const noPathFrom = (story: Story, at: number): Consequence => ({
  words: `cannot be undone, and no way leads from ${nameOfPlace(story, at)} to the goal`,
  cause: `no path from ${at}`,
});

export const nameOfPlace = (story: Story, at: number): string => vertexOf(story, at).name;

export function monstersAt(story: Story, at: number): string {
  return `${listOf(vertexOf(story, at).monsters.map(theMonster), 'and')} at ${nameOfPlace(story, at)}`;
}

/** A choice's label, or what is typed. */
export function labelOf(story: Story, { source, at, things }: IndexedRule): string {
  if ('type' in source) {
    const verb = rowOf(source).phrases([])[0]?.[0][0] ?? source.type;
    const item = 'item' in source ? source.item : null;
    return item === null ? verb : `${verb} ${itemOf(story, item).name}`;
  }
  if (isTurnRule(source)) return 'everyTurn';
  if (!('verb' in source)) return source.name;
  if (source.verb === null) {
    return choicesOf(vertexOf(story, at)).find(({ link }) => link === source)?.label ?? '';
  }
  const nouns = things.slice(0, 1).map((item) => itemOf(story, item).name);
  const topics = 'topics' in source ? source.topics.slice(0, 1) : [];
  return [source.verb, ...nouns, ...topics].join(' ');
}

/** Names a rule in a sentence, such as `"Jump" at CLIFF` or `beating the troll`. */
export function nameOfRule(story: Story, rule: IndexedRule): string {
  const { source, at, to } = rule;
  if ('drops' in source) return `beating ${theMonster(source)}`;
  if ('adjacent' in source) return `entering ${source.name}`;
  if (isTurnRule(source)) {
    if (source.walker !== undefined) return `the route of ${theItem(story, source.walker)}`;
    return `rule ${(source.entry ?? 0) + 1} of "everyTurn"`;
  }
  const where = at === ANYWHERE ? '' : ` at ${nameOfPlace(story, at)}`;
  if (isForced(source) && to >= 0) return `the way to ${nameOfPlace(story, to)}${where}`;
  return quoted(labelOf(story, rule)) + where;
}

export function nameOfCounter({ variables }: Story, key: number): string {
  if (key === HERO_LEVEL) return 'level';
  if (key === HERO_HP) return 'hp';
  return key === HERO_DAMAGE ? 'damage' : (variables[key] ?? 'potions');
}

const STATE_WORDS: Record<ItemState | 'walk', readonly [off: string, on: string]> = {
  open: ['closed', 'open'],
  locked: ['unlocked', 'locked'],
  on: ['switched off', 'switched on'],
  worn: ['taken off', 'worn'],
  walk: ['elsewhere', 'elsewhere'],
};

/** Words such as `the door unlocked` for a hidden counter that keeps a thing's state, else `null`. */
export function stateInWords(story: Story, { part, key }: Read, isOn: boolean): string | null {
  const kept = part === 'variable' && story.counters[key]?.keeps;
  return kept ? `${theItem(story, kept.item)} ${STATE_WORDS[kept.state][isOn ? 1 : 0]}` : null;
}

/** What a literal asks of one fact. A counter needs to be at `least` or at `most` some number. */
export interface Need extends Read {
  readonly value: boolean;
  readonly least?: number;
  readonly most?: number;
  /** The nearest that the fact ever comes to meeting the need. */
  readonly best: number;
  readonly isFlag: boolean;
}

export function needOf(story: Story, [test, value]: Literal, spans: Spans): Need | null {
  const ranges = (key: number): readonly [number, number] => spans('variable', key);
  const [read] = readsOfTest(test, ranges);
  if (!read) return null;
  if (read.part !== 'variable') return { ...read, value, best: Number(!value), isFlag: false };
  if (test.type === 'is') {
    const isOn = test.amount > 0 === value;
    return { ...read, value: isOn, best: Number(!isOn), isFlag: true };
  }
  const meets = (at: number): boolean =>
    evaluateOver(test, assuming(spans, read, [at, at])) !== !value;
  // If this need can be met, but not with the others, describe it from the end of the range that fails.
  const [low = 0, high = low] = ranges(read.key).filter((at) => !meets(at));
  const near = (read.thresholds ?? []).flatMap((at) => [at - 1, at, at + 1]).filter(meets);
  const least = near.find((at) => at > high);
  const most = least === undefined ? near.filter((at) => at < low).at(-1) : undefined;
  const isSmall = (at: number | undefined): boolean => at === undefined || at === 0 || at === 1;
  const isFlag = read.key >= story.counters.length && [low, high, least, most].every(isSmall);
  return { ...read, value, least, most, best: most === undefined ? high : low, isFlag };
}

/** The words that follow "needs" in an explanation, such as `5 gold`. */
export function describeNeed(story: Story, need: Need): string {
  const { part, key, vertex = key, holder = key, value, least, most, isFlag } = need;
  const not = value ? '' : 'not ';
  if (part === 'carried') return value ? theItem(story, key) : `${theItem(story, key)} to be gone`;
  if (part === 'lying')
    return `${theItem(story, key)} ${not}to be at ${nameOfPlace(story, vertex)}`;
  if (part === 'inside') {
    const where = `${itemOf(story, holder).holds ?? 'in'} ${theItem(story, holder)}`;
    return `${theItem(story, key)} ${not}to be ${where}`;
  }
  if (part === 'beaten') return `${monstersAt(story, key)} ${not}to be beaten`;
  if (part === 'at') return `the player ${not}to be at ${nameOfPlace(story, key)}`;
  if (part !== 'variable') return `${nameOfPlace(story, key)} ${not}to have been ${part}`;
  const state = stateInWords(story, need, value);
  if (state !== null) return state;
  const name = nameOfCounter(story, key);
  if (name === '') return 'not to have been used before';
  if (isFlag)
    return `${quoted(name)} ${(least ?? Number(value && most === undefined)) ? '' : 'not '}to be set`;
  if (least !== undefined) return key === HERO_LEVEL ? `level ${least}` : `${least} ${name}`;
  return most === undefined
    ? `another value of ${quoted(name)}`
    : `${quoted(name)} to be ${most} or less`;
}

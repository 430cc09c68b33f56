import { rowOf } from '../../engine/game/commands';
import { theItem, theMonster } from '../../engine/game/narration/names';
import { HERO_DAMAGE, HERO_HP, HERO_LEVEL, type Read } from '../../story/rules/access';
import type { Literal } from '../../story/rules/conditions';
import { assuming, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import { choicesOf } from '../../story/labels';
import { FORCED, itemOf, vertexOf, type Story } from '../../story/story';
import { listOf, quoted } from '../../util/text/prose';
import { ANYWHERE, type IndexedRule } from '../analysis/rule-index';

// How a report names the parts of a story, in the author's own words.

export const nameOfPlace = (story: Story, at: number): string => vertexOf(story, at).name;

export function monstersAt(story: Story, at: number): string {
  return `${listOf(vertexOf(story, at).monsters.map(theMonster), 'and')} at ${nameOfPlace(story, at)}`;
}

/** A choice's label, or what is typed. */
export function labelOf(story: Story, { source: rule, at, things }: IndexedRule): string {
  if ('type' in rule) return rowOf(rule).phrases([])[0]?.[0][0] ?? rule.type;
  if (!('verb' in rule)) return rule.name;
  if (rule.verb === null) {
    return choicesOf(vertexOf(story, at)).find(({ link }) => link === rule)?.label ?? '';
  }
  const topics = 'topics' in rule ? rule.topics.slice(0, 1) : [];
  return [rule.verb, ...things.slice(0, 1).map((item) => itemOf(story, item).name), ...topics].join(
    ' ',
  );
}

export function nameOfRule(story: Story, way: IndexedRule): string {
  const { source: rule, at, to } = way;
  if ('drops' in rule) return `beating ${theMonster(rule)}`;
  if ('adjacent' in rule) return `entering ${rule.name}`;
  const where = at === ANYWHERE ? '' : ` at ${nameOfPlace(story, at)}`;
  const isUnspoken = 'verb' in rule && rule.verb === FORCED && to >= 0;
  return (
    (isUnspoken ? `the way to ${nameOfPlace(story, to)}` : quoted(labelOf(story, way))) + where
  );
}

export function nameOfCounter({ variables }: Story, key: number): string {
  if (key === HERO_LEVEL) return 'level';
  if (key === HERO_HP) return 'hp';
  return key === HERO_DAMAGE ? 'damage' : (variables[key] ?? 'potions');
}

/** What a demand asks of one fact. Of a counter, `least` or `most` is the value that would meet it. */
export interface Need extends Read {
  readonly value: boolean;
  readonly least?: number;
  readonly most?: number;
  /** The nearest that the fact comes. */
  readonly best: number;
  readonly isFlag: boolean;
}

export function needOf(story: Story, [test, value]: Literal, spans: Spans): Need | null {
  const ranges = (key: number): readonly [number, number] => spans('variable', key);
  const [read] = readsOfTest(test, ranges);
  if (!read) return null;
  if (read.part !== 'variable') return { ...read, value, best: Number(!value), isFlag: false };
  const meets = (at: number): boolean =>
    evaluateOver(test, assuming(spans, read, [at, at])) !== !value;
  // Where the demand can be met, though not along with the rest, it is told from the end that fails.
  const [low = 0, high = low] = ranges(read.key).filter((at) => !meets(at));
  const near = (read.thresholds ?? []).flatMap((at) => [at - 1, at, at + 1]).filter(meets);
  const least = near.find((at) => at > high);
  const most = least === undefined ? near.filter((at) => at < low).at(-1) : undefined;
  const isSmall = (at: number | undefined): boolean => at === undefined || at === 0 || at === 1;
  const isFlag = read.key >= story.counters.length && [low, high, least, most].every(isSmall);
  return { ...read, value, least, most, best: most === undefined ? high : low, isFlag };
}

/** It follows "needs". */
export function needIn(story: Story, need: Need): string {
  const { part, key, vertex = key, value, least, most, isFlag } = need;
  const not = value ? '' : 'not ';
  if (part === 'carried') return value ? theItem(story, key) : `${theItem(story, key)} to be gone`;
  if (part === 'lying')
    return `${theItem(story, key)} ${not}to be at ${nameOfPlace(story, vertex)}`;
  if (part === 'beaten') return `${monstersAt(story, key)} ${not}to be beaten`;
  if (part === 'at') return `the player ${not}to be at ${nameOfPlace(story, key)}`;
  if (part !== 'variable') return `${nameOfPlace(story, key)} ${not}to have been ${part}`;
  const name = nameOfCounter(story, key);
  if (name === '') return 'not to have been used before';
  if (isFlag)
    return `${quoted(name)} ${(least ?? Number(value && most === undefined)) ? '' : 'not '}to be set`;
  if (least !== undefined) return key === HERO_LEVEL ? `level ${least}` : `${least} ${name}`;
  return most === undefined
    ? `another value of ${quoted(name)}`
    : `${quoted(name)} to be ${most} or less`;
}

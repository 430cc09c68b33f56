import { DEFAULT_SCHEME } from './bundled-schemes';
import type { StoryFacts } from './facts';
import type { Fork } from './forks';
import { headingOf, namesOf, numberOf, RULES, type CheckedStory, type RuleUse } from './rules';
import type { RuleVerdict } from './verdict';

export interface RubricCheck extends RuleVerdict, Pick<RuleUse, 'rule'> {
  readonly heading: string;
}

/** One story's verdicts under a scheme. */
export interface Rubric {
  readonly passed: boolean;
  readonly bonus: boolean;
  /** Only the rules that apply: `copies` to a plain story, `broom` and `dirty` to a bonus one. */
  readonly checks: readonly RubricCheck[];
  /** What a marker should know, though it fails no rule. */
  readonly notes: readonly string[];
  readonly forks: readonly Fork[];
  /** Absent if the file does not open. */
  readonly facts?: StoryFacts;
}

export const UNREADABLE_RUBRIC: Rubric = {
  passed: false,
  bonus: false,
  checks: [],
  notes: [],
  forks: [],
};

export function judge(use: RuleUse, story: CheckedStory): RubricCheck {
  const { rule } = use;
  return { rule, ...RULES[rule].check(story, numberOf(use)), heading: headingOf(use) };
}

export function rubricFor(story: CheckedStory, scheme = DEFAULT_SCHEME): Rubric {
  const { facts } = story;
  const { forks, sweptInVain } = facts;
  const bonus = facts.isBonus && scheme.rules.some(({ rule }) => RULES[rule].scope === 'bonus');
  const checks = scheme.rules
    .filter(({ rule }) => !['program', bonus ? 'pair' : 'bonus'].includes(RULES[rule].scope ?? ''))
    .map((use) => judge(use, story));
  const notes = sweptInVain.length ? [`Sweeping changes nothing at ${namesOf(sweptInVain)}.`] : [];
  return { passed: checks.every(({ passed }) => passed), bonus, checks, notes, forks, facts };
}

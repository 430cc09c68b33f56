import type { Findings } from '../../explorer/exploration';
import type { Diagnostic } from '../../story/diagnostics';
import { countOf, listOf, quoted, someOf } from '../../util/text/prose';
import type { StoryFacts } from './facts';
import type { LineToSee, RuleVerdict } from './verdict';

/** What a rule judges. A `Report` has the last two fields. */
export interface CheckedStory extends Pick<Findings, 'goalReachable'> {
  readonly facts: StoryFacts;
  readonly diagnostics: readonly Diagnostic[];
}

export interface MarkingRule {
  readonly heading: (number: number) => string;
  /** For a rule that counts: what it counts, and how many are needed unless the scheme says. */
  readonly number?: { readonly label: string; readonly default: number };
  /** Unless this says otherwise, a rule judges the student's main story. */
  readonly scope?: 'each copy' | 'pair' | 'bonus' | 'program';
  readonly check: (story: CheckedStory, number: number) => RuleVerdict;
}

const MOST_NAMED = 5;

export const namesOf = (names: readonly string[]): string =>
  listOf(someOf(names.map(quoted), MOST_NAMED), 'and');

function either(passed: boolean, yes: string, no: string): RuleVerdict {
  return { passed, detail: passed ? yes : no, lines: [] };
}

function atLeast(count: number, least: number, noun: string, more = ''): RuleVerdict {
  const [enough, tooFew] = [countOf(count, noun), `${count} of ${countOf(least, noun)}`];
  return either(count >= least, `${enough}${more}.`, `${tooFew}${more}.`);
}

function noneOf(lines: readonly LineToSee[], yes: string, no: string): RuleVerdict {
  return { ...either(lines.length === 0, yes, no), lines };
}

export const PROGRAM_NOT_RUN: RuleVerdict = {
  passed: null,
  detail: 'The program was not run, so nothing is known about whether it works.',
  lines: [],
};

/** The ids are in released JSON, so they stay as they are whatever number a scheme gives. */
const TABLE = {
  start: {
    heading: () => 'Has START',
    check: ({ facts }) => either(facts.hasStart, 'It has a START.', 'No page is named START.'),
  },
  'twelve-vertices': {
    heading: (least) => `At least ${countOf(least, 'page')}`,
    number: { label: 'Pages', default: 12 },
    check: ({ facts }, least) => atLeast(facts.pages, least, 'page'),
  },
  'three-links': {
    heading: (least) => `A page with ${countOf(least, 'link')}`,
    number: { label: 'Links', default: 3 },
    check: ({ facts: { widest } }, least) =>
      either(
        widest.links >= least,
        `${quoted(widest.name)} has ${countOf(widest.links, 'link')}.`,
        `No page has ${countOf(least, 'link')}. The most is ${widest.links}, at ${quoted(widest.name)}.`,
      ),
  },
  'two-links': {
    heading: (least) => `${countOf(least, 'page')} with two links`,
    number: { label: 'Pages', default: 3 },
    // The page with three links cannot also count as one of those with two.
    check: ({ facts: { widest, branching } }, least) =>
      widest.links >= 3
        ? atLeast(branching - 1, least, 'other page', ' with two links or more')
        : atLeast(branching, least, 'page', ' with two links or more'),
  },
  options: {
    heading: () => 'Options match links',
    check: ({ facts: { forks, file } }) => {
      const wrong = forks.filter(({ matches }) => !matches);
      const lines = wrong.map(({ vertex, line }) => {
        const message = `Give ${quoted(vertex)} one option for each link, lettered a), b) and so on.`;
        return { file, line, vertex, message };
      });
      const names = namesOf(wrong.map(({ vertex }) => vertex));
      const no = `Lettered options are missing or do not match the links at ${names}.`;
      return noneOf(lines, 'Every fork has one option for each link.', no);
    },
  },
  'option-order': {
    heading: () => 'No swapped options',
    scope: 'each copy',
    check: ({ diagnostics }) => {
      const lines = diagnostics.filter(({ code }) => code === 'options-swapped');
      const no = `Options are swapped at ${namesOf(lines.map(({ vertex }) => vertex ?? ''))}.`;
      return noneOf(lines, "No two options name each other's page.", no);
    },
  },
  loads: {
    heading: () => "The course's loader takes it",
    scope: 'each copy',
    check: ({ facts: { loaderFaults, file }, diagnostics }) => {
      const hasBrokenLink = diagnostics.some(({ code }) => code === 'missing-vertex');
      const no = `The loader cannot play ${file}${hasBrokenLink ? ', which has a broken link' : ''}.`;
      return noneOf(loaderFaults, 'The loader can play it.', no);
    },
  },
  copies: {
    heading: () => 'Pipe and JSON agree',
    scope: 'pair',
    check: ({ facts }) => facts.copies,
  },
  broom: {
    heading: () => 'Has a broom',
    scope: 'bonus',
    check: ({ facts }) => either(facts.hasBroom, 'It has a broom.', 'No page has a broom.'),
  },
  dirty: {
    heading: () => 'Has a dirty place',
    scope: 'bonus',
    check: ({ facts: { dirty } }) =>
      either(dirty.length > 0, `Dirty: ${namesOf(dirty)}.`, 'No page is dirty.'),
  },
  'no-errors': {
    heading: () => 'No errors',
    scope: 'each copy',
    check: ({ diagnostics }) => {
      const errors = diagnostics.filter(({ severity }) => severity === 'error');
      return noneOf(errors, 'It has no errors.', `It has ${countOf(errors.length, 'error')}.`);
    },
  },
  ending: {
    heading: () => 'The end can be reached',
    check: ({ goalReachable }) =>
      goalReachable === 'unknown'
        ? { passed: null, detail: 'The search stopped before it could tell.', lines: [] }
        : either(
            goalReachable === 'yes',
            'A game was played to the end.',
            'No game reaches the end.',
          ),
  },
  items: {
    heading: (least) => `${countOf(least, 'item')} to take and drop`,
    number: { label: 'Items', default: 1 },
    check: ({ facts }, least) => atLeast(facts.items, least, 'item'),
  },
  map: {
    heading: () => 'Has a map',
    check: ({ facts }) => either(facts.hasMap, 'Its scenes lie on a grid.', 'It has no "$map".'),
  },
  monsters: {
    heading: (least) => `Monsters of ${countOf(least, 'level')}`,
    number: { label: 'Levels', default: 2 },
    check: ({ facts }, least) =>
      atLeast(new Set(facts.monsterLevels).size, least, 'level', ' of monster'),
  },
  potions: {
    heading: () => 'Has healing potions',
    check: ({ facts }) => either(facts.hasPotions, 'It has a potion.', 'It has no potion.'),
  },
  'level-up': {
    heading: () => 'The hero levels up',
    check: ({ facts }) =>
      either(facts.levelsUp, 'A win adds damage.', 'Beating a monster adds no damage.'),
  },
  // Only running the program can tell, so `markStudents` is given this verdict.
  program: {
    heading: () => 'The program plays the story',
    scope: 'program',
    check: () => PROGRAM_NOT_RUN,
  },
} satisfies Record<string, MarkingRule>;

export type RuleId = keyof typeof TABLE;

export const RULES: Readonly<Record<RuleId, MarkingRule>> = TABLE;

/** A rule as a scheme names it. */
export interface RuleUse {
  readonly rule: RuleId;
  readonly number?: number;
}

export const numberOf = ({ rule, number }: RuleUse): number =>
  number ?? RULES[rule].number?.default ?? 0;

export const headingOf = (use: RuleUse): string => RULES[use.rule].heading(numberOf(use));

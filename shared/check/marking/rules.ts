import type { Findings } from '../../explorer/exploration';
import type { Diagnostic } from '../../story/diagnostics';
import { countOf, listOf, quoted, someOf } from '../../util/text/prose';
import type { StoryFacts } from './facts';
import { either, type LineToSee, type RuleVerdict } from './verdict';

/** What a rule judges. A `Report` has the last two fields. */
export interface CheckedStory extends Pick<Findings, 'goalReachable'> {
  readonly facts: StoryFacts;
  readonly diagnostics: readonly Diagnostic[];
}

interface MarkingRule {
  readonly heading: (number: number) => string;
  /** For a rule that counts: how many are needed unless the scheme says. */
  readonly number?: number;
  /** Unless this says otherwise, a rule judges the student's main story. */
  readonly scope?: 'each copy' | 'pair' | 'bonus' | 'program';
  readonly check: (story: CheckedStory, number: number) => RuleVerdict;
}

const MOST_NAMED = 5;

export const namesOf = (names: readonly string[]): string =>
  listOf(someOf(names.map(quoted), MOST_NAMED), 'and');

function atLeast(count: number, least: number, noun: string, more = ''): RuleVerdict {
  const [enough, tooFew] = [countOf(count, noun), `${count} of ${countOf(least, noun)}`];
  return either(count >= least, `${enough}${more}.`, `${tooFew}${more}.`);
}

function noneOf(lines: readonly LineToSee[], yes: string, no: string): RuleVerdict {
  return { ...either(lines.length === 0, yes, no), lines };
}

const unknown = (detail: string): RuleVerdict => ({ passed: null, detail, lines: [] });

export const PROGRAM_NOT_RUN = unknown('The program was not run, so it may or may not work.');

/** A rule that one fact decides. */
function needs(fact: keyof StoryFacts, heading: string, yes: string, no: string): MarkingRule {
  return { heading: () => heading, check: ({ facts }) => either(facts[fact] === true, yes, no) };
}

/** The ids are in released JSON, so they stay as they are whatever number a scheme gives. */
const TABLE = {
  start: needs('hasStart', 'Has START', 'It has a START.', 'No page is named START.'),
  'twelve-vertices': {
    heading: (least) => `At least ${countOf(least, 'page')}`,
    number: 12,
    check: ({ facts }, least) => atLeast(facts.pages, least, 'page'),
  },
  'three-links': {
    heading: (least) => `A page with ${countOf(least, 'link')}`,
    number: 3,
    check: ({ facts: { widest } }, least) => {
      const no = `No page has ${countOf(least, 'link')}. The most is ${widest.links}, at ${quoted(widest.name)}.`;
      const yes = `${quoted(widest.name)} has ${countOf(widest.links, 'link')}.`;
      return either(widest.links >= least, yes, no);
    },
  },
  'two-links': {
    heading: (least) => `${countOf(least, 'page')} with two links`,
    number: 3,
    // The page with three links cannot also count as one of those with two.
    check: ({ facts: { widest, branching } }, least) => {
      const [count, noun] = widest.links >= 3 ? [branching - 1, 'other page'] : [branching, 'page'];
      return atLeast(count, least, noun, ' with two links or more');
    },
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
      const no = `The loader cannot play ${file}${hasBrokenLink ? ', because of a broken link' : ''}.`;
      return noneOf(loaderFaults, 'The loader can play it.', no);
    },
  },
  copies: {
    heading: () => 'Pipe and JSON agree',
    scope: 'pair',
    check: ({ facts }) => facts.copies,
  },
  broom: {
    ...needs('hasBroom', 'Has a broom', 'It has a broom.', 'No page has a broom.'),
    scope: 'bonus',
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
        ? unknown('The search stopped before it could tell.')
        : either(goalReachable === 'yes', 'A game reaches the end.', 'No game reaches the end.'),
  },
  items: {
    heading: (least) => `${countOf(least, 'item')} to take and drop`,
    number: 1,
    check: ({ facts }, least) => atLeast(facts.items, least, 'item'),
  },
  map: needs('hasMap', 'Has a map', 'Its scenes lie on a grid.', 'It has no "$map".'),
  monsters: {
    heading: (least) => `Monsters of ${countOf(least, 'level')}`,
    number: 2,
    check: ({ facts }, least) => atLeast(facts.levels, least, 'level', ' of monster'),
  },
  potions: needs('hasPotions', 'Has healing potions', 'It has a potion.', 'It has no potion.'),
  'level-up': needs('levelsUp', 'The hero levels up', 'A win adds damage.', 'No win adds damage.'),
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

export const numberOf = ({ rule, number }: RuleUse): number => number ?? RULES[rule].number ?? 0;

export const headingOf = (use: RuleUse): string => RULES[use.rule].heading(numberOf(use));

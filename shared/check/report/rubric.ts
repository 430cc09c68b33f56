import { mismatchAt, needsOption, optionsAt } from '../option-mismatches';
import { Supplies } from '../../explorer/analysis/supplies';
import { sweptInVain } from '../idle-sweeping';
import type { LoadedStory } from '../../formats/load-story';
import { choicesOf } from '../../story/labels';
import type { Story, Vertex } from '../../story/story';
import { listOf, quoted, someOf, letterAt } from '../../util/text/prose';
import { COPY_IN, differencesBetween, isBonus } from './copies';

export interface ForkOption {
  readonly letter: string;
  /** `null` for a link that the text does not offer. */
  readonly label: string | null;
  /** `null` for an option that has no link. */
  readonly target: string | null;
}

/** A vertex with several choices. Only a reader can tell whether each label fits its target. */
export interface Fork {
  readonly vertex: string;
  readonly line: number | null;
  readonly matches: boolean;
  readonly options: readonly ForkOption[];
}

function pairUp(vertex: Readonly<Vertex>): Pick<Fork, 'matches' | 'options'> {
  const choices = choicesOf(vertex);
  const written = optionsAt(vertex, choices.length).flat();
  const labels = new Map(written.map(({ letter, label }) => [letter, label]));
  const linked = choices.map(({ link, position, label }): ForkOption => {
    const letter = letterAt(position) ?? String(position + 1);
    const isOffered = labels.delete(letter) || link.label !== null;
    return { letter, label: isOffered ? label : null, target: link.target ?? 'the end' };
  });
  const spare = [...labels].map(([letter, label]) => ({ letter, label, target: null }));
  const isLettered = written.length > 0 || !choices.some((c) => needsOption(c.link, c.position));
  return { matches: isLettered && mismatchAt(vertex) === null, options: [...linked, ...spare] };
}

/** Every vertex with two or more choices, and any other whose options do not match its links. */
function forksOf({ story, draft }: LoadedStory): Fork[] {
  return story.byId.flatMap((vertex) => {
    const choices = vertex.adjacent.filter(({ verb }) => verb === null).length;
    if (choices < 2 && (story.controls !== 'choices' || mismatchAt(vertex) === null)) return [];
    const { name } = vertex;
    return { vertex: name, line: draft.locate([name]).line ?? null, ...pairUp(vertex) };
  });
}

/** The rules of the choice-story assignment, with their headings. */
export const RUBRIC_RULES = {
  start: 'Has START',
  'twelve-vertices': 'Twelve vertices',
  'three-links': 'One with three links',
  'two-links': 'Three with two links',
  options: 'Options match links',
  copies: 'Pipe and JSON agree',
  broom: 'Has a broom',
  dirty: 'Has a dirty place',
} as const;

type RubricRule = keyof typeof RUBRIC_RULES;

export interface RubricCheck {
  readonly rule: RubricRule;
  readonly passed: boolean;
  /** What was found, in sentences. */
  readonly detail: string;
}

export interface Rubric {
  readonly passed: boolean;
  readonly bonus: boolean;
  /** Only the rules that apply: `copies` to a plain story, `broom` and `dirty` to a bonus one. */
  readonly checks: readonly RubricCheck[];
  /** What a marker should know, though it fails no rule. */
  readonly notes: readonly string[];
  readonly forks: readonly Fork[];
}

/** The file that is taken for a story's copy in the other format; `story` is `null` if it does not open. */
export interface Copy {
  readonly file: string;
  readonly story: Story | null;
}

export const UNREADABLE_RUBRIC: Rubric = {
  passed: false,
  bonus: false,
  checks: [],
  notes: [],
  forks: [],
};

const LEAST_VERTICES = 12;
const LEAST_TWO_WAY_FORKS = 3;
const MOST_LISTED = 5;

function check(rule: RubricRule, passed: boolean, yes: string, no = yes): RubricCheck {
  return { rule, passed, detail: passed ? yes : no };
}

function countCheck(rule: RubricRule, what: string, count: number, least: number): RubricCheck {
  return check(rule, count >= least, `${what}: ${count}, of ${least} needed.`);
}

function namesOf(names: readonly string[]): string {
  return listOf(someOf(names.map(quoted), MOST_LISTED), 'and');
}

function shapeChecks({ byId, vertices }: Story): RubricCheck[] {
  const widest = byId.find(({ adjacent }) => adjacent.length >= 3);
  // The vertex with three links cannot also count as one of those with two.
  const others = byId.filter((vertex) => vertex.adjacent.length >= 2 && vertex !== widest).length;
  const pages = widest ? 'Other pages' : 'Pages';
  return [
    check('start', vertices.has('START'), 'It has a START.', 'No page is named START.'),
    countCheck('twelve-vertices', 'Pages', byId.length, LEAST_VERTICES),
    check(
      'three-links',
      widest !== undefined,
      `${quoted(widest?.name ?? '')} has ${widest?.adjacent.length ?? 0} links.`,
      'No page has three links.',
    ),
    countCheck('two-links', `${pages} with two links or more`, others, LEAST_TWO_WAY_FORKS),
  ];
}

function optionsCheck(forks: readonly Fork[]): RubricCheck {
  const wrong = forks.filter(({ matches }) => !matches).map(({ vertex }) => vertex);
  return check(
    'options',
    wrong.length === 0,
    'Every fork has one option for each link.',
    `Lettered options are missing or do not match the links at ${namesOf(wrong)}.`,
  );
}

function copiesCheck(loaded: LoadedStory, copy: Copy | null): RubricCheck {
  const fail = (detail: string): RubricCheck => check('copies', false, detail);
  const other = COPY_IN[loaded.format];
  if (!other) return fail('It is neither pipe text nor JSON.');
  if (!copy) return fail(`Its folder has no ${other} copy of it.`);
  if (!copy.story) return fail(`Its copy, ${copy.file}, does not open.`);
  const differences = differencesBetween(loaded, { file: copy.file, story: copy.story });
  const listed = someOf(differences, MOST_LISTED, (count) => `And ${count} more.`).join(' ');
  return check('copies', differences.length === 0, `It agrees with ${copy.file}.`, listed);
}

function bonusChecks(story: Story): RubricCheck[] {
  const dirty = story.byId.filter((vertex) => vertex.dirty).map(({ name }) => name);
  return [
    check('broom', new Supplies(story).hasBroom, 'It has a broom.', 'No page has a broom.'),
    check('dirty', dirty.length > 0, `Dirty: ${namesOf(dirty)}.`, 'No page is dirty.'),
  ];
}

export function rubricFor(loaded: LoadedStory, copy: Copy | null): Rubric {
  const bonus = isBonus(loaded);
  const forks = forksOf(loaded);
  const checks = [
    ...shapeChecks(loaded.story),
    optionsCheck(forks),
    ...(bonus ? bonusChecks(loaded.story) : [copiesCheck(loaded, copy)]),
  ];
  const idle = sweptInVain(loaded).map(({ name }) => name);
  const notes = idle.length > 0 ? [`Sweeping changes nothing at ${namesOf(idle)}.`] : [];
  return { passed: checks.every(({ passed }) => passed), bonus, checks, notes, forks };
}

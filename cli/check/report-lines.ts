import { DEFAULT_MAX_STATES } from '../../shared/explorer/budget';
import { FIGHT_POLICY } from '../../shared/explorer/replay/fight-policy';
import { linesToSee } from '../../shared/check/marking/feedback';
import type { Fork } from '../../shared/check/marking/forks';
import type { Rubric } from '../../shared/check/marking/rubric';
import type { Report } from '../../shared/check/report/report';
import { endingCounts, summaryOf, turnsToWin } from '../../shared/check/report/summary';
import { formatDiagnostic } from '../../shared/story/diagnostics';
import { clip, countOf, listOf } from '../../shared/util/text/prose';

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`  ${heading}`, ...lines.map((line) => `    ${line}`)];
}

/** A route that shares this many commands with the one before it does not repeat them. */
const FEWEST_SHARED = 30;

interface RouteEntry {
  readonly vertex: string;
  readonly commands: readonly string[] | null;
  readonly seed: number | null;
}

/** Joins commands, with a long run of waiting as `wait (60 times)`. */
function joined(commands: readonly string[]): string {
  const counted = (run: string): string => `wait (${run.split(', ').length} times)`;
  return commands.join(', ').replace(/(?<=^|, )wait(?:, wait(?=,|$)){4,}/g, counted);
}

/** Formats routes in turn, shortening a long start that a route shares with the previous one. */
function routeFormatter(): (entry: RouteEntry) => string {
  let last: RouteEntry | undefined;
  return (entry) => {
    const { commands, seed } = entry;
    if (!commands) return '';
    const earlier = last?.commands ?? [];
    let shared = 0;
    while (shared < commands.length && earlier[shared] === commands[shared]) shared++;
    const lead = shared < FEWEST_SHARED ? [] : [`the first ${shared} commands for ${last?.vertex}`];
    last = entry;
    const rest = commands.slice(lead.length > 0 ? shared : 0);
    return `: ${joined([...lead, ...rest]) || 'at once'}${seed === null ? '' : ` (with --seed ${seed})`}`;
  };
}

/** The line under a route that gives the label of each lettered choice. */
function labelLines(labels: readonly string[] | null, indent: number): string[] {
  return labels ? [' '.repeat(indent) + labels.map((label) => clip(label, 40)).join(' > ')] : [];
}

function endingLines({ endings }: Report): string[] {
  const routeOf = routeFormatter();
  return endings.flatMap((ending) => {
    const { vertex, reachable, labels, winShare, why } = ending;
    const share = winShare === null ? '' : `; reached in ${Math.round(winShare * 100)}% of games`;
    return [
      `${reachable.padEnd(7)} ${vertex}${routeOf(ending)}${share}`,
      ...labelLines(labels, 10),
      ...(reachable === 'no' && why ? [' '.repeat(10) + why] : []),
    ];
  });
}

function trapLines({ traps }: Report): string[] {
  const routeOf = routeFormatter();
  return traps.flatMap((trap) => [
    `${trap.vertex}${trap.intended ? ' (intended)' : ''}${routeOf(trap)}`,
    ...labelLines(trap.labels, 2),
  ]);
}

function searchLines(report: Report): string[] {
  const { endings, goal, trapKinds, whyIncomplete } = report;
  const notes = [
    goal.length > 0 && goal.length < endings.length && `Goal: ${goal.join(', ')}.`,
    turnsToWin(report) || false,
    endings.some(({ winShare }) => winShare !== null) &&
      `Shares are for this way of playing: ${FIGHT_POLICY}.`,
    trapKinds.length > 0 && `Traps looked for: ${trapKinds.join('; ')}.`,
    whyIncomplete !== null && `The search is not complete. ${whyIncomplete}`,
    report.budgetMayHelp &&
      `A larger --budget may finish it. The default is ${DEFAULT_MAX_STATES} states.`,
  ];
  return notes.filter((note) => note !== false).map((note) => `  ${note}`);
}

function forkLines({ vertex, line, matches, options }: Fork): string[] {
  return [
    `${vertex}${line === null ? '' : `, line ${line}`}${matches ? '' : ': does not match'}`,
    ...options.map(
      ({ letter, label, target }) =>
        `  ${letter}) ${label ?? '(no option in the text)'} -> ${target ?? '(no link)'}`,
    ),
  ];
}

function rubricLines({ passed, bonus, checks, notes, forks }: Rubric): string[] {
  const verdict = (isMet: boolean | null): string =>
    isMet ? 'pass' : isMet === null ? 'open' : 'FAIL';
  const results = checks.flatMap(({ passed: isMet, heading, detail, lines }) => [
    `${verdict(isMet)}  ${heading}. ${detail}`,
    ...linesToSee(lines).map((line) => `        ${line}`),
  ]);
  return [
    ...section(`Rubric${bonus ? ' for a bonus story' : ''}: ${verdict(passed)}`, [
      ...results,
      ...notes.map((note) => `note  ${note}`),
    ]),
    ...section('Read whether each option fits its target:', forks.flatMap(forkLines)),
  ];
}

/** A report for people: its diagnostics, a line that sums it up, then its endings and traps. */
export function reportLines(report: Report): string[] {
  const { file, format, encoding, vertices, noun, diagnostics, rubric, sameAs } = report;
  const problems = [...diagnostics, ...report.notes].map(formatDiagnostic);
  if (format === null) return problems;
  const summary = summaryOf(report);
  const { errors, warnings, doubts } = summary;
  return [
    ...problems,
    `${file} (${format}, ${countOf(vertices, noun)}${encoding === null ? '' : `, read as ${encoding}`}): ${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}${doubts && ` so far; ${doubts}`}`,
    ...(sameAs.length > 0 ? [`  It is the same story as ${listOf(sameAs, 'and')}.`] : []),
    ...section(`Endings, ${endingCounts(summary)}:`, endingLines(report)),
    ...section('Ways into the traps:', trapLines(report)),
    ...searchLines(report),
    ...(rubric ? rubricLines(rubric) : []),
  ];
}

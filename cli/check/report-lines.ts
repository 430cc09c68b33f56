import type { EndingReport } from '../../shared/explore/exploration';
import { FIGHT_POLICY } from '../../shared/explore/explore';
import { RUBRIC_RULES, type Fork, type Rubric } from '../../shared/report/rubric';
import type { Report } from '../../shared/report/report';
import { summaryOf } from '../../shared/report/summary';
import { formatDiagnostic } from '../../shared/story/diagnostics';
import { countOf } from '../../shared/text/prose';

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`  ${heading}`, ...lines.map((line) => `    ${line}`)];
}

function route(commands: readonly string[], seed: number | null): string {
  return (commands.join(', ') || 'at once') + (seed === null ? '' : ` (with --seed ${seed})`);
}

function endingLine({ vertex, reachable, commands, seed, winShare }: EndingReport): string {
  const way = commands ? `: ${route(commands, seed)}` : '';
  const share = winShare === null ? '' : `; reached in ${Math.round(winShare * 100)}% of games`;
  return `${reachable.padEnd(7)} ${vertex}${way}${share}`;
}

function searchLines({ endings, goal, trapKinds, complete, states }: Report): string[] {
  const notes = [
    goal.length > 0 && goal.length < endings.length && `Goal: ${goal.join(', ')}.`,
    endings.some(({ winShare }) => winShare !== null) &&
      `Shares are for this way of playing: ${FIGHT_POLICY}.`,
    trapKinds.length > 0 && `Traps looked for: ${trapKinds.join('; ')}.`,
    !complete &&
      states > 0 &&
      `The search was not complete after ${countOf(states, 'state')}. A larger --budget may finish it.`,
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
  const verdict = (isMet: boolean): string => (isMet ? 'pass' : 'FAIL');
  const results = checks.map((c) => `${verdict(c.passed)}  ${RUBRIC_RULES[c.rule]}. ${c.detail}`);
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
  const { file, format, vertices, diagnostics, endings, traps, rubric } = report;
  const problems = diagnostics.map(formatDiagnostic);
  if (format === null) return problems;
  const { errors, warnings, endingsReached } = summaryOf(report);
  const size = `${vertices.toLocaleString('en')} ${vertices === 1 ? 'vertex' : 'vertices'}`;
  const ways = traps.map(
    ({ vertex, commands, seed, intended }) =>
      `${vertex}${intended ? ' (intended)' : ''}: ${route(commands, seed)}`,
  );
  return [
    ...problems,
    `${file} (${format}, ${size}): ${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}`,
    ...section(`Endings, ${endingsReached} of ${endings.length} reached:`, endings.map(endingLine)),
    ...section('Ways into the traps:', ways),
    ...searchLines(report),
    ...(rubric ? rubricLines(rubric) : []),
  ];
}

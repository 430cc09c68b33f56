import { showControls } from '../../util/text/clean';
import { countOf, someOf } from '../../util/text/prose';
import type { MarkedItem, StudentRow } from './marks';
import { NO_STORY, type LineToSee } from './verdict';

const MOST_LINES = 20;

export const placeInWords = ({ file, line }: LineToSee): string =>
  line === null ? file : `${file}, line ${line}`;

/** Words such as `6.5 of 10, with 3 points not checked`. */
export function markInWords({ mark, points, outOf, undecided }: StudentRow): string {
  if (mark !== points) return `${mark} of ${outOf}, set by the teacher (the checks gave ${points})`;
  const open = undecided > 0 ? `, with ${countOf(undecided, 'point')} not checked` : '';
  return `${mark} of ${outOf}${open}`;
}

const indented = (text: string): string[] => text.split('\n').map((line) => `  ${line}`);

export function linesToSee(lines: readonly LineToSee[]): string[] {
  const all = lines.map((each) => `${placeInWords(each)}: ${each.message}`);
  return someOf(all, MOST_LINES, (count) => `And ${count} more.`);
}

function itemLines({ heading, passed, points, outOf, detail, lines }: MarkedItem): string[] {
  const worth = passed === null ? countOf(outOf, 'point') : `${points} of ${outOf}`;
  const title = `${heading}${outOf > 0 ? ` (${worth})` : ''}`;
  if (passed) return [`${title}: ${detail}`];
  return [title, ...[detail, ...linesToSee(lines)].flatMap(indented)];
}

/** A student's feedback as plain text. It never names another student. */
export function feedbackSheet(row: StudentRow): string {
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines.flatMap(indented)] : [];
  const itemsThat = (passed: boolean | null): string[] =>
    row.items
      .filter((item) => item.passed === passed && item.detail !== NO_STORY)
      .flatMap(itemLines);
  // Without a story every rule fails alike, so the sheet gives the cause once.
  const problems = linesToSee(row.problems);
  const noStory = row.story === null ? [NO_STORY, ...problems.flatMap(indented)] : [];
  const lines = [
    `Feedback for ${row.name.replaceAll('\n', ' ')}`,
    `Mark: ${markInWords(row)}`,
    ...section('From your teacher', row.comment.trim() ? row.comment.split(/\r?\n/) : []),
    ...section('To fix', [...noStory, ...itemsThat(false)]),
    ...section('Also look at', row.story === null ? [] : [...problems, ...row.notes]),
    ...section('Not checked', itemsThat(null)),
    ...section('Done', itemsThat(true)),
  ];
  return `${lines.map(showControls).join('\n')}\n`;
}

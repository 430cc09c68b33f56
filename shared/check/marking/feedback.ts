import { showControls } from '../../util/text/clean';
import { countOf, someOf } from '../../util/text/prose';
import type { MarkedItem, StudentRow } from './marks';
import { lineInWords, NO_STORY, type LineToSee } from './verdict';

const MOST_LINES = 20;

/** Words such as `6.5 of 10, with 3 points not checked`. */
export function markInWords({ mark, points, outOf, undecided }: StudentRow): string {
  if (mark !== points) return `${mark} of ${outOf}, set by the teacher (the checks gave ${points})`;
  const open = undecided > 0 ? `, with ${countOf(undecided, 'point')} not checked` : '';
  return `${mark} of ${outOf}${open}`;
}

export const linesToSee = (lines: readonly LineToSee[]): string[] =>
  someOf(lines.map(lineInWords), MOST_LINES, (count) => `And ${count} more.`);

/** One thing to tell a student, with the lines that go under it. */
type Remark = readonly [title: string, ...lines: string[]];

function remarkOn({ heading, passed, points, outOf, detail, lines }: MarkedItem): Remark {
  const worth = passed === null ? countOf(outOf, 'point') : `${points} of ${outOf}`;
  const title = `${heading}${outOf > 0 ? ` (${worth})` : ''}`;
  return passed ? [`${title}: ${detail}`] : [title, detail, ...linesToSee(lines)];
}

/** What the checks have to tell a student, under its headings. The teacher is shown the same. */
export function remarksOn({ items, story, problems, notes }: StudentRow): [string, Remark[]][] {
  const itemsThat = (passed: boolean | null): Remark[] =>
    items.filter((item) => item.passed === passed && item.detail !== NO_STORY).map(remarkOn);
  // Without a story every rule fails alike, so the cause is given once.
  const cause: Remark[] = story === null ? [[NO_STORY, ...linesToSee(problems)]] : [];
  return Object.entries({
    'To fix': [...cause, ...itemsThat(false)],
    'Also look at': [...(story ? linesToSee(problems) : []), ...notes].map((one): Remark => [one]),
    'Not checked': itemsThat(null),
    Done: itemsThat(true),
  }).filter(([, remarks]) => remarks.length > 0);
}

const indented = (text: string): string[] => text.split(/\r?\n/).map((line) => `  ${line}`);

/** A student's feedback as plain text. It never names another student. */
export function feedbackSheet(row: StudentRow): string {
  const lines = [`Feedback for ${row.name.replaceAll('\n', ' ')}`, `Mark: ${markInWords(row)}`];
  if (row.comment.trim()) lines.push('', 'From your teacher', ...indented(row.comment));
  for (const [heading, remarks] of remarksOn(row)) {
    const body = remarks.flatMap(([title, ...rest]) => [title, ...rest.flatMap(indented)]);
    lines.push('', heading, ...body.flatMap(indented));
  }
  return `${lines.map(showControls).join('\n')}\n`;
}

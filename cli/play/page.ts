import wrapAnsi from 'wrap-ansi';
import { commandRows, type Paragraph } from '../../shared/game/outcome';
import { endingLine } from '../../shared/game/ending-line';
import type { View } from '../../shared/game/view';
import type { Reply } from '../../shared/session/session';

const NARROWEST_COLUMN = 10;
const LINES_IN_A_PIECE = 20;

export function wrap(text: string, width: number): string {
  // The library's time grows with the square of a word's length, so a huge word is cut up first.
  const hugeWord = new RegExp(`(?<!\\S)\\S{${width * LINES_IN_A_PIECE},}`, 'gu');
  const piece = new RegExp(`.{${width * LINES_IN_A_PIECE}}(?=.)`, 'gu');
  const cut = text.replaceAll('\t', ' ').replace(hugeWord, (word) => word.replace(piece, '$&\n'));
  return wrapAnsi(cut, width, { hard: true });
}

/** Wraps the text in a column of its own, to the right of the lead. */
export function hang(lead: string, text: string, width: number): string {
  if (width - lead.length < NARROWEST_COLUMN) return wrap(lead + text, width);
  return lead + wrap(text, width - lead.length).replaceAll('\n', `\n${' '.repeat(lead.length)}`);
}

function setParagraph(paragraph: Paragraph, width: number): string {
  if (paragraph.kind !== 'commands') return wrap(paragraph.text, width);
  const rows = commandRows(paragraph);
  const column = Math.min(Math.max(...rows.map(([command]) => command.length)), width / 3);
  return rows.map(([command, use]) => hang(`  ${command.padEnd(column)}  `, use, width)).join('\n');
}

/** A reply as it is set in the terminal. The choices are listed unless they were just now. */
export function setPage({ turns }: Reply, view: View, before: View | null, width: number): string {
  const paragraphs = turns.flatMap((turn) => turn.paragraphs);
  const blocks = paragraphs.map((paragraph) => setParagraph(paragraph, width));
  const isNews =
    paragraphs.some(({ kind }) => kind === 'story') ||
    JSON.stringify(view.choices) !== JSON.stringify(before?.choices);
  if (isNews && view.choices.length > 0) {
    blocks.push(view.choices.map(({ key, label }) => hang(`  ${key}) `, label, width)).join('\n'));
  }
  const ending = endingLine(view);
  return [...blocks, ...(ending === null ? [] : [`*** ${ending} ***`])].join('\n\n');
}

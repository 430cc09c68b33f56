import wrapAnsi from 'wrap-ansi';
import { commandRows } from '../../shared/game/outcome';
import { endingLine } from '../../shared/game/ending-line';
import type { View } from '../../shared/game/view';
import type { Reply } from '../../shared/session/session';
import { listedChoices, type ListedChoice } from '../../shared/transcript/listed-choices';
import { withHeadings, type Block } from '../../shared/transcript/shown-turn';

const NARROWEST_COLUMN = 10;
const ROWS_IN_A_PIECE = 20;
/** Anything but Latin, Greek and Cyrillic letters and their punctuation, which take one column each. */
const NEEDS_MEASURING = /[^ -~¡-¬®-˿Ͱ-҂‐-‧]/;

/** Where the row that begins at `start` ends. */
function endOfRow(line: string, start: number, width: number): number {
  const edge = start + width;
  const space = line.lastIndexOf(' ', edge);
  if (edge >= line.length || space < start) return edge;
  // A word that must be broken anyway starts on this row, unless that would break it once more.
  const word = (line.indexOf(' ', space + 1) + 1 || line.length + 1) - space - 2;
  const overhang = word - (edge - space - 1);
  return word > width && Math.ceil(overhang / width) < Math.ceil(word / width) ? edge : space;
}

/** The library measures every character, which takes far longer than counting them. */
function wrapLine(line: string, width: number): string {
  if (NEEDS_MEASURING.test(line)) return wrapAnsi(line, width, { hard: true });
  const rows: string[] = [];
  for (let start = 0; start < line.length;) {
    const end = line[start] === ' ' ? start + 1 : endOfRow(line, start, width);
    if (line[start] !== ' ') rows.push(line.slice(start, end).trimEnd());
    start = end;
  }
  return rows.join('\n');
}

/** Between words if there are any near, and never inside a character. */
function endOfPiece(text: string, start: number, length: number): number {
  const from = start + length;
  const gap = text.slice(from, from + length).search(/(?<=\S)\s/);
  if (gap >= 0) return from + gap;
  const end = from + length;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end;
}

/** A piece at a time, since the library's time grows with the square of a word's length. */
export function wrap(text: string, width: number): string {
  let [finished, lastRow] = ['', ''];
  for (let start = 0, end; start < text.length; start = end) {
    end = endOfPiece(text, start, width * ROWS_IN_A_PIECE);
    const lines = (lastRow + text.slice(start, end)).replaceAll('\t', ' ').split('\n');
    const wrapped = lines.map((line) => wrapLine(line, width)).join('\n');
    const cut = wrapped.lastIndexOf('\n') + 1;
    finished += wrapped.slice(0, cut);
    lastRow = wrapped.slice(cut);
  }
  return finished + lastRow;
}

/** Wraps the text in a column of its own, to the right of the lead. */
export function hang(lead: string, text: string, width: number): string {
  if (width - lead.length < NARROWEST_COLUMN) return wrap(lead + text, width);
  return lead + wrap(text, width - lead.length).replaceAll('\n', `\n${' '.repeat(lead.length)}`);
}

function setParagraph(paragraph: Block, width: number): string {
  const { kind, text } = paragraph;
  if (kind === 'heading')
    return `${wrap(text, width)}\n${'-'.repeat(Math.min(text.length, width))}`;
  if (kind !== 'commands') return wrap(text, width);
  const rows = commandRows(paragraph);
  const column = Math.min(Math.max(...rows.map(([command]) => command.length)), width / 3);
  return rows.map(([command, use]) => hang(`  ${command.padEnd(column)}  `, use, width)).join('\n');
}

function setChoice({ key, label, why }: ListedChoice, width: number): string {
  return hang(`  ${key}) `, why ? `${label} [locked: ${why}]` : label, width);
}

/** A reply as it is set in the terminal. The choices are listed unless they were just now. */
export function typeset({ turns }: Reply, view: View, before: View | null, width: number): string {
  const paragraphs = turns.flatMap((turn) => turn.paragraphs);
  const blocks = withHeadings(paragraphs)
    .map((block) => setParagraph(block, width))
    .filter(Boolean);
  const choices = listedChoices(view);
  const isNews =
    paragraphs.some(({ kind }) => kind === 'story') ||
    JSON.stringify(choices) !== JSON.stringify(before && listedChoices(before));
  if (isNews && choices.length > 0) {
    blocks.push(choices.map((choice) => setChoice(choice, width)).join('\n'));
  }
  const ending = endingLine(view);
  return [...blocks, ...(ending === null ? [] : [`*** ${ending} ***`])].join('\n\n');
}

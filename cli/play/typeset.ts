import { commandRows } from '../../shared/engine/game/outcome';
import { endingLine } from '../../shared/engine/game/ending-line';
import type { View } from '../../shared/engine/game/view';
import type { Reply } from '../../shared/play/session/session';
import { listedChoices, type ListedChoice } from '../../shared/play/transcript/listed-choices';
import { withHeadings, type Block } from '../../shared/play/transcript/shown-turn';
import { wrap } from './wrap';

const NARROWEST_COLUMN = 10;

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

function setChoice({ key, sign = key, label, why }: ListedChoice, width: number): string {
  return hang(`  ${sign}) `, why ? `${label} [locked: ${why}]` : label, width);
}

/** Lays out a reply. The choices are listed only with new story text, or if they have changed. */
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

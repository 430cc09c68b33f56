import { commandRows, type Paragraph, type Result } from '../game/outcome';
import type { Turn } from '../session/turn';
import { showControls } from '../text/clean';

/** A turn as the player sees it. */
export interface ShownTurn {
  readonly index: number;
  /** The command as it is echoed: for a choice, its label. */
  readonly said: string | null;
  readonly result: Result;
  readonly paragraphs: readonly Paragraph[];
}

export function showTurn({ index, input, result, paragraphs, moves: [move] }: Turn): ShownTurn {
  return { index, said: move && 'label' in move ? move.label : input, result, paragraphs };
}

/** The pieces of text that a turn is set in, in reading order. */
export function textsOf({ said, paragraphs }: ShownTurn): string[] {
  const pieces = paragraphs.flatMap((paragraph) =>
    paragraph.kind === 'commands' ? commandRows(paragraph).flat() : paragraph.text,
  );
  return said === null ? pieces : [said, ...pieces];
}

export function transcriptText(title: string, turns: readonly Turn[]): string {
  const blocks = turns.map(showTurn).flatMap(({ said, paragraphs }) => {
    const texts = paragraphs.map(({ text }) => text);
    return said === null ? texts : [`> ${said}`, ...texts];
  });
  // A save from elsewhere may hold anything, and this file may be printed in a terminal.
  return showControls(`${[title, ...blocks].join('\n\n')}\n`);
}

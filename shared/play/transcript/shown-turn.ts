import { asTitle } from '../../engine/game/narration/names';
import { commandRows, type Paragraph, type Result } from '../../engine/game/outcome';
import { echoOf, type Turn } from '../session/turn';
import { showControls } from '../../util/text/clean';

/** A paragraph, or the name of the place that the next ones describe. */
export type Block = Paragraph | { readonly kind: 'heading'; readonly text: string };

/** A turn as the player sees it. */
export interface ShownTurn {
  readonly index: number;
  /** What the player typed, or the label of the choice that they took. */
  readonly said: string | null;
  readonly result: Result;
  readonly paragraphs: readonly Block[];
}

/** Turns titles into headings, and drops a paragraph that only repeats its heading. */
export function withHeadings(paragraphs: readonly Paragraph[]): Block[] {
  return paragraphs.flatMap(({ kind, text, markup, title }): Block[] => {
    const paragraph = markup ? { kind, text, markup } : { kind, text };
    if (!title) return [paragraph];
    const heading = { kind: 'heading', text: title } as const;
    return !markup && asTitle(text) === title ? [heading] : [heading, paragraph];
  });
}

export function showTurn(turn: Turn): ShownTurn {
  const { index, result, paragraphs } = turn;
  return { index, said: echoOf(turn), result, paragraphs: withHeadings(paragraphs) };
}

/** The separate pieces of text that a turn is shown as, in reading order. */
export function textsOf({ said, paragraphs }: ShownTurn): string[] {
  const pieces = paragraphs.flatMap((paragraph) =>
    paragraph.kind === 'commands' ? commandRows(paragraph).flat() : paragraph.text,
  );
  return said === null ? pieces : [said, ...pieces];
}

export function transcriptText(title: string, turns: readonly Turn[]): string {
  const blocks = turns.map(showTurn).flatMap(({ said, paragraphs }) => {
    const texts = paragraphs.map(({ text }) => text).filter(Boolean);
    return said === null ? texts : [`> ${said}`, ...texts];
  });
  // A save from elsewhere may hold anything, and this file may be printed in a terminal.
  return showControls(`${[title, ...blocks].join('\n\n')}\n`);
}

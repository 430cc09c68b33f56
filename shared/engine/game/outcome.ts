import type { MarkupPart } from '../../util/text/markup';
import type { Move } from './commands';
import type { GameState } from './state';

export type Result = 'done' | 'refused' | 'not-understood';

export const PARAGRAPH_KINDS = ['story', 'note', 'combat', 'commands'] as const;

export interface Paragraph {
  /** `story` is the author's own words. `commands` is lines of `command: meaning`. */
  readonly kind: (typeof PARAGRAPH_KINDS)[number];
  readonly text: string;
  /** The same text as it is drawn, if it is more than plain words. */
  readonly markup?: MarkupPart;
  /** In a room adventure, the heading of the place whose description begins here. It is not in `text`. */
  readonly title?: string;
}

export interface Outcome {
  readonly result: Result;
  readonly paragraphs: readonly Paragraph[];
  readonly move?: Move;
  /** What was done first to allow the move, such as taking a coat to wear it, and the state after that. */
  readonly first?: Outcome & { readonly state: GameState };
  /** In a story with `everyTurn` rules, the state after `move` and before those rules ran. */
  readonly beforeRules?: GameState;
  /** Whether the command did less than was asked or met a surprise, so that what was to follow must not run. */
  readonly isCutShort?: boolean;
  /** Set when the game asks for a noun. It lists the candidate items, and is empty if any noun will do. */
  readonly asksFor?: readonly number[];
}

export function note(text: string): Paragraph {
  return { kind: 'note', text };
}

/** Whether the paragraph tells of a step taken for the player, such as "(first opening the door)". */
export function isAside({ kind, text }: Paragraph): boolean {
  return kind === 'note' && text.startsWith('(first ');
}

export function told(...paragraphs: Paragraph[]): Outcome {
  return { result: 'done', paragraphs };
}

export function refused(reason: string): Outcome {
  return { result: 'refused', paragraphs: [note(reason)] };
}

export function asked(question: string, asksFor: readonly number[] = []): Outcome {
  return { ...refused(question), asksFor };
}

/** Joins paragraphs as plain text. An empty one, such as a picture with no description, leaves no gap. */
export function textOf(paragraphs: readonly Paragraph[]): string {
  return paragraphs
    .map(({ text }) => text)
    .filter(Boolean)
    .join('\n\n');
}

export function commandRows({ text }: Paragraph): [command: string, meaning: string][] {
  return text.split('\n').map((line) => {
    const [command = '', ...meaning] = line.split(': ');
    return [command, meaning.join(': ')];
  });
}

import { ENDING_LINES, endingLine } from '../../engine/game/ending-line';
import { note, refused, told, type Paragraph, type Result } from '../../engine/game/outcome';
import type { Story } from '../../story/story';
import { History } from '../session/history';
import type { Host } from '../session/host';
import { Session } from '../session/session';
import type { Playthrough, Turn } from '../session/turn';

/** All that a walkthrough can see of the reply to one of its commands. */
export interface StepReply {
  readonly result: Result;
  readonly turns: readonly Turn[];
  /** All but the note that tells of an ending. */
  readonly paragraphs: readonly Paragraph[];
  /** Words such as "You have won", if this command ended the game or reached a tagged ending. */
  readonly ending: string | null;
  /** The headings, the paragraphs and the ending. The list of choices is no part of it. */
  readonly text: string;
  /** Whether the game was over before the command, and still is. */
  readonly isTooLate: boolean;
}

/** The ending that a line names, such as "You have won", with or without a full stop. */
export function endingIn(line: string): string | undefined {
  return Object.values(ENDING_LINES).find((each) => line === each || line === `${each}.`);
}

/** Plays a walkthrough's commands in a real `Session`. Its one save is kept in memory. */
export class WalkthroughPlayer {
  readonly session: Session;
  private saved: Playthrough | undefined;
  private readonly host: Host = {
    save: () => {
      this.saved = { seed: this.session.history.seed, turns: [...this.session.turns] };
      return told(note('Saved.'));
    },
    restore: () =>
      this.saved
        ? { past: new History(this.session.story, this.saved), remark: 'Restored.' }
        : refused('This walkthrough has saved no game.'),
  };

  constructor(story: Story, seed: number) {
    this.session = new Session(story, { newSeed: (): number => seed });
  }

  send(command: string): StepReply {
    const { session } = this;
    const wasOver = session.game.state.status !== 'playing';
    const { result, turns } = session.send(command, this.host);
    const isOver = session.game.state.status !== 'playing';
    const lastLine = isOver && !wasOver ? endingLine(session.view()) : null;
    let ending = lastLine;
    const paragraphs: Paragraph[] = [];
    let text = '';
    for (const turn of turns)
      for (const paragraph of turn.paragraphs) {
        // Play goes on at a tagged ending that has links, so only a note says that it was reached.
        const noted = paragraph.kind === 'note' ? endingIn(paragraph.text) : undefined;
        if (noted) ending = lastLine ?? noted;
        else paragraphs.push(paragraph);
        text += paragraph.title ? `${paragraph.title}\n${paragraph.text}\n` : `${paragraph.text}\n`;
      }
    text += lastLine ?? '';
    return { result, turns, paragraphs, ending, text, isTooLate: wasOver && isOver };
  }
}

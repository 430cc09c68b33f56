import type { Mark } from '../../../../shared/write/graph/graph';
import type { Colour } from './shape';

interface MarkStyle {
  readonly word: string;
  readonly meaning: string;
  readonly colour: Colour;
}

export const MARKS: Readonly<Record<Mark, MarkStyle>> = {
  start: { word: 'Start', meaning: 'Play begins here', colour: 'accent' },
  win: { word: 'Win', meaning: 'An ending that wins', colour: 'good' },
  lose: { word: 'Lose', meaning: 'An ending that loses', colour: 'ink' },
  ending: { word: 'Ending', meaning: 'The game can end here', colour: 'ink' },
  missing: { word: 'Missing', meaning: 'Linked to, but not written', colour: 'danger' },
  unreachable: { word: 'Unreachable', meaning: 'No way here from the start', colour: 'ink-soft' },
  trap: { word: 'Trap', meaning: 'A move made here can ruin the game', colour: 'warning' },
};

export function wordsFor(marks: readonly Mark[]): string {
  return marks.map((mark) => MARKS[mark].word).join(', ');
}

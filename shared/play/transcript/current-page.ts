import { vertexNoun } from '../../story/traits';
import type { Session } from '../session/session';
import type { Turn } from '../session/turn';
import { withHeadings, type Block } from './shown-turn';

/** The part of the transcript that a story with `"layout": "pages"` shows. */
export interface CurrentPage {
  /** The index of the page's first turn. */
  readonly start: number;
  /** The whole page, to be drawn in place of a first turn that told only how a script changed it. */
  readonly whole?: readonly Block[];
}

const arrives = ({ moves }: Turn): boolean => moves.some(({ from, to }) => from !== to);

const storyTextsOf = ({ paragraphs }: Turn): string[] =>
  paragraphs.flatMap(({ kind, text }) => (kind === 'story' ? text : []));

/** Finds what has happened since the player entered the page or place where they are. */
export function currentPage({ story, turns, game }: Session): CurrentPage {
  const arrival = turns.findLast(arrives)?.index ?? 0;
  if (vertexNoun(story) === 'place') return { start: arrival };

  // `look`, `undo` and the like tell the page again, and it must not be shown twice.
  const [first, ...later] = turns.slice(arrival);
  const told = new Set(first && storyTextsOf(first));
  const beginsAgain = (turn: Turn): boolean => {
    const texts = storyTextsOf(turn);
    const isOnlyNotes = texts.length === 0 && turn.paragraphs.length > 0;
    if (story.script) return turn.moves.length > 0 ? !isOnlyNotes : texts.length > 0;
    return turn.input === null || texts.some((text) => told.has(text));
  };
  const last = later.findLast(beginsAgain);
  if (!last || !story.script || last.moves.length === 0) return { start: last?.index ?? arrival };
  return { start: last.index, whole: withHeadings(game.look().paragraphs) };
}

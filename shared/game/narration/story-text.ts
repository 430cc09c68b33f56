import type { Story } from '../../story/story';
import type { Paragraph } from '../outcome';
import type { GameState } from '../state';
import { withValues } from './values';

const PARAGRAPH_BREAK = /\n\s*\n/g;
/** A text can hold millions, so the last of these keeps all the rest, blank lines and all. */
const MOST_PARAGRAPHS = 10_000;

function paragraphsIn(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (let start = 0; start < text.length;) {
    PARAGRAPH_BREAK.lastIndex = start;
    const gap = paragraphs.length < MOST_PARAGRAPHS - 1 ? PARAGRAPH_BREAK.exec(text) : null;
    const end = gap?.index ?? text.length;
    if (end > start) paragraphs.push({ kind: 'story', text: text.slice(start, end) });
    start = end + (gap?.[0].length ?? 0);
  }
  return paragraphs;
}

/** An author's text as it is shown at one moment of a game. */
export function storyText(story: Story, state: GameState, text: string): Paragraph[] {
  return paragraphsIn(withValues(story, state, text));
}

import type { Story } from '../../../story/story';
import { readMarkdown } from '../../../util/text/markdown';
import { plainText, type MarkupPart } from '../../../util/text/markup';
import type { Paragraph } from '../outcome';
import type { GameState } from '../state';
import { withValues } from './values';

const PARAGRAPH_BREAK = /\n\s*\n/g;
/** A text can have millions of paragraphs. Past this many, the rest is kept as one last paragraph. */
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

function paragraphOf(markup: MarkupPart): Paragraph {
  const text = plainText(markup);
  const isPlain =
    markup.type === 'paragraph' && markup.children.every((child) => typeof child === 'string');
  return isPlain ? { kind: 'story', text } : { kind: 'story', text, markup };
}

export function paragraphsOf(blocks: readonly MarkupPart[]): Paragraph[] {
  if (blocks.length <= MOST_PARAGRAPHS) return blocks.map(paragraphOf);
  return paragraphsIn(blocks.map(plainText).join('\n\n'));
}

/** An author's text as it is shown at one moment of a game. */
export function storyText(story: Story, state: GameState, text: string): Paragraph[] {
  const shown = withValues(story, state, text);
  const blocks = story.isMarkdown ? readMarkdown(shown) : null;
  return blocks && blocks.length <= MOST_PARAGRAPHS ? blocks.map(paragraphOf) : paragraphsIn(shown);
}

import type { Played } from '../../harlowe/play';
import type { Question } from '../../harlowe/program';
import { letterAt } from '../../story/labels';
import { vertexOf, type Story } from '../../story/story';
import type { Markup } from '../../text/markup';
import { quoted } from '../../text/prose';
import type { Lines } from '../../twine/lines';
import { linesOf, linesOfSource } from '../../twine/page';
import { blocksOf } from '../../twine/paragraphs';
import { note, type Paragraph } from '../outcome';
import { linesOfPage } from '../script';
import type { GameState } from '../state';
import { paragraphsOf } from './story-text';

function paragraphsIn({ all }: Lines, hasLiveLinks: boolean): Paragraph[] {
  return paragraphsOf(
    blocksOf(all, (position) =>
      hasLiveLinks ? (letterAt(position) ?? String(position + 1)) : null,
    ),
  );
}

function describeQuestion({ text, usual }: Question): Paragraph[] {
  const words = paragraphsIn(linesOfSource(text, 'harlowe'), false);
  return [...words, note(`Type your answer${usual === '' ? '' : `, such as ${quoted(usual)}`}.`)];
}

/** A page of a Twine story, with its links in their sentences. `null` in any other story. */
export function describePassage(story: Story, { at, script }: GameState): Paragraph[] | null {
  if (script) {
    const page = paragraphsIn(linesOfPage(story, script), !script.question);
    return script.question ? [...page, ...describeQuestion(script.question)] : page;
  }
  const { source } = vertexOf(story, at);
  return story.twine && source !== undefined
    ? paragraphsIn(linesOfSource(source, story.twine.dialect), true)
    : null;
}

const hasLink = (markup: Markup = ''): boolean =>
  typeof markup !== 'string' && (markup.type === 'link' || markup.children.some(hasLink));

/** While play stays on one page, only what is new is told again, and what can be clicked. */
export function narrateRun(
  story: Story,
  before: GameState | null,
  after: GameState,
  { passed, limit }: Omit<Played, 'state'>,
): Paragraph[] {
  const stopped =
    limit === null
      ? []
      : [
          note(
            `Wayfork stops the story here, because ${limit}.${before ? ' You stay where you are.' : ''}`,
          ),
        ];
  const earlier = passed.flatMap((page) => paragraphsIn(linesOf([page], 'harlowe'), false));
  const page = describePassage(story, after) ?? [];
  if (!before?.script) return [...earlier, ...page, ...stopped];
  if (limit !== null) return stopped;
  const keyOf = ({ text, markup }: Paragraph): string => text || JSON.stringify(markup);
  const read = new Set(paragraphsIn(linesOfPage(story, before.script), false).map(keyOf));
  const isNew = (paragraph: Paragraph): boolean => !read.has(keyOf(paragraph));
  const isSamePage = before.script.turns === after.script?.turns;
  const told = [
    ...earlier.filter(isNew),
    ...(isSamePage ? page.filter((each) => isNew(each) || hasLink(each.markup)) : page),
  ];
  return told.length > 0 ? told : page;
}

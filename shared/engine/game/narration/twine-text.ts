import { harlowe } from '../../../languages/harlowe/harlowe';
import type { Played } from '../../../languages/harlowe/runtime/play';
import type { PageHook, HarloweQuestion, HarloweState } from '../../../languages/harlowe/program';
import { choicesOf, letterAt } from '../../../story/labels';
import { vertexOf, type Story } from '../../../story/story';
import { cleanName } from '../../../util/text/clean';
import type { MarkupPart } from '../../../util/text/markup';
import { quoted } from '../../../util/text/prose';
import type { Lines } from '../../../languages/twine/lines';
import { linesOf, linesOfSource } from '../../../languages/twine/page';
import { blocksOf } from '../../../languages/twine/paragraphs';
import { note, type Paragraph } from '../outcome';
import { briefLinesOf, briefLinesOfPage, linesOfPage } from '../script';
import type { GameState } from '../state';
import { newsIn } from '../../../languages/harlowe/page/page-news';
import { paragraphsOf } from './story-text';

function blocksIn({ all }: Lines, hasLiveLinks: boolean): MarkupPart[] {
  return blocksOf(all, (position) =>
    hasLiveLinks ? (letterAt(position) ?? String(position + 1)) : null,
  );
}

const paragraphsIn = (lines: Lines, hasLiveLinks: boolean): Paragraph[] =>
  paragraphsOf(blocksIn(lines, hasLiveLinks));

function describeQuestion({ text, usual }: HarloweQuestion): Paragraph[] {
  const words = paragraphsIn(linesOfSource(text, 'harlowe'), false);
  return [...words, note(`Type your answer${usual === '' ? '' : `, such as ${quoted(usual)}`}.`)];
}

/** A page of a Twine story, with its links in their sentences. `null` in any other story. */
export function describePassage(story: Story, { at, script }: GameState): Paragraph[] | null {
  if (script) {
    const page = paragraphsIn(linesOfPage(story, script), !script.question);
    return script.question ? [...page, ...describeQuestion(script.question)] : page;
  }
  const vertex = vertexOf(story, at);
  if (!story.twine || vertex.source === undefined) return null;
  const choices = choicesOf(vertex);
  const isTakenAsTyped = (target: string, isBare: boolean): boolean =>
    isBare && choices.some(({ label }) => label === cleanName(target));
  const lines = linesOfSource(vertex.source, story.twine.dialect, isTakenAsTyped);
  // A link to nowhere is no choice, and is left as words.
  const positions = new Map(choices.map(({ index, position }) => [index, position]));
  for (const { runs } of lines.all)
    for (const run of runs) run.link = positions.get(run.link) ?? -1;
  return paragraphsIn(lines, true);
}

/** What is told of a page to someone who has read it was `before`. */
function newsOn(
  story: Story,
  before: HarloweState,
  page: PageHook,
  hasLiveLinks: boolean,
): MarkupPart[] {
  const program = story.twine?.program;
  const start = program && !before.question ? harlowe().settledPage(program, before) : before.page;
  let [lines, read] = [briefLinesOf(page), briefLinesOf(start)];
  // A hook that is shown again brings back settled text, which must then be told.
  if (!lines.skipped.every((size) => read.skipped.includes(size)))
    [lines, read] = [
      linesOf([harlowe().displayOf(page).shown], 'harlowe'),
      linesOfPage(story, before),
    ];
  return newsIn(blocksIn(lines, hasLiveLinks), blocksIn(read, hasLiveLinks));
}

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
  const [from, to] = [before?.script, after.script];
  if (from && limit !== null) return stopped;
  const earlier = passed.flatMap((page) =>
    from ? newsOn(story, from, page, false) : blocksIn(linesOf([page], 'harlowe'), false),
  );
  if (!from || !to || from.turns !== to.turns)
    return [...paragraphsOf(earlier), ...(describePassage(story, after) ?? []), ...stopped];
  const told = [
    ...paragraphsOf([...earlier, ...newsOn(story, from, to.page, !to.question)]),
    ...(to.question ? describeQuestion(to.question) : []),
  ];
  return told.length > 0 ? told : paragraphsIn(briefLinesOfPage(story, to), true);
}

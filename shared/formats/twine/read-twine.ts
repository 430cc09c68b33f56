import { failure, type Failure } from '../../story/diagnostics';
import type { TweeCopy } from '../../story/draft';
import { OTHER_PAGE, TWINE_1_PAGE } from '../foreign-files';
import { splitArchiveName, type ArchiveEntry, type Format } from '../format';
import type { ReadResult, Sources } from '../reader';
import { PassageReader } from '../twee/read-passages';
import { copyAsTwee } from './copy-as-twee';
import { passagesToPlay, storiesInPage, type PublishedStory } from './stories-in-page';

const WEB_PAGE = /^<(?:!doctype html|html\s+(?:xmlns|lang))/i;
const TWINES_OWN = /<tw-storydata[\s>]|<tw-story>|\b(?:SugarCube|Harlowe|Chapbook|Snowman)\b/;
const TWINE_1 = /<div[^<>]{1,200}\btiddler=/;

/** Each story's mark, which follows `#` in its path: its title if that is unique, or else its number. */
function marksOf(stories: readonly PublishedStory[]): string[] {
  const titles = stories.map(({ title }) => title.replace(/[/\\]/g, '-'));
  const counts = new Map<string, number>();
  for (const title of titles) counts.set(title, (counts.get(title) ?? 0) + 1);
  return titles.map((title, at) =>
    counts.get(title) === 1 && !/^\d*$/.test(title) ? title : String(at + 1),
  );
}

function storiesIn(html: string): ArchiveEntry[] {
  const stories = storiesInPage(html);
  const marks = marksOf(stories);
  return marks.map((mark, at) => ({ mark, title: stories[at]?.title || `Story ${mark}` }));
}

function withoutStory(file: string, text: string): Failure {
  if (text.includes('<meta name="generator" content="Wayfork">'))
    return failure('exported-page', { file });
  return failure('not-plain-text', { file }, ...(TWINE_1.test(text) ? TWINE_1_PAGE : OTHER_PAGE));
}

/** Reads a page that Twine has published, or one story from a Twine archive of several. */
function readTwine({ main: { file, text, asWritten } }: Sources): ReadResult | Failure {
  const stories = storiesInPage(text);
  if (stories.length === 0) return withoutStory(file, text);
  const [archive, wanted] = splitArchiveName(file);
  const marks = marksOf(stories);
  const named = stories[marks.indexOf(wanted ?? '')] ?? stories[Number(wanted) - 1];
  const story = named ?? (stories.length === 1 ? stories[0] : undefined);
  if (!story) return failure('several-stories', { file }, archive, marks, wanted ?? null);
  const reader = new PassageReader(file, true);
  for (const passage of passagesToPlay(story)) {
    const excess = reader.add(passage);
    if (excess) return excess;
  }
  const index = stories.indexOf(story);
  const asTwee = (): TweeCopy => {
    // A browser, and so Twine, reads every line end in a page as `\n`.
    const html = asWritten?.().replace(/\r\n?/g, '\n') ?? text;
    const written = storiesInPage(html)[index];
    if (!written) throw new Error('the page has invisible characters inside its tags');
    return copyAsTwee(written);
  };
  const reading = reader.finish(asTwee, story.element);
  return reading ?? failure('no-story', { file }, 'Its Twine story has no passages.');
}

export const TWINE_FORMAT: Format = {
  extensions: ['html', 'htm'],
  evidence: (opening) =>
    WEB_PAGE.test(opening) ||
    (opening.startsWith('<') && [TWINES_OWN, TWINE_1].some((sign) => sign.test(opening)))
      ? Infinity
      : 0,
  read: readTwine,
  storiesIn,
  isUnmistakable: true,
};

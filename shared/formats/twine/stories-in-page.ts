import { Parser } from 'htmlparser2';
import { cleanName, cleanText } from '../../util/text/clean';
import type { TweePassage } from '../twee/passages';
import { lineFinder } from '../reader';

/** A passage exactly as the page stores it, before any cleaning. */
export type StoredPassage = Omit<TweePassage, 'exactName' | 'unread'>;

/** One `<tw-storydata>` element, as the passages that a Twee file would have for it. */
export interface PublishedStory {
  readonly title: string;
  /** StoryTitle and StoryData, which are made from the element's attributes. */
  readonly heading: readonly StoredPassage[];
  readonly passages: readonly StoredPassage[];
  /** The stylesheet and the script, which have no names of their own. */
  readonly assets: readonly StoredPassage[];
  /** The element's HTML. */
  readonly element: string;
}

interface HtmlElement {
  readonly kind: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly from: number;
  readonly line: number;
  readonly bodyLine: number;
  body: string;
}

const PARTS = ['tw-passagedata', 'tw-tag', 'style', 'script'];

const wordsIn = (tags = ''): string[] => tags.match(/[^ \t\n\f\r]+/g) ?? [];

function passageOf({ line, bodyLine }: HtmlElement, name: string, body: string): StoredPassage {
  return { name, tags: [], metadata: '', line, bodyLine, body };
}

/** Unknown attributes are kept as the passage's metadata, so that a Twee copy loses nothing. */
function storedPassage(element: HtmlElement): StoredPassage {
  const { name = '', tags, ...others } = element.attributes;
  const metadata = JSON.stringify({ ...others, pid: undefined }).replace(/^\{\}$/, '');
  return { ...passageOf(element, name, element.body), tags: wordsIn(tags), metadata };
}

function storyOf(
  story: HtmlElement,
  parts: readonly HtmlElement[],
  element: string,
): PublishedStory {
  const all = (kind: string): HtmlElement[] => parts.filter((part) => part.kind === kind);
  const assets = (kind: string, name: string, tag: string): StoredPassage[] =>
    all(kind)
      .filter(({ body }) => /\S/.test(body))
      .map((part) => ({ ...passageOf(part, name, part.body), tags: [tag] }));
  const { name = '', startnode = '', tags, zoom, options, ...others } = story.attributes;
  const passages = all('tw-passagedata');
  const colours = all('tw-tag').map(({ attributes: { name, color } }) => [name, color]);
  const data = {
    ...others,
    hidden: undefined,
    options: options || undefined,
    start: passages.find(({ attributes }) => attributes.pid === startnode)?.attributes.name,
    tags: tags ? wordsIn(tags) : undefined,
    'tag-colors': colours.length > 0 ? (Object.fromEntries(colours) as unknown) : undefined,
    zoom: Number(zoom) || undefined,
  };
  return {
    title: cleanName(cleanText(name)),
    heading: [
      passageOf(story, 'StoryTitle', name),
      passageOf(story, 'StoryData', JSON.stringify(data, null, 2)),
    ],
    passages: passages.map(storedPassage),
    assets: [
      ...assets('style', 'StoryStylesheet', 'stylesheet'),
      ...assets('script', 'StoryScript', 'script'),
    ],
    element,
  };
}

/** The passages, cleaned again because an entity can bring back a character that decoding removed. */
export function passagesToPlay({ heading, assets, passages }: PublishedStory): TweePassage[] {
  const cleaned = (passage: StoredPassage): TweePassage => {
    const exactName = cleanText(passage.name).replaceAll('\n', ' ');
    const [tags, body] = [passage.tags.map(cleanText), cleanText(passage.body)];
    return { ...passage, name: cleanName(exactName), exactName, tags, body, unread: '' };
  };
  // As in Twine, the element's attributes win over any passage named StoryTitle or StoryData.
  const own = passages.map(cleaned).filter(({ name }) => !heading.some((it) => it.name === name));
  return [...[...heading, ...assets].map(cleaned), ...own];
}

/** Finds the `<tw-storydata>` elements in a page. Nothing else in the page is read or run. */
export function storiesInPage(html: string): PublishedStory[] {
  const stories: PublishedStory[] = [];
  const lineAt = lineFinder(html);
  let story: HtmlElement | undefined;
  let open: HtmlElement | undefined;
  const parts: HtmlElement[] = [];
  const endStory = (end: number): void => {
    if (story) stories.push(storyOf(story, parts.splice(0), html.slice(story.from, end)));
    story = undefined;
  };
  const parser: Parser = new Parser({
    onopentag(kind, attributes): void {
      const isPart = story && (!open || open.kind === 'tw-tag') && PARTS.includes(kind);
      if (!isPart && kind !== 'tw-storydata') return;
      const { startIndex: from, endIndex } = parser;
      const [line, bodyLine] = [1 + lineAt(from), 1 + lineAt(endIndex)];
      const element = { kind, attributes, from, line, bodyLine, body: '' };
      if (isPart) parts.push((open = element));
      else {
        endStory(from);
        story = element;
      }
    },
    ontext(text): void {
      if (open) open.body += text;
    },
    onclosetag(kind): void {
      if (kind === 'tw-storydata') endStory(parser.endIndex + 1);
      if (kind === open?.kind) open = undefined;
    },
  });
  parser.end(html);
  return stories;
}

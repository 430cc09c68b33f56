import { Parser } from 'htmlparser2';
import { cleanName, cleanText } from '../../text/clean';
import type { TweePassage } from '../twee/passages';
import { lineFinder } from '../reader';

/** One `<tw-storydata>`, in the passages that Twee would write for it. */
export interface PublishedStory {
  readonly title: string;
  readonly passages: readonly TweePassage[];
}

type Attributes = Readonly<Record<string, string | undefined>>;

const ASSETS: Readonly<Record<string, readonly [name: string, tag: string] | undefined>> = {
  style: ['StoryStylesheet', 'stylesheet'],
  script: ['StoryScript', 'script'],
};

function passageOf(
  written: string,
  line: number,
  body: string,
  more?: Partial<TweePassage>,
): TweePassage {
  const exactName = cleanText(written).replaceAll('\n', ' ');
  return {
    name: cleanName(exactName),
    exactName,
    tags: [],
    metadata: '',
    unread: '',
    line,
    bodyLine: line,
    body: cleanText(body),
    ...more,
  };
}

class StoryData {
  private readonly passages: TweePassage[] = [];
  private start: string | undefined;

  constructor(
    private readonly attributes: Attributes,
    private readonly line: number,
  ) {}

  get story(): PublishedStory {
    const { attributes, line, start } = this;
    const { name = '', ifid, format, 'format-version': version } = attributes;
    const data = JSON.stringify({ ifid, format, 'format-version': version, start }, null, 2);
    const heading = [passageOf('StoryTitle', line, name), passageOf('StoryData', line, data)];
    // The page's own word for these counts, as it does in Twine.
    const rest = this.passages.filter(
      (passage) => !heading.some((each) => each.name === passage.name),
    );
    return { title: cleanName(cleanText(name)), passages: [...heading, ...rest] };
  }

  add(
    element: string,
    { name = '', tags = '', pid, position, size }: Attributes,
    line: number,
    bodyLine: number,
    body: string,
  ): void {
    const asset = ASSETS[element];
    if (asset) {
      if (/\S/.test(body))
        this.passages.push(passageOf(asset[0], line, body, { tags: [asset[1]] }));
      return;
    }
    if (pid !== undefined && pid === this.attributes.startnode) this.start = name;
    const metadata = position ? JSON.stringify({ position, size }) : '';
    this.passages.push(
      passageOf(name, line, body, {
        tags: cleanText(tags).match(/\S+/g) ?? [],
        metadata,
        bodyLine,
      }),
    );
  }
}

/** Nothing else in the page is looked at, and nothing in it is run. */
export function storiesInPage(html: string): PublishedStory[] {
  const stories: StoryData[] = [];
  const lineAt = lineFinder(html);
  let data: StoryData | undefined;
  let open:
    | { element: string; attributes: Attributes; line: number; bodyLine: number; body: string }
    | undefined;
  const parser: Parser = new Parser({
    onopentag(element, attributes): void {
      if (element === 'tw-storydata')
        stories.push((data = new StoryData(attributes, 1 + lineAt(parser.startIndex))));
      else if (
        data &&
        !open &&
        (element === 'tw-passagedata' || element === 'style' || element === 'script')
      ) {
        open = {
          element,
          attributes,
          line: 1 + lineAt(parser.startIndex),
          bodyLine: 1 + lineAt(parser.endIndex),
          body: '',
        };
      }
    },
    ontext(text): void {
      if (open) open.body += text;
    },
    onclosetag(element): void {
      if (element === 'tw-storydata') data = undefined;
      if (element !== open?.element) return;
      data?.add(element, open.attributes, open.line, open.bodyLine, open.body);
      open = undefined;
    },
  });
  parser.end(html);
  return stories.map(({ story }) => story);
}

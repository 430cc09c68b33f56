import { escapeName } from './header';
import { findMacro } from './macros';
import { escapeBody } from './read-page';
import { roleOf } from './special-passages';
import { vertexOf } from '../../story/story';
import { quoted } from '../../text/prose';
import { ifidOf } from './ifid';
import { labelsOf, withoutOptions } from '../lettered-options';
import { tweeBody } from './twee-body';
import { PLAIN_LINKS, targetsOf, visibleText } from '../writer';
import type { Original, Wording, Writer, Written } from '../writer';

function passage(name: string, body: string): string {
  return `:: ${escapeName(name)}\n${body}`.trimEnd();
}

function writeHeading({ story, draft }: Original): string[] {
  const data = { ifid: draft.ifid ?? ifidOf(story), start: vertexOf(story, story.start).name };
  return Object.entries({
    StoryTitle: story.title,
    StorySubtitle: story.description,
    StoryAuthor: story.author,
    StoryData: JSON.stringify(data, null, 2),
  }).flatMap(([name, text]) => (text === null ? [] : passage(name, escapeBody(text))));
}

function write(original: Original): Written {
  const { story } = original;
  const refused: string[] = [];
  if ([story.author, story.description].some((text) => findMacro(text ?? '') >= 0)) {
    refused.push('The author or description has text that Twine would take for a macro.');
  }

  const blocks = writeHeading(original);
  const reworded = new Map<string, Wording>();
  for (const vertex of story.byId) {
    const { name } = vertex;
    const labels = labelsOf(vertex);
    // Options that are only listed under the text are better said by the links alone.
    const text = withoutOptions(visibleText(vertex.text), labels);
    const links = targetsOf(story, vertex).map((to, at) => ({ to, label: labels[at] ?? to }));
    const page =
      roleOf({ name, tags: [] }) === 'page'
        ? tweeBody(text, links)
        : { obstacle: "the name of one of Twine's special passages" };
    if ('body' in page) blocks.push(passage(name, page.body));
    else refused.push(`${quoted(name)} has ${page.obstacle}, which Twee cannot hold.`);
    reworded.set(name, { text, labels });
  }
  return { text: `${blocks.join('\n\n')}\n`, refused, reworded };
}

export const TWEE_WRITER: Writer = {
  name: 'Twee',
  title: 'Twee 3',
  extensions: ['twee', 'tw'],
  holds: { ...PLAIN_LINKS, story: { ifid: true } },
  write,
};

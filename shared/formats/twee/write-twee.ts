import { vertexOf, type Story } from '../../story/story';
import { hashOf } from '../../text/hash';
import { quoted } from '../../text/prose';
import {
  labelsOf,
  MOST_LETTERS,
  PLAIN_LINKS,
  targetsOf,
  visibleText,
  withoutOptions,
  type Original,
  type Wording,
  type Writer,
  type Written,
} from '../writer';
import { escapeBody, escapeName, roleOf } from './passages';
import { findMacro } from './macros';
import { readPage, type TweeLink } from './read-page';

/**
 * The version 4 UUID by which Twine knows a story. It is made from the story's opening alone, so
 * that it survives later edits, while two stories with one title still differ.
 */
function ifidOf(story: Story): string {
  const opening = [story.title, story.author, vertexOf(story, story.start).text].join('\n');
  const hex = ['a', 'b', 'c', 'd']
    .map((salt) => hashOf(`${salt}${opening}${salt}`).toString(16).padStart(8, '0'))
    .join('');
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-8$4-$5').toUpperCase();
}

const ENDS_IN_MARKER = /[a-z]\)\.?\s*$/i;
const LONGEST_MARKER = 6;

function readsAs(body: string, text: string, links: readonly TweeLink[]): boolean {
  const page = readPage(body);
  const isSame = JSON.stringify([page.text, page.links]) === JSON.stringify([text, links]);
  return isSame && page.badLinkLine === null && findMacro(body) < 0;
}

/** Writes as entities the signs that Twine would take for styles, tags or comments. */
function withoutMarkup(text: string): string {
  return text.replace(
    /[&*#]|<(?![<%])(?<!<<)|'(?=')|\/(?=[/%*])|^[ \t]*-(?=--)|\[(?=[<>]?img\[)/gm,
    (signs) => `${signs.slice(0, -1)}&#${signs.charCodeAt(signs.length - 1)};`,
  );
}

/** Twee has no escapes in links, but what one form cannot say another often can. */
function spell({ to, label }: TweeLink): string | undefined {
  const forms = [
    `[[${to}]]`,
    `[[${label}->${to}]]`,
    `[[${to}<-${label}]]`,
    `[[${withoutMarkup(label)}->${to}]]`,
  ];
  // Twine ends a link at the first `]]`, even in a run of three.
  return forms.find((form) => !form.endsWith(']]]') && readsAs(form, '', [{ to, label }]));
}

function findOption(text: string, label: string, from: number): number {
  for (let at = text.indexOf(label, from); at >= 0; at = text.indexOf(label, at + label.length)) {
    if (ENDS_IN_MARKER.test(text.slice(Math.max(0, at - LONGEST_MARKER), at))) return at;
  }
  return -1;
}

/** Makes links of the lettered options where they stand, so that Twine shows each only once. */
function linkInPlace(text: string, links: readonly TweeLink[], spelt: string[]): string | null {
  if (links.length > MOST_LETTERS) return null;
  let [body, from] = ['', 0];
  for (const [index, { label }] of links.entries()) {
    const at = findOption(text, label, from);
    if (at < 0) return null;
    body += text.slice(from, at) + (spelt[index] ?? '');
    from = at + label.length;
  }
  return body + text.slice(from);
}

/** A passage's body, or what keeps the page from having one. */
function tweeBody(
  text: string,
  links: readonly TweeLink[],
): { body: string } | { obstacle: string } {
  const spelt: string[] = [];
  for (const link of links) {
    const form = spell(link);
    if (!form) return { obstacle: `a link to ${quoted(link.to)} labelled ${quoted(link.label)}` };
    spelt.push(form);
  }
  const listed = (words: string): string => `${words}\n\n${spelt.join('\n')}`.trim();
  const body = [linkInPlace(text, links, spelt), listed(text), listed(withoutMarkup(text))].find(
    (each) => each !== null && readsAs(each, text, links),
  );
  if (typeof body === 'string') return { body: escapeBody(body) };
  const markup = text.includes('[[') ? 'a link' : 'a macro';
  return { obstacle: `text that Twine would take for ${markup}` };
}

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
  copy: ({ twine }) => twine?.asTwee(),
  write,
};

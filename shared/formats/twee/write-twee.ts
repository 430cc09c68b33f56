import { vertexOf, type Story } from '../../story/story';
import { hashOf } from '../../util/text/hash';
import { quoted } from '../../util/text/prose';
import { fixedTextOf, parseMarkup } from '../../languages/twine/parse-markup';
import type { Node } from '../../languages/twine/syntax';
import {
  labelsOf,
  MOST_LETTERS,
  PLAIN_LINKS,
  targetsOf,
  visibleText,
  withoutOptions,
  type Original,
  type PageWording,
  type Writer,
  type WrittenStory,
} from '../writer';
import { escapeBody, escapeName, roleOf, STORY_WAYFORK } from './passages';
import { withoutLinks } from './story-wayfork';
import { findMacro } from '../../languages/twine/macros';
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

/** The signs that Harlowe could take for markup, or Wayfork for another format's macro. */
const MARKUP = new RegExp(
  [
    /[*_`[\]{}]|&(?=[#\w])|<(?=\S)|\|(?=\S)|(?<=\S)\|/,
    // Doubled characters are styles. The other patterns are a variable, a macro and a joined line.
    /'(?=')|\/(?=\/)|~(?=~)|\^(?=\^)|\$(?!\d{0,40}(?:[\s.,;:!?)]|$))|\((?=[^\s():]{1,80}:)|\\$/u,
    // These mean something only at the start of a line.
    /(?<=^[ \t]{0,99})(?:[#=|\\]|0(?=\.)|-(?=-)|:(?=:))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

/** Harlowe finds no passage by a name in which a backtick is written as a number. */
const entityFor = (sign: string): string => (sign === '`' ? '&grave;' : `&#${sign.charCodeAt(0)};`);

/** Escapes text so that Harlowe shows it as typed, including its indentation and runs of spaces. */
function literal(text: string): string {
  const escaped = text.replace(MARKUP, entityFor);
  return escaped.replace(/(?<=\n) +| {3,}/g, (spaces) => '&nbsp;'.repeat(spaces.length));
}

/** Escapes a link's label or its target, since Harlowe parses both as markup. */
export const inLink = (half: string): string => literal(half).replace(/[|<]|(?<=-)>/g, entityFor);

/** Spells a name as the target of a labelled link, with entities only if Harlowe would misread it. */
export function asHarloweTarget(name: string): string {
  const readCode = (): Node => '';
  return fixedTextOf(parseMarkup(name, { dialect: 'harlowe', readCode })) === name
    ? name
    : inLink(name);
}

function spell({ to, label }: TweeLink): string {
  return label === to && inLink(to) === to ? `[[${to}]]` : `[[${inLink(label)}->${inLink(to)}]]`;
}

function findOption(text: string, label: string, from: number): number {
  for (let at = text.indexOf(label, from); at >= 0; at = text.indexOf(label, at + label.length)) {
    if (ENDS_IN_MARKER.test(text.slice(Math.max(0, at - LONGEST_MARKER), at))) return at;
  }
  return -1;
}

/** Makes links of the lettered options where they stand, so that Twine shows each only once. */
function linkInPlace(text: string, links: readonly TweeLink[]): string | null {
  if (links.length > MOST_LETTERS) return null;
  let [body, from] = ['', 0];
  for (const link of links) {
    const at = findOption(text, link.label, from);
    if (at < 0) return null;
    body += literal(text.slice(from, at)) + spell(link);
    from = at + link.label.length;
  }
  body += literal(text.slice(from));
  // Play leaves out a line that has only a letter and a link, which would change the text.
  return readPage(body, 'harlowe').text === text ? body : null;
}

function tweeBody(text: string, links: readonly TweeLink[]): string {
  return linkInPlace(text, links) ?? `${literal(text)}\n\n${links.map(spell).join('\n')}`.trim();
}

function passage(name: string, body: string, tag?: string | null): string {
  return `:: ${escapeName(name)}${tag ? ` [${tag}]` : ''}\n${body}`.trimEnd();
}

function writeHeading({ story, draft }: Original): string[] {
  const data = {
    ifid: draft.ifid ?? ifidOf(story),
    format: 'Harlowe',
    'format-version': '3.3.9',
    start: vertexOf(story, story.start).name,
  };
  const { cover, look } = draft.settings;
  const own = cover || look ? withoutLinks(JSON.stringify({ cover, look }, null, 2)) : null;
  return Object.entries({
    StoryTitle: story.title,
    StorySubtitle: story.description,
    StoryAuthor: story.author,
    StoryData: JSON.stringify(data, null, 2),
    [STORY_WAYFORK]: own,
  }).flatMap(([name, text]) => (text === null ? [] : passage(name, escapeBody(text))));
}

function write(original: Original): WrittenStory {
  const { story } = original;
  const refused: string[] = [];
  if ([story.author, story.description].some((text) => findMacro(text ?? '') >= 0)) {
    refused.push('The author or description has text that Twine would take for a macro.');
  }

  const blocks = writeHeading(original);
  const reworded = new Map<string, PageWording>();
  for (const vertex of story.byId) {
    const { name } = vertex;
    const labels = labelsOf(vertex);
    // Options that are only listed under the text are better said by the links alone.
    const text = withoutOptions(visibleText(vertex.text), labels);
    const links = targetsOf(story, vertex).map((to, at) => ({ to, label: labels[at] ?? to }));
    if (roleOf({ name, tags: [] }) === 'page')
      blocks.push(passage(name, tweeBody(text, links), vertex.ending));
    else refused.push(`${quoted(name)} has the name of one of Twine's special passages.`);
    reworded.set(name, { text, labels });
  }
  const odd = story.byId.find(({ name }) => inLink(name) !== name);
  const notes = odd && [
    `Harlowe would take a name such as ${quoted(odd.name)} for markup, so links spell it ${quoted(inLink(odd.name))}. They work in play, but Twine's map draws them as broken.`,
  ];
  return { text: `${blocks.join('\n\n')}\n`, refused, reworded, notes };
}

export const TWEE_WRITER: Writer = {
  name: 'Twee',
  title: 'Twee 3',
  extensions: ['twee', 'tw'],
  holds: {
    story: { ifid: true },
    settings: { ...PLAIN_LINKS.settings, cover: true, look: true },
    vertex: { ...PLAIN_LINKS.vertex, ending: true },
  },
  copy: ({ twine }) => twine?.asTwee(),
  write,
};

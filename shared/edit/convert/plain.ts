import iconv from 'iconv-lite';
import { optionsAt } from '../../check/option-mismatches';
import { loaderFaults } from '../../check/report/course-loader';
import { EDITING } from '../../formats/editing';
import type { FormatId } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { MOST_LETTERS, PLAIN_LINKS, type SupportedFields } from '../../formats/writer';
import { labelChoices, proseAt } from '../../story/labels';
import { vertexOf, type Story, type Vertex } from '../../story/story';
import { letterAt, listOf, quoted } from '../../util/text/prose';
import { linkedEndings, lostInReading, type Conversion } from './convert';
import { unsupportedFields } from './unsupported-fields';

// A plain story is one in the choice-story assignment's own form, which a student's loader takes.
// What only dresses a story is left out and named. What would change its play is refused.

interface PlainPage {
  readonly name: string;
  readonly adjacent: readonly string[];
  readonly text: string;
  readonly items?: readonly string[];
  readonly dirty?: true;
}

interface PlainFormat {
  readonly name: string;
  /** The fields of the assignment's bonus part that it holds. */
  readonly bonus: SupportedFields;
  readonly refusal?: (page: PlainPage) => string | false;
  readonly write: (pages: readonly PlainPage[]) => string;
}

const PLAIN_FORMATS: Partial<Record<FormatId, PlainFormat>> = {
  pipe: {
    name: 'plain pipe text',
    bonus: {},
    refusal: ({ name, text }) =>
      /[|,]/.test(name)
        ? 'a bar or a comma in its name'
        : text.includes('|') && 'a bar in its text',
    write: (pages) =>
      pages
        .map(({ name, adjacent, text }) => {
          const words = text.split('\n').map((line) => line.trim());
          const links = adjacent.map((to) => ` ${to}`).join(',');
          return `${name}|${links}| ${words.filter(Boolean).join(' ')}\n`;
        })
        .join('\n'),
  },
  json: {
    name: 'plain JSON',
    bonus: { items: true, dirty: true },
    write: (pages) => {
      const entries = Object.fromEntries(pages.map(({ name, ...fields }) => [name, fields]));
      // On Windows, Python opens a file in the local code page. Escapes read the same in every one.
      const escape = (unit: string): string =>
        `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
      return `${JSON.stringify(entries, null, 2).replace(/[^\n -~]/g, escape)}\n`;
    },
  },
};

const SETTINGS_LEFT_OUT = {
  title: 'the title',
  author: 'the author',
  description: 'the introduction',
  cover: 'the cover',
  look: 'the look',
  markdown: 'Markdown styles and pictures',
};
const FIELDS_LEFT_OUT = { short: 'the titles of pages', ending: 'which endings win or lose' };

function allowing(fields: object): SupportedFields {
  return Object.fromEntries(Object.keys(fields).map((field) => [field, true]));
}

/** A student's program prints only the text, so links that have labels become lettered options in it. */
function wordingOf(vertex: Readonly<Vertex>): string {
  const choices = vertex.ending === null ? labelChoices(vertex, true) : [];
  if (choices.every(({ link }) => link.label === null)) return proseAt(vertex);
  const offered = new Set(optionsAt(vertex, choices.length)[0].map(({ letter }) => letter));
  const options = choices.flatMap(({ position, label }) => {
    const letter = letterAt(position) ?? '';
    return offered.has(letter) ? [] : `${letter}) ${label}`;
  });
  return [proseAt(vertex), ...options].filter(Boolean).join('\n');
}

function pageOf(story: Story, vertex: Readonly<Vertex>): PlainPage {
  const nameOf = (id: number): string | undefined =>
    id === story.start ? 'START' : story.byId[id]?.name;
  const links = vertex.ending === null ? vertex.adjacent : [];
  const items = vertex.items.map((item) => story.items[item]?.name ?? '');
  return {
    name: nameOf(vertex.id) ?? '',
    adjacent: links.map(({ to, target }) => nameOf(to) ?? target ?? ''),
    text: wordingOf(vertex),
    ...(items.length > 0 && { items }),
    ...(vertex.dirty && { dirty: true }),
  };
}

function notesOn({ story, draft }: LoadedStory): string[] {
  const namedIn = (words: Record<string, string>, parts: readonly object[]): string[] =>
    Object.entries(words).flatMap(([field, said]) =>
      parts.some((part) => Reflect.get(part, field)) ? said : [],
    );
  const losesLabel = (vertex: Readonly<Vertex>): boolean =>
    vertex.adjacent.some(({ label }) => label !== null) &&
    labelChoices(vertex, true).some(({ label }) => !wordingOf(vertex).includes(label));
  const leftOut = [
    ...namedIn(SETTINGS_LEFT_OUT, [draft.settings]),
    ...namedIn(FIELDS_LEFT_OUT, story.byId),
    ...(story.byId.some(losesLabel) ? ['labels that the text words differently'] : []),
    ...(story.byId.some(({ ending, adjacent }) => ending && adjacent.length > 0)
      ? ['the links of endings']
      : []),
    ...(draft.ifid === undefined ? [] : ['the IFID']),
    ...(draft.unplayed ?? []),
  ];
  const { name } = vertexOf(story, story.start);
  return [
    ...(leftOut.length > 0 ? [`Left out: ${listOf(leftOut, 'and')}.`] : []),
    ...(name === 'START' ? [] : [`${quoted(name)} is named START, where the loader begins.`]),
  ];
}

/** The story's pages as the format would hold them, and every reason why it cannot. */
function plan(loaded: LoadedStory, { name, bonus, refusal }: PlainFormat): [PlainPage[], string[]] {
  const { story, draft } = loaded;
  const { whyNotConverted } = EDITING[loaded.format];
  if (whyNotConverted) return [[], [whyNotConverted]];
  const holds = {
    story: {},
    settings: { ...PLAIN_LINKS.settings, ...allowing(SETTINGS_LEFT_OUT) },
    vertex: { ...PLAIN_LINKS.vertex, ...allowing(FIELDS_LEFT_OUT), ...bonus },
  };
  const unfit = [
    ...lostInReading(loaded, false),
    ...unsupportedFields(draft, { name, holds }),
    ...(draft.twine ? linkedEndings(loaded).refused : []),
  ];
  const pages = unfit.length > 0 ? [] : story.byId.map((vertex) => pageOf(story, vertex));
  const names = new Set(pages.map((page) => page.name));
  for (const page of pages) {
    const lost = page.adjacent.find((to) => !names.has(to));
    let what = page.adjacent.length > MOST_LETTERS ? 'more choices than letters' : refusal?.(page);
    if (lost !== undefined) what = `a link to the missing page ${quoted(lost)}`;
    if (what) unfit.push(`${quoted(page.name)} has ${what}, which ${name} cannot hold.`);
  }
  if (names.size < pages.length)
    unfit.push('The loader begins at START, but the story begins elsewhere. Rename START.');
  return [pages, unfit];
}

/** Writes the story so that the assignment's loader takes it, or gives every reason why it cannot be. */
export function convertToPlain(loaded: LoadedStory, target?: FormatId): Conversion {
  const format = target && PLAIN_FORMATS[target];
  if (!format) return { refused: ['Only a .txt or a .json file can be plain.'] };
  const [pages, refused] = plan(loaded, format);
  return refused.length > 0 ? { refused } : { text: format.write(pages), notes: notesOn(loaded) };
}

/** Warns if the loader would not take a newly written text, though it would take the story as plain. */
export function plainAdvice(loaded: LoadedStory, target: FormatId, text: string): string[] {
  const format = PLAIN_FORMATS[target];
  // The usual cause is at the top of the file, and spares reading it all.
  const isTaken = (): boolean =>
    !/^\{\s*"\$/.test(text) && loaderFaults(iconv.encode(text, 'utf8'), target).length === 0;
  if (!format || isTaken() || plan(loaded, format)[1].length > 0) return [];
  return [
    `The choice-story assignment's loader would not take this file. For one that it takes, use convert --plain, or in the app export it as ${format.name}.`,
  ];
}

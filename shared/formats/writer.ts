import type { StoryDraft, TweeCopy } from '../story/draft';
import { labelChoices } from '../story/labels';
import { plainLink, Vertex, type Story } from '../story/story';
import { cleanText } from '../util/text/clean';
import { letterAt } from '../util/text/prose';

/** A page as the player reads it. */
export interface PageWording {
  readonly text: string;
  readonly labels: readonly string[];
}

export interface WrittenStory {
  /** The new file's text. It must not be used if `refused` has any entries. */
  readonly text: string;
  readonly refused: readonly string[];
  /** What the author should know about the result. */
  readonly notes?: readonly string[];
  /** The pages that the writer reworded, by name. Everything else must load back unchanged. */
  readonly reworded?: ReadonlyMap<string, PageWording>;
  readonly heading?: Pick<Story, 'author' | 'description'>;
}

export interface Original {
  readonly story: Story;
  readonly draft: StoryDraft;
}

/** The fields that a format holds, each with `true` (any value), a test, or its own inner fields. */
export interface SupportedFields {
  readonly [field: string]: true | ((value: unknown) => boolean) | SupportedFields | undefined;
}

export interface Writer {
  /** The format's name inside a sentence, such as "pipe text". */
  readonly name: string;
  /** The format's name in a menu, such as "Pipe text". */
  readonly title: string;
  /** A new file gets the first extension. */
  readonly extensions: readonly [string, ...string[]];
  /** The fields that `write` handles. A draft with any other is refused before `write` is called. */
  readonly holds: {
    story: SupportedFields;
    settings: SupportedFields | true;
    vertex: SupportedFields | true;
  };
  /** Copies a story as it was written, if it needs no translating into this format. */
  readonly copy?: (draft: StoryDraft) => TweeCopy | undefined;
  readonly write: (original: Original) => WrittenStory;
}

const isOff = (value: unknown): boolean => value === false;

/** What a format with only pages and plain links holds. Other fields pass if they have their default. */
export const PLAIN_LINKS: Record<keyof Writer['holds'], SupportedFields> = {
  story: {},
  settings: {
    title: true,
    author: true,
    description: true,
    markdown: isOff,
    start: true,
    controls: (controls) => controls === 'choices',
    synonyms: (synonyms) => JSON.stringify(synonyms) === '{}',
    droppable: (isDroppable) => isDroppable === true,
  },
  vertex: {
    text: true,
    adjacent: { to: (to) => to !== null, label: true, once: isOff },
    dirty: isOff,
    dark: isOff,
  },
};

/** The names that the links lead to. A broken link keeps the name that it was given. */
export function targetsOf(story: Story, { adjacent }: Readonly<Vertex>): string[] {
  return adjacent.map(({ to, target }) => story.byId[to]?.name ?? target ?? '');
}

/** A text without the spaces and extra blank lines that play never shows. */
export function visibleText(text: string): string {
  const lines = text.split('\n').map((line) => line.trimEnd());
  return lines.filter((line, at) => line !== '' || lines[at - 1] !== '').join('\n');
}

/** Pipe text and rooms join lines that touch, so only a blank line can keep two apart. */
export function asParagraphs(text: string): string {
  const lines = cleanText(text)
    .split('\n')
    .map((line) => line.trim());
  return lines.filter(Boolean).join('\n\n');
}

export const MOST_LETTERS = 26;

export function labelsOf(vertex: Readonly<Vertex>): string[] {
  return labelChoices(vertex, true).map(({ label }) => label);
}

/** The labels that links to these names get from a text, when they have none of their own. */
export function labelsFrom(text: string, targets: readonly string[]): string[] {
  const vertex = new Vertex(0, '', text);
  vertex.adjacent = targets.map((target) => plainLink(0, target));
  return labelsOf(vertex);
}

export function areSame(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((one, at) => one === others[at]);
}

/** Appends the labels to a text as `a) …`, `b) …`. An `opener` of "(" gives `(a) …` instead. */
export function withOptions(
  text: string,
  labels: readonly string[],
  gap = '\n\n',
  opener = '',
): string {
  const options = labels.map((label, at) => `${opener}${letterAt(at) ?? ''}) ${label}`);
  return [text, ...options].filter(Boolean).join(gap);
}

/** Undoes `withOptions`, and leaves any other text alone. */
export function withoutOptions(text: string, labels: readonly string[]): string {
  const options = withOptions('', labels);
  if (text === options) return '';
  return text.endsWith(`\n\n${options}`) ? text.slice(0, -options.length - 2) : text;
}

import { readMarkdown } from '../util/text/markdown';
import type { Markup } from '../util/text/markup';
import { weaklyRemembered } from '../util/weakly-remembered';
import { forEachText } from './each-text';
import type { Story } from './story';

/** A picture that is ready to be drawn. Its size is known, so the text need not move for it. */
export interface Picture {
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** Pictures by the names that the story gives them. A name that is not listed shows its description. */
export type Pictures = readonly (readonly [name: string, picture: Picture])[];

/** Why a picture cannot be shown, as a clause for people. */
export interface PictureFault {
  readonly fault: string;
}

export const OUTSIDE: PictureFault = { fault: "it is outside the story's folder" };

const ONLINE: PictureFault = { fault: 'it is a web address, and Wayfork fetches nothing' };

export const isOnline = (name: string): boolean =>
  /^((?!data:)[a-z][a-z\d+.-]+:|\/\/|www\.)/i.test(name);

/** Splits a picture's name into folders and a file name, all inside the story's folder. */
export function stepsTo(name: string): string[] | PictureFault {
  if (isOnline(name) || /^data:/i.test(name)) return ONLINE;
  if (/^([a-z]:|[\\/])/i.test(name)) {
    return { fault: "its name is a full path. Name it from the story's folder instead" };
  }
  const steps: string[] = [];
  for (const step of name.split(/[\\/]/)) {
    if (step === '..' && steps.pop() === undefined) return OUTSIDE;
    if (!['', '.', '..'].includes(step)) steps.push(step);
  }
  return steps.length > 0 ? steps : { fault: 'it names no file' };
}

function namesIn(markup: Markup): string[] {
  if (typeof markup === 'string') return [];
  return markup.name === undefined ? markup.children.flatMap(namesIn) : [markup.name];
}

/** The names of the pictures in a Markdown text. */
export function picturesIn(text: string): string[] {
  return text.includes('![') ? (readMarkdown(text)?.flatMap(namesIn) ?? []) : [];
}

/** There is a limit because each picture is looked for on disk when the story opens. */
export const MOST_PICTURES = 5000;

/** The names of the pictures in all of a story's texts, each once. */
export const picturesOf = weaklyRemembered((story: Story): readonly string[] => {
  if (!story.isMarkdown) return [...story.pictures.keys()].slice(0, MOST_PICTURES);
  const names = new Set<string>();
  const shown = story.byId.map(({ text, details, adjacent, actions, monsters, effects }) => {
    return [text, adjacent, details, actions, monsters, effects];
  });
  forEachText([shown, story.items, story.actions, story.everyTurn], [], (text) => {
    if (names.size === MOST_PICTURES) return;
    for (const name of picturesIn(text)) if (names.size < MOST_PICTURES) names.add(name);
  });
  return [...names];
});

/** A font is found, watched and carried as a picture is. Its name tells which of the two a file must be. */
export const isFontName = (name: string): boolean => /\.(woff2?|ttf|otf)$/i.test(name);

/** The names of the story's font and cover, and then those from `picturesOf`. */
export function filesUsedBy(story: Story): readonly string[] {
  const names = [story.look?.fontFile, story.cover, ...picturesOf(story)];
  return [...new Set(names.filter((name) => typeof name === 'string'))];
}

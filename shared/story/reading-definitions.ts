import { LIMITS } from '../util/limits';
import { cleanName } from '../util/text/clean';
import { capitalise, countOf, listOf, quoted, someOf } from '../util/text/prose';
import type { VertexNoun } from './traits';

/** Tags a problem with a field that is a misspelling of a real one. A symbol stays out of JSON output. */
export const IS_TYPO = Symbol.for('typo');

export function guess(near: string | null, otherwise: string): string {
  return near === null ? otherwise : `Did you mean ${quoted(near)}?`;
}

const asSentence = (text: string): string =>
  capitalise(cleanName(text)).replace(/(?<![.?!])$/, '.');

/** Reasons why a file does not open. */
export const UNREADABLE = {
  'unreadable-file': (reason: string) => `This file cannot be read: ${reason}.`,
  'empty-file': () => 'This file is empty. Write a story in it, save it and open it again.',
  'not-plain-text': (kind: string, remedy: string) =>
    `This is ${kind}, not a plain text story. ${remedy}`,
  'file-too-large': () =>
    `This file is too large: the limit is ${LIMITS.fileBytes / 2 ** 20} MB, with any others of its story. Split it into several stories.`,
  'too-many-vertices': () =>
    `This story is too large: the limit is ${LIMITS.vertices.toLocaleString('en')} pages. Split it into parts.`,
  'too-many-parts': (limit: number, parts: string) =>
    `This story is too large: the limit is ${limit.toLocaleString('en')} ${parts}. Split it up.`,
  'too-deep': () =>
    `The JSON here nests deeper than the limit of ${LIMITS.nesting} levels. Look for brackets that are never closed.`,
  'broken-json': (fault: string) => `This is not valid JSON: ${fault}.`,
  'exported-page': () =>
    'This is a web page that Wayfork exported. Play it in a browser, or open the story file that it was made from.',
  'several-stories': (archive: string, marks: readonly string[], wanted: string | null) =>
    `This Twine archive ${wanted === null ? 'holds' : `has no story ${quoted(wanted)}. It holds`} ${listOf(
      someOf(marks.map(quoted), 12),
      'and',
    )}. Name one, as in ${quoted(`${archive}#2`)}, by its title or its number.`,
  'links-elsewhere': (field: string, example: string) =>
    `This JSON keeps its links under ${quoted(field)}, and Wayfork reads them from "adjacent". Write each page's like this: ${example}`,
  'ink-syntax': (fault: string) => `This does not compile. ${asSentence(fault)}`,
  'bad-compiled-ink': (fault: string) =>
    `This compiled ink cannot be played: ${fault}. Open its .ink source, or export it again from Inky.`,
  'no-hand-in': (files: string) =>
    files === '' ? 'This folder is empty.' : `This folder holds no story, only ${files}.`,
  'no-story': (hint: string) => `No story was found in this file. ${hint}`,
};

/** Lines and fields that a reader could not take as they are. */
export const SYNTAX_ERRORS = {
  'one-bar': (line: number, lines: number) =>
    `Line ${line} has only one bar, so it is left out${lines > 1 ? ` with the ${countOf(lines - 1, 'line')} after it` : ''}. Write it as NAME| NEXT, NEXT| text, or NAME|| text for an ending.`,
  'unnamed-vertex': (noun: VertexNoun) =>
    `This ${noun} has no name, so it is left out. Give it a name.`,
  'missing-field': (name: string) =>
    `This entry has no usable ${quoted(name)}, so it is ignored. Add one.`,
  'wrong-type': (name: string, wanted: string) =>
    `${name} is ignored, because it must be ${wanted}.`,
  'missing-dashes': (room: string) =>
    `The room ${quoted(room)} has no line of dashes. Put ----- between its description and its passages.`,
  'bad-passage': (text: string, form: string = 'VERB: Room, or VERB: Room/KEY') =>
    `${quoted(text)} is not a passage, so it is left out. Write it as ${form}.`,
  'bad-object': (text: string) =>
    `The object ${quoted(text)} is incomplete, so it is left out. An object has a name, a description, and a room or PLAYER, which in an objects file are three lines.`,
  'bad-synonym': (text: string) =>
    `${quoted(text)} is not a synonym, so it is left out. A synonym turns one word into another, as in N=NORTH.`,
  'bad-story-data': () =>
    'StoryData cannot be read, so it is ignored. Write it as JSON: { "start": "Name" }.',
  'bad-story-wayfork': (why: string) => `StoryWayfork is ignored. ${why}`,
  'bad-include': (name: string, isOutside: boolean) =>
    `${quoted(name)} is left out, because ${isOutside ? "it is outside the story's folder. Move it in" : "the story's folder has no such file, or it is another story or a link out of the folder. Check its name"}.`,
  'harlowe-error': (source: string, why: string) =>
    `Harlowe shows an error for ${quoted(cleanName(source))}: ${why}.`,
  'bad-condition': (text: string, fault: string) =>
    `The condition ${quoted(text)} cannot be read, so it never holds. ${fault}`,
  'bad-effect': (text: string, fault: string) =>
    `The effect ${quoted(text)} cannot be used, so it does nothing. ${fault}`,
};

/** What the author should know, although nothing is wrong. */
export const NOTES = {
  todo: (text: string) => `TODO: ${text}`,
  'left-out': (kinds: readonly string[]) =>
    `Twine shows more of this story than Wayfork and its web pages do. Left out: ${kinds.join('; ')}.`,
};

export const SYNTAX_WARNINGS = {
  'unreadable-bytes': (encoding: string) =>
    `This file is read as ${encoding.toUpperCase()}, but some bytes on this line are not, so they show as the wrong signs. Retype them, here and on any later line, and save the file as UTF-8.`,
  // `advise` is a function because it is costly, and is needed only for a problem that is listed.
  'unknown-field': (name: string, advise: () => string | { readonly near: string }) => {
    const problem = `${quoted(name)} is not a field that Wayfork knows, so it is ignored.`;
    const advice = advise();
    if (typeof advice === 'string') return `${problem} ${advice}`;
    return { message: `${problem} ${guess(advice.near, '')}`, [IS_TYPO]: true };
  },
  'duplicate-field': (name: string) =>
    `${quoted(name)} is given twice, and only the last counts. Remove one.`,
  'not-a-list': (name: string) =>
    `${name} should be a list, and is read as a list of one. Put it in [ ].`,
  'no-short-descriptions': () =>
    'It is not clear whether the line under each name is a short description, so it is shown as part of the text. If it is one, write just - there in a room that needs none. If this is a quiz, end its questions with ? and give them a * answer.',
  'stray-line': (text: string) =>
    `${quoted(text)} belongs to no room, so it is left out. Remove it.`,
  'stray-text': (text: string) =>
    `The text from ${quoted(text)} to the first passage is left out. Put a header such as ":: Start" above it, or remove it.`,
  'bad-header': (text: string) =>
    `${quoted(text)} in this header is ignored. Write it as :: Name [tags] {"position":"1,1"}, with a backslash before any bracket in the name.`,
  'bad-link': () =>
    'A [[ here makes no link, so it is shown as text. Write [[Label->Name]], on one line.',
  'inexact-link': (written: string, meant: string) =>
    `In Twine this link is broken: it asks for ${quoted(written)}, and spaces count. Wayfork takes it to mean the page ${quoted(meant)}. Write the name exactly as its header does.`,
  'unknown-variable': (name: string, near: string | null, isInk = false) =>
    isInk
      ? `${quoted(name)} is not shown, because no VAR or LIST has that name. ${guess(near, 'Declare it, or take it out of the tag.')}`
      : `${quoted(name)} has no value to show, because no macro that Wayfork runs uses it. ${guess(near, 'Name a variable that a Harlowe passage sets, with its $.')}`,
  'passed-ending': (name: string, tag: string) =>
    `Play never stops at ${quoted(name)}, so its tag ${quoted(tag)} marks no ending. Move the tag to the passage where the reader is left.`,
  'circular-include': (name: string) =>
    `Including ${quoted(name)} here goes round in a circle. It is read only once, so remove this line.`,
  'ink-warning': (text: string) => `ink's compiler warns: ${asSentence(text)}`,
  'unused-passage': (name: string) =>
    `${quoted(name)} is a script, a stylesheet or another passage that only Twine uses, so it is left out. Move any story text in it to a page.`,
  'uses-macros': (first: string, inHarlowe?: { readonly near: string | null }) =>
    inHarlowe
      ? `Wayfork does not run ${first}, so play goes on without it, and nothing that it could change is proved. ${guess(inHarlowe.near, 'Play the story in Twine to see what it does.')}`
      : `This story uses macros, starting with ${quoted(first)}. Wayfork runs only Harlowe's: it shows these as text and offers every link. Play it in Twine, or use plain links only.`,
  'more-problems': (count: number, code: string) =>
    `The list leaves out ${countOf(count, `more ${code} problem`)}. Fix those above to see the rest.`,
};

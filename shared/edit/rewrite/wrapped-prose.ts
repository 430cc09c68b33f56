import { diffArrays } from 'diff';
import { RefusedEdit } from '../content';
import type { SettingsDraft } from '../../story/draft';
import { cleanName, cleanText } from '../../util/text/clean';
import type { LineEditor } from './line-editor';
import { isDecoration, readHeading, type SourceLine } from '../../formats/reader';
import { asParagraphs } from '../../formats/writer';

// Changes the prose of pipe text and rooms, in which an author may have wrapped the lines by hand.

/** Past this many changed words and spaces, a text is written afresh, which is much quicker. */
const MOST_DIFFERENCES = 400;
const NARROWEST_WRAP = 60;

/** The column at which the author wraps these texts by hand, or `Infinity` if none is wrapped. */
export function wrapWidth(texts: readonly (readonly SourceLine[])[]): number {
  const wrapped = texts.flatMap((lines) =>
    lines.filter((_, at) => lines[at + 1]?.followsBlank === false),
  );
  const widest = wrapped.reduce((most, { text }) => Math.max(most, text.length), NARROWEST_WRAP);
  return wrapped.length > 0 ? widest : Infinity;
}

/** A word, or the space after one, as the reader takes it. */
function asRead(piece: string): string {
  return piece.includes('\n') ? (/\n.*\n/s.test(piece) ? '\n\n' : ' ') : cleanText(piece);
}

/**
 * Changes hard-wrapped lines so that they read as `text`. The words that stay keep their line breaks,
 * and new ones are wrapped at `width`. `column` is where the first line starts.
 */
export function reworded(typed: string, text: string, width = Infinity, column = 0): string {
  const [old = [], wanted = []] = [typed.trim(), text].map((each) => each.match(/\s+|\S+/g) ?? []);
  const runs = diffArrays(old.map(asRead), wanted, { maxEditLength: MOST_DIFFERENCES });
  const pieces: string[] = [];
  let [from, to] = [0, 0];
  for (const { count, added, removed } of runs ?? [
    { count: wanted.length, added: true, removed: false },
  ]) {
    const kept = added ? [] : old.slice(from, (from += count));
    if (removed) {
      // Deleting the last word of a line must not join that line to the next.
      const gap = kept.findLast((piece) => piece.includes('\n') && asRead(piece) === ' ');
      if (gap && pieces.at(-1) === ' ') [pieces[pieces.length - 1], column] = [gap, 0];
      continue;
    }
    for (let piece of added ? wanted.slice(to, to + count) : kept) {
      const next = wanted[++to] ?? '';
      if (added && piece === ' ' && column + next.length >= width) piece = '\n';
      column = piece.includes('\n') ? 0 : column + piece.length;
      pieces.push(piece);
    }
  }
  return typed.replace(/\S(.*\S)?|$/s, () => pieces.join(''));
}

/** Like `reworded`, for the text on some lines. If there are none yet, it goes below line `above`. */
export function rewordLines(
  editor: LineEditor,
  lines: readonly Pick<SourceLine, 'number'>[],
  above: number,
  text: string,
  width?: number,
): void {
  const [first, last] = [lines[0]?.number, lines.at(-1)?.number];
  if (first && last)
    editor.replace(first, last, text ? reworded(editor.read(first, last), text, width) : null);
  else if (text !== '') editor.insertBelow(above, reworded('', text, width));
}

/** Writes the title and the introduction, which are the lines above the first page. Gives them as held. */
export function rewriteHeading(
  editor: LineEditor,
  heading: readonly SourceLine[],
  settings: SettingsDraft,
): SettingsDraft {
  const [first, ...rest] = heading.filter(({ text }) => !isDecoration(text));
  const title = cleanName(settings.title ?? '');
  const description = asParagraphs(settings.description ?? '');
  if (title === '')
    throw new RefusedEdit('In this kind of file the title comes first, so give the story one.');
  if (first) {
    // A title may have a sign such as "# " in front of it.
    const old = readHeading(heading);
    rewordLines(editor, [first], 0, first.text.slice(0, -(old.title ?? '').length) + title);
    if (description !== old.description)
      rewordLines(editor, rest, heading.at(-1)?.number ?? 0, description, wrapWidth([rest]));
  } else editor.insertBelow(0, `${title}\n${description && `${description}\n`}`);
  return { ...settings, title, description };
}

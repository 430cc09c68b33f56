import type { InkObject } from 'inkjs/engine/Object';
import { Tag } from 'inkjs/engine/Tag';
import { StringValue } from 'inkjs/engine/Value';
import type { MarkupPart } from '../../util/text/markup';
import { Lines } from '../twine/lines';
import { plainTextOf } from '../twine/page';
import { blocksOf } from '../twine/paragraphs';
import { parseMarkup } from '../twine/parse-markup';
import type { Shown } from '../twine/syntax';
import { Command, commandOf } from './code';
import type { PageLine } from './state';
import { pictureIn } from './tags';

/** The lines in a piece of inkjs's output stream. Of the tags, only pictures are kept. */
export function linesIn(stream: readonly InkObject[]): PageLine[] {
  const lines: PageLine[] = [];
  let [text, tag] = ['', null as string | null];
  const addTag = (words: string | null): void => {
    const picture = words && pictureIn(words);
    if (picture) lines.push({ picture });
  };
  for (const each of stream) {
    const command = commandOf(each);
    if (each instanceof Tag) addTag(each.text);
    else if (command === Command.BeginTag || command === Command.EndTag) {
      addTag(tag);
      tag = command === Command.BeginTag ? '' : null;
    } else if (!(each instanceof StringValue)) continue;
    else if (tag !== null) tag += each.toString();
    else if (!each.isNewline) text += each.toString();
    else {
      lines.push(text);
      text = '';
    }
  }
  addTag(tag);
  return text === '' ? lines : [...lines, text];
}

function shownAs(line: PageLine): Shown[] {
  if (typeof line === 'string') return parseMarkup(line, { dialect: 'html' });
  if ('picture' in line) return [{ type: 'picture', address: line.picture, description: '' }];
  return [{ type: 'style', style: 'emphasis', isOn: true }, line.error];
}

/** Each line is a paragraph of its own, as on the web page that Inky exports. */
export const showPage = (page: readonly PageLine[]): MarkupPart[] =>
  page.flatMap((line) => blocksOf(new Lines(shownAs(line)).all));

/** A line without its HTML. */
export const plainLine = (line: string): string => plainTextOf(new Lines(shownAs(line)));

import type { FormatId } from '../../formats/formats';
import { isDashes } from '../../formats/rooms/split-rooms';
import { escapeName } from '../../formats/twee/header';
import type { TextChange } from '../texts';
import { JSON_READER } from './syntax/json';
import { tokensOf } from './syntax/token';

/** A blank vertex to go after all the others, in two pieces with the cursor between them. */
export interface NewVertex {
  readonly at: number;
  readonly before: string;
  readonly after: string;
  /** A change above it that it calls for. */
  readonly above?: TextChange;
}

/** `last` is the index of the line that the last vertex starts on: the new one copies its style. */
type Writer = (text: string, name: string, last: number) => NewVertex;

function endOfLastLine(text: string): number {
  const end = text.indexOf('\n', text.trimEnd().length);
  return end < 0 ? text.length : end;
}

/** The line ends that part the last vertex from what is above it. */
function gapAbove(lines: readonly string[], last: number, usual: string): string {
  let above = last - 1;
  while (lines[above]?.trim() === '') above--;
  return above < 0 ? usual : '\n'.repeat(Math.min(last - above, 3));
}

const inPipe: Writer = (text, name, last) => {
  const lines = text.split('\n');
  const [, indent = '', left = '', right = ''] =
    /^(\s*)[^|]*?( ?)\|[^|]*\|( ?)/.exec(lines[last] ?? '') ?? [];
  const before = `${gapAbove(lines, last, '\n')}${indent}${name}${left}|${left}|${right}`;
  return { at: endOfLastLine(text), before, after: '' };
};

const inRooms: Writer = (text, name) => {
  const lines = text.split('\n').map((line) => line.trim());
  const dashes = lines.filter((line) => line.length > 2 && isDashes(line)).at(-1) ?? '-----';
  // The blank line is kept even in a packed file, since the room above may have no passages.
  return { at: endOfLastLine(text), before: `\n\n${name}\n-\n`, after: `\n${dashes}` };
};

const inTwee: Writer = (text, name, last) => {
  const lines = text.split('\n');
  const mark = /:: ?/.exec(lines[last] ?? '')?.[0] ?? ':: ';
  const before = `${gapAbove(lines, last, '\n\n')}${mark}${escapeName(name)}\n`;
  return { at: endOfLastLine(text), before, after: '' };
};

const inJson: Writer = (text, name, last) => {
  const tokens = tokensOf(text, JSON_READER, () => false).filter(({ kind }) => kind !== 'comment');
  const [end, close] = [tokens.at(-2)?.to ?? 0, tokens.at(-1)?.from ?? 0];
  const comma = text[end - 1] === ',' ? ',' : '';
  const at = text.slice(0, close).trimEnd().length;
  const above = comma ? undefined : { from: end, to: end, insert: ',' };

  const lines = text.split('\n');
  const [line = '', below = ''] = lines.slice(last);
  const indent = /^\s*(?=")/.exec(line)?.[0];
  const gap = indent === undefined ? ' ' : gapAbove(lines, last, '\n') + indent;
  const inner = line.trimEnd().endsWith('{') ? /^\s*/.exec(below)?.[0] : undefined;
  const [open, shut] =
    inner === undefined ? [' ', ' '] : [`\n${inner}`, `${comma}\n${indent ?? ''}`];
  const before = `${gap}${JSON.stringify(name)}: {${open}"text": "`;
  return { at, above, before, after: `",${open}"adjacent": []${shut}}${comma}` };
};

export const WRITERS: Record<FormatId, Writer> = {
  pipe: inPipe,
  json: inJson,
  rooms: inRooms,
  twee: inTwee,
};

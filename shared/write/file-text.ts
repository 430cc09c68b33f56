import iconv from 'iconv-lite';
import { decodeBytes, encodingOf } from '../formats/decode';

/** A file as the editor holds it, with all that is needed to write it back the way it was. */
export interface FileText {
  /** Every line end is `\n`. Nothing else is changed. */
  readonly text: string;
  readonly encoding: string;
  readonly hasMark: boolean;
  /** As they were, in order. */
  readonly lineEnds: readonly string[];
}

const LINE_END = /\r{1,3}\n|\r|\n/g;
const MARK = '\ufeff';

export function readFileText(bytes: Uint8Array): FileText {
  const [raw, encoding] = [decodeBytes(bytes), encodingOf(bytes)];
  const mark = encoding.startsWith('utf') ? iconv.encode(MARK, encoding) : [];
  return {
    text: raw.replace(LINE_END, '\n'),
    encoding,
    hasMark: mark.length > 0 && [...mark].every((byte, at) => bytes[at] === byte),
    lineEnds: raw.match(LINE_END) ?? [],
  };
}

function commonest(lineEnds: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const end of lineEnds) counts.set(end, (counts.get(end) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '\n';
}

/** A line that was there before keeps its own line end, and a new one gets the commonest. */
function withLineEnds(text: string, { text: before, lineEnds }: FileText): string {
  const usual = commonest(lineEnds);
  if (lineEnds.every((end) => end === usual)) return text.replaceAll('\n', usual);

  const endsByLine = new Map<string, string[]>();
  const lines = before.split('\n');
  for (let at = lineEnds.length - 1; at >= 0; at--) {
    const ends = endsByLine.get(lines[at] ?? '') ?? [];
    ends.push(lineEnds[at] ?? usual);
    endsByLine.set(lines[at] ?? '', ends);
  }
  let previous = '';
  return text.replace(/([^\n]*)\n|[^\n]+$/g, (whole, line: string | undefined) => {
    if (line === undefined) return whole;
    const end = endsByLine.get(line)?.pop() ?? usual;
    // A bare `\r` and the `\n` of an empty line after it would be read as one line end.
    previous = line === '' && previous === '\r' ? '\r' : end;
    return line + previous;
  });
}

/** The first character that the file's encoding cannot hold. */
export function unfitCharacter(text: string, { encoding }: FileText): string | null {
  if (encoding.startsWith('utf')) return null;
  const fits = (character: string): boolean =>
    character !== '\ufffd' &&
    iconv.decode(iconv.encode(character, encoding), encoding) === character;
  return [...new Set(text)].find((character) => !fits(character)) ?? null;
}

export function writeFileText(text: string, like: FileText): Uint8Array {
  return iconv.encode((like.hasMark ? MARK : '') + withLineEnds(text, like), like.encoding);
}

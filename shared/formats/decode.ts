import iconv from 'iconv-lite';
import { LIMITS } from '../limits';
import { failure, type Failure } from '../story/diagnostics';
import { cleanText } from '../text/clean';
import { BINARY, identifyForeignFile } from './foreign-files';

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SourceText {
  readonly file: string;
  /** Line ends are `\n`, accents are composed, and no control character is left. */
  readonly text: string;
}

const WIDE_MARKS: readonly (readonly [string, readonly number[]])[] = [
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];
const SAMPLE = 8192;
/** Lines are decoded this many bytes at a time, and singly only where the encodings meet. */
const MIXED_BLOCK = 65_536;
const NEWLINE = 0x0a;
/** Controls that text files do not hold. Escape, bell and backspace are left out: stories do. */
const NOT_TEXT = /[^\P{Cc}\t\n\v\f\r\b\cG\x1b\x80-\x9f]/gu; // eslint-disable-line no-control-regex

const UTF8_LETTER = /[\x80-\ufffc]/;

const utf8 = new TextDecoder('utf-8');
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** Without a mark, UTF-16 shows by the zero half of its spaces and Latin letters. */
function wideEncodingOf(bytes: Uint8Array): string | null {
  const marked = WIDE_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  if (marked) return marked[0];
  const sample = bytes.subarray(0, SAMPLE);
  if (!sample.includes(0)) return null;
  const zerosAt = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < sample.length / 20) return null;
  if (odd > even * 4) return 'utf-16le';
  return even > odd * 4 ? 'utf-16be' : null;
}

function decodeWith(encoding: string, bytes: Uint8Array): string {
  return iconv.decode(bytes, encoding);
}

/** Line by line, because a file that two editors have saved can mix the two encodings. */
function decodeMixed(bytes: Uint8Array, step = MIXED_BLOCK): string {
  const parts: string[] = [];
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start + step) + 1 || bytes.length;
    const part = bytes.subarray(start, end);
    const text = utf8.decode(part);
    if (!text.includes('\ufffd')) parts.push(text);
    else if (step > 0 && UTF8_LETTER.test(text)) parts.push(decodeMixed(part, 0));
    else parts.push(decodeWith('windows-1252', part));
  }
  return parts.join('');
}

/** The encoding to write a file back in. One that mixes the two narrow ones becomes UTF-8. */
export function encodingOf(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return wide;
  try {
    strictUtf8.decode(bytes);
    return 'utf-8';
  } catch {
    return decodeBytes(bytes) === decodeWith('windows-1252', bytes) ? 'windows-1252' : 'utf-8';
  }
}

/** The text exactly as it is, less a byte order mark. */
export function decodeBytes(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return decodeWith(wide, bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return decodeMixed(hasUtf8Mark ? bytes.subarray(3) : bytes);
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  return (sample.match(NOT_TEXT)?.length ?? 0) > Math.max(2, sample.length / 50);
}

export function decodeFile({ name, bytes }: SourceFile): SourceText | Failure {
  const at = { file: name };
  if (bytes.length > LIMITS.fileBytes) return failure('file-too-large', at);
  const foreign = identifyForeignFile(bytes);
  if (foreign) return failure('not-plain-text', at, foreign.kind, foreign.remedy);
  const text = decodeBytes(bytes);
  if (looksBinary(text)) return failure('not-plain-text', at, BINARY.kind, BINARY.remedy);
  // Old DOS editors end a file with Ctrl+Z.
  return { file: name, text: cleanText(text.endsWith('\x1a') ? text.slice(0, -1) : text) };
}

import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { attempt } from '../attempt';
import { LIMITS } from '../limits';
import { diagnose, failure, type Diagnostic, type Failure } from '../story/diagnostics';
import { cleanText } from '../text/clean';
import { occurrences } from '../text/occurrences';
import { BINARY, identifyForeignFile } from './foreign-files';

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SourceText {
  readonly file: string;
  /** Line ends are `\n`, accents are composed, and no control character is left. */
  readonly text: string;
  /** The encoding that was guessed, if the file is not Unicode. */
  readonly encoding?: string;
  readonly warning?: Diagnostic;
}

const SAMPLE = 8192;
/** Half characters and controls, which text lacks. Escape, bell and backspace do occur in stories. */
const NOT_TEXT = /\p{Cs}|[^\P{Cc}\t\n\v\f\r\b\cG\x1b\x80-\x9f]/gu; // eslint-disable-line no-control-regex
const UNREAD = '\ufffd';
/** UTF-32 comes before UTF-16, whose mark it starts with. */
const UNICODE = ['utf-8', 'utf-32le', 'utf-32be', 'utf-16le', 'utf-16be'];
/** The most bytes beyond ASCII that the detector is shown, and the ASCII that it gets round them. */
const EVIDENCE = { most: 4096, margin: 16, sharedMargin: 512 };

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

export const isUnicode = (encoding: string): boolean => encoding.startsWith('utf');

/** The encoding that a byte order mark names. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return UNICODE.find((name) => {
    const mark: Uint8Array = iconv.encode('', name, { addBOM: true });
    return mark.every((byte, at) => bytes[at] === byte);
  });
}

/**
 * The parts of a file that are not plain ASCII. The whole would be slow to judge, and the keys of
 * JSON would outvote the story's own language. A lone accent gets a wide margin to be judged by.
 */
function evidenceIn(file: Uint8Array): Uint8Array {
  // UTF-16 is known only by Latin letters at the very start, so a title in another script is passed over.
  const isLatin = (_: number, at: number): boolean => [0, 2, 4].every((by) => file[at + by] === 0);
  const bytes = file.subarray(Math.max(0, file.subarray(0, SAMPLE).findIndex(isLatin)) & ~3);
  const places: number[] = [];
  for (let at = 0; at < bytes.length && places.length < EVIDENCE.most; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === 0 || byte > 127) places.push(at);
  }
  const margin = Math.max(EVIDENCE.margin, Math.floor(EVIDENCE.sharedMargin / places.length));
  // Each part starts at a multiple of four, which keeps UTF-16 and UTF-32 in step.
  const parts = places.map((at, index) => {
    const from = Math.max(0, (at - margin) & ~3, (places[index - 1] ?? -margin) + margin);
    return [...bytes.subarray(from, at + margin)];
  });
  return Uint8Array.from(parts.flat());
}

/** The name of the likeliest encoding. Latin-1 is read as Windows-1252, as browsers read it. */
export function guessEncoding(bytes: Uint8Array): string {
  const name = detect(evidenceIn(bytes))?.toLowerCase() ?? '';
  return iconv.encodingExists(name) ? name.replace(/^iso-8859-1$/, 'windows-1252') : 'utf-8';
}

/** The text exactly as it is, less a byte order mark. `unread` is where bytes first do not fit, or -1. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: string; unread: number } {
  const valid = attempt(() => strictUtf8.decode(bytes));
  // English in UTF-16 is valid UTF-8 too, with a zero after every letter.
  if (valid !== undefined && !looksBinary(valid))
    return { text: valid, encoding: 'utf-8', unread: -1 };
  const encoding = markedEncoding(bytes) ?? guessEncoding(bytes);
  const text = iconv.decode(bytes, encoding);
  return { text, encoding, unread: text.indexOf(UNREAD) };
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const allowed = Math.max(Math.min(2, sample.length / 2), sample.length / 50);
  return (sample.match(NOT_TEXT)?.length ?? 0) > allowed;
}

export function decodeFile({ name: file, bytes }: SourceFile): SourceText | Failure {
  if (bytes.length > LIMITS.fileBytes) return failure('file-too-large', { file });
  const foreign = identifyForeignFile(bytes);
  if (foreign) return failure('not-plain-text', { file }, foreign.kind, foreign.remedy);
  const { text, encoding, unread } = decodeBytes(bytes);
  if (looksBinary(text)) return failure('not-plain-text', { file }, BINARY.kind, BINARY.remedy);
  // Old DOS editors end a file with Ctrl+Z.
  const clean = cleanText(text.endsWith('\x1a') ? text.slice(0, -1) : text);
  const source = { file, text: clean, ...(!isUnicode(encoding) && { encoding }) };
  if (unread < 0) return source;
  const line = occurrences('\n', cleanText(text.slice(0, unread))) + 1;
  return { ...source, warning: diagnose('unreadable-bytes', { file, line }, encoding) };
}

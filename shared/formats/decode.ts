import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { attempt } from '../util/attempt';
import { LIMITS } from '../util/limits';
import { diagnose, failure, type Diagnostic, type Failure } from '../story/diagnostics';
import { cleanText } from '../util/text/clean';
import { occurrences } from '../util/text/occurrences';
import { BINARY, identifyForeignFile } from './foreign-files';

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** On a main file: the `ReadResult.compilation` of the very same story, which spares compiling it again. */
  readonly compilation?: string;
}

export interface SourceText {
  readonly file: string;
  /** Line ends are `\n`, accents are composed, and no control character is left. */
  readonly text: string;
  /** Returns the text before cleaning. Present only if cleaning changed it. */
  readonly asWritten?: () => string;
  /** The encoding that was guessed, if the file is not Unicode. */
  readonly encoding?: string;
  readonly warning?: Diagnostic;
}

const SAMPLE = 8192;
/** Characters that suggest a binary file. Escape, bell and backspace do occur in stories. */
const NOT_TEXT = /[\p{Cs}\p{Cn}]|[^\P{Cc}\t\n\v\f\r\b\cG\x1b\x80-\x9f]/gu; // eslint-disable-line no-control-regex
const UNREAD = '\ufffd';
/** UTF-32 is tried before UTF-16, because its byte order mark starts with that of UTF-16. */
const UNICODE = ['utf-8', 'utf-32le', 'utf-32be', 'utf-16le', 'utf-16be'];
const DETECTED = { lead: 1024, most: 65_536, leastLetters: 5 };
/** A run of text between markup characters. The byte after a non-ASCII one may be half of a character. */
const PHRASE = /(?:[\x80-\xff].|[^\n[\]{}()<>|":])+/g;
const HIGH_BYTE = /[\x80-\xff]/g;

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
 * Picks the part of a file to show the encoding detector, which is slow. The part starts a little
 * before the first non-ASCII byte. In UTF-16 it starts at the first Latin letters, which the detector
 * relies on.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const isLatin = (_: number, at: number): boolean => [0, 2, 4].every((by) => bytes[at + by] === 0);
  const latin = bytes.subarray(0, SAMPLE).findIndex(isLatin);
  const from = latin >= 0 ? latin : bytes.findIndex((byte) => byte > 127) - DETECTED.lead;
  // Starting at a multiple of four avoids cutting a UTF-16 or UTF-32 code unit in half.
  const part = bytes.subarray(Math.max(0, from) & ~3).subarray(0, DETECTED.most);
  // English macros and names would outweigh prose in another language, so they are left out.
  const phrases = [...new Set(iconv.decode(part, 'latin1').match(PHRASE))];
  const prose = phrases.filter((phrase) => phrase.search(HIGH_BYTE) >= 0).join(' ');
  // A foreign word or two, however often it comes, is best judged with the English around it.
  const isEnough = latin < 0 && new Set(prose.match(HIGH_BYTE)).size >= DETECTED.leastLetters;
  return isEnough ? iconv.encode(prose, 'latin1') : part;
}

/** The name of the likeliest encoding. Latin-1 is read as Windows-1252, as browsers read it. */
export function guessEncoding(bytes: Uint8Array): string {
  const name = detect(sampleOf(bytes))?.toLowerCase() ?? '';
  // The two Greek code pages have the same letters but for Ά, which Windows keeps at 0xA2.
  if (name === 'iso-8859-7' && bytes.includes(0xa2) && !bytes.includes(0xb6)) return 'windows-1253';
  return iconv.encodingExists(name)
    ? name.replace(/^(iso-8859-1|ascii)$/, 'windows-1252')
    : 'utf-8';
}

/** Decodes without cleaning. `unread` is the offset of the first undecodable character, or -1. */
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
  const allowed = Math.max(Math.min(2, sample.length / 4), sample.length / 50);
  return (sample.match(NOT_TEXT)?.length ?? 0) > allowed;
}

export function decodeFile({ name: file, bytes }: SourceFile): SourceText | Failure {
  if (bytes.length > LIMITS.fileBytes) return failure('file-too-large', { file });
  const foreign = identifyForeignFile(bytes);
  if (foreign) return failure('not-plain-text', { file }, ...foreign);
  const { text, encoding, unread } = decodeBytes(bytes);
  if (looksBinary(text)) return failure('not-plain-text', { file }, ...BINARY);
  // Old DOS editors end a file with Ctrl+Z.
  const clean = cleanText(text.endsWith('\x1a') ? text.slice(0, -1) : text);
  const source = {
    file,
    text: clean,
    // Only copying a story needs the uncleaned text, so it is decoded again and not kept in memory.
    ...(clean !== text && { asWritten: (): string => decodeBytes(bytes).text }),
    ...(!isUnicode(encoding) && { encoding }),
  };
  if (unread < 0) return source;
  const line = occurrences('\n', cleanText(text.slice(0, unread))) + 1;
  return { ...source, warning: diagnose('unreadable-bytes', { file, line }, encoding) };
}

import iconv from 'iconv-lite';
import { decodeBytes, isUnicode, markedEncoding } from '../formats/decode';

/** A file as the editor holds it, with all that is needed to write it back the way it was. */
export interface FileText {
  /** Every line end is `\n`. Nothing else is changed. */
  readonly text: string;
  readonly encoding: string;
  readonly bytes: Uint8Array;
  /** The file's first line end. Once the file is edited, every line is saved with this one. */
  readonly lineEnd: string;
  readonly addBOM: boolean;
  /** Whether some of the bytes could not be read, or would be written back as others. */
  readonly isPartial: boolean;
}

const LINE_END = /\r{1,3}\n|\r|\n/g;

export function readFileText(bytes: Uint8Array): FileText {
  const { text, encoding, unread } = decodeBytes(bytes);
  const [lineEnd = '\n'] = text.match(LINE_END) ?? [];
  const addBOM = markedEncoding(bytes) !== undefined;
  // Shift_JIS and Big5 have two codes for some characters.
  const isPartial =
    unread >= 0 || (!isUnicode(encoding) && !iconv.encode(text, encoding).equals(bytes));
  return { text: text.replace(LINE_END, '\n'), encoding, bytes, lineEnd, addBOM, isPartial };
}

/**
 * The first character that would not read back from the saved file: its encoding cannot hold it, or
 * the edited text would be guessed to be in another.
 */
export function unfitCharacter(text: string, like: FileText): string | null {
  if (like.encoding === 'utf-8' || like.addBOM) return null;
  const back = readFileText(writeFileText(text, like)).text[Symbol.iterator]();
  for (const character of text) if (character !== back.next().value) return character;
  return null;
}

export function writeFileText(text: string, like: FileText): Uint8Array {
  if (text === like.text) return like.bytes;
  return iconv.encode(text.replaceAll('\n', like.lineEnd), like.encoding, { addBOM: like.addBOM });
}

import iconv from 'iconv-lite';
import { decodeBytes } from '../formats/decode';

/** A file as the editor holds it, with all that is needed to write it back the way it was. */
export interface FileText {
  /** Every line end is `\n`. Nothing else is changed. */
  readonly text: string;
  readonly encoding: string;
  readonly bytes: Uint8Array;
  /** The first in the file, which all its lines have once it is edited. */
  readonly lineEnd: string;
  readonly addBOM: boolean;
  /** Whether some of the bytes could not be read, and so are not in the text. */
  readonly isPartial: boolean;
}

const LINE_END = /\r{1,3}\n|\r|\n/g;

const MARKED = ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'];

function hasMark(bytes: Uint8Array, encoding: string): boolean {
  const mark: Uint8Array = iconv.encode('', encoding, { addBOM: true });
  return mark.every((byte, at) => bytes[at] === byte);
}

export function readFileText(bytes: Uint8Array): FileText {
  const { text, encoding: family } = decodeBytes(bytes);
  const [lineEnd = '\n'] = text.match(LINE_END) ?? [];
  const marked = MARKED.find((each) => each.startsWith(family) && hasMark(bytes, each));
  const [encoding, addBOM] = [marked ?? family, marked !== undefined];
  const isPartial =
    text.includes('\ufffd') && !iconv.encode(text, encoding, { addBOM }).equals(bytes);
  return { text: text.replace(LINE_END, '\n'), encoding, bytes, lineEnd, addBOM, isPartial };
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
  if (text === like.text) return like.bytes;
  return iconv.encode(text.replaceAll('\n', like.lineEnd), like.encoding, { addBOM: like.addBOM });
}

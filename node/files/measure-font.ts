import type { PictureFault } from '../../shared/story/pictures';
import type { Measures } from './measure-picture';

/** Each type of font, by the four bytes that its files begin with. */
const TYPES = new Map([
  ['wOF2', 'woff2'],
  ['wOFF', 'woff'],
  ['OTTO', 'otf'],
  ['true', 'ttf'],
  ['\0\x01\0\0', 'ttf'],
]);
const [HEADER_BYTES, TABLE_ENTRY_BYTES] = [12, 16];

/** Whether a TTF or OTF file lists a table of characters, and holds every table that it lists. */
function hasItsTables(bytes: Buffer): boolean {
  const count = bytes.readUInt16BE(4);
  if (HEADER_BYTES + count * TABLE_ENTRY_BYTES > bytes.length) return false;
  const entries = Array.from({ length: count }, (_, at) => HEADER_BYTES + at * TABLE_ENTRY_BYTES);
  return (
    entries.some((at) => bytes.toString('latin1', at, at + 4) === 'cmap') &&
    entries.every((at) => bytes.readUInt32BE(at + 8) + bytes.readUInt32BE(at + 12) <= bytes.length)
  );
}

/** Finds a font's type from its contents. The browser checks the glyphs when it loads the font. */
export function measureFont(bytes: Buffer): Measures | PictureFault {
  const type = bytes.length >= HEADER_BYTES && TYPES.get(bytes.toString('latin1', 0, 4));
  if (!type) return { fault: 'it is not a WOFF2, WOFF, TTF or OTF font' };
  // A WOFF file states its own length.
  const isWhole = type.startsWith('woff')
    ? bytes.readUInt32BE(8) === bytes.length
    : hasItsTables(bytes);
  return isWhole ? { mimeType: `font/${type}`, width: 0, height: 0 } : { fault: 'it is damaged' };
}

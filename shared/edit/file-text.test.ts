import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readFileText, unfitCharacter, writeFileText } from './file-text';

const TEXT = 'START| END| “Café”\u00a0time.\nEND|| Fin.\n';

describe('writing a file back', () => {
  const kinds = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'].flatMap((encoding) =>
    ['\n', '\r\n', '\r'].flatMap((end) =>
      (encoding === 'windows-1252' ? [''] : ['', '\ufeff']).map((mark) => ({
        encoding,
        end,
        mark,
      })),
    ),
  );

  it.each(kinds)('keeps %j', ({ encoding, end, mark }) => {
    const bytesOf = (text) => iconv.encode(mark + text.replaceAll('\n', end), encoding);
    const file = readFileText(bytesOf(TEXT));
    expect(file.text).toBe(TEXT);
    expect(writeFileText(`Über\n${file.text}`, file)).toEqual(bytesOf(`Über\n${TEXT}`));
  });

  it.each([
    ['windows-1250', 'Stoisz przed bramą. Żółty księżyc świeci nad łąką.'],
    ['windows-1251', 'Вы стоите у ворот. Куда пойдёте?'],
    ['gbk', '你站在门口。你要去哪里？'],
    ['shift_jis', 'あなたは門の前に立っています。'],
  ])('keeps %s', (encoding, words) => {
    const file = readFileText(iconv.encode(`START|| ${words}`, encoding));
    const edited = `START|| ${words} ${words}`;
    expect(unfitCharacter(edited, file)).toBeNull();
    expect(writeFileText(edited, file)).toEqual(iconv.encode(edited, encoding));
  });

  it('gives back any bytes whose text was not edited', () => {
    const isKept = fc.property(fc.uint8Array(), (bytes) => {
      const file = readFileText(bytes);
      expect(writeFileText(file.text, file)).toEqual(bytes);
    });
    fc.assert(isKept, { seed: 1, numRuns: 100 });
  });

  it('gives an edited file its first kind of line end throughout', () => {
    const file = readFileText(Buffer.from('one\r\ntwo\nthree\r\nfour'));
    const written = writeFileText('new\none\ntwo\nthree\nfour', file);
    expect(written.toString()).toBe('new\r\none\r\ntwo\r\nthree\r\nfour');
  });

  it('always reads back as the text that was written', () => {
    const lines = (...ends) =>
      fc.array(fc.constantFrom('a', 'b', ...ends)).map((parts) => parts.join(''));
    const readsBack = fc.property(lines('\n', '\r', '\r\n'), lines('\n'), (before, after) => {
      const file = readFileText(Buffer.from(before));
      return readFileText(writeFileText(after, file)).text === after;
    });
    fc.assert(readsBack, { seed: 1, numRuns: 500 });
  });

  it('names a character that the encoding cannot hold', () => {
    const file = readFileText(iconv.encode(TEXT, 'windows-1252'));
    expect(unfitCharacter(`${TEXT}€ é ?`, file)).toBeNull();
    expect(unfitCharacter(`${TEXT}a 🐉 and a ł`, file)).toBe('🐉');
  });

  it('names a character that would be misread once the edit has changed the guess', () => {
    const file = readFileText(iconv.encode('START|| Вы стоите у ворот.', 'windows-1251'));
    expect(unfitCharacter('START|| You stand at the gate, and see the letter ж.', file)).toBe('ж');
  });

  it('knows when bytes would be written back as others', () => {
    const words = iconv.encode('START|| あなたは門の前に立っています。', 'shift_jis');
    expect(readFileText(words).isPartial).toBe(false);
    // This is the second of two codes for the sign ≒.
    expect(readFileText(Buffer.from([...words, 0x87, 0x90])).isPartial).toBe(true);
  });
});

import { expect, test } from 'vitest';
import { nameForFormat, OUTPUT_FORMATS, outputFormatOf } from './write-converted';

test.each(OUTPUT_FORMATS)('a name for $name ends as that format does', (format) => {
  const { extension } = format;
  for (const ending of ['', '.', '.html', '.htm', '.txt', '.json', '.twee', '.story']) {
    expect(nameForFormat(`a.b/tale${ending}`, extension)).toBe(`a.b/tale.${extension}`);
  }
  expect(nameForFormat('tale v1.2', extension)).toBe(`tale v1.2.${extension}`);
  for (const typed of ['tale.TXT', '.txt', `.${extension}`]) {
    expect(outputFormatOf(nameForFormat(typed, extension))).toBe(format);
  }
});

test('the right ending is kept as it was typed', () => {
  expect(nameForFormat('Tale.HTML', 'html')).toBe('Tale.HTML');
  expect(nameForFormat('tale.tw', 'twee')).toBe('tale.tw');
});

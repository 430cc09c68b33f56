import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkStory } from '../../shared/check/check-story';
import { orThrow } from '../../shared/story/diagnostics';
import { packageRoot } from '../launch/folders';
import { scratchFolder } from '../testing/scratch-folder';
import { copyPictures, embedPictures, notesOnPicturesLeft } from './carry-pictures';
import { measureFont } from './measure-font';
import { readStory } from './read-story';
import { watchPictures } from './watch-pictures';

const INTER = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const WOFF2 = readFileSync(path.join(packageRoot, INTER));
/** The header of a font whose one table, `cmap`, has the last four bytes. */
const TTF = Buffer.from('000100000001000000000000636d6170000000000000001c0000000400000000', 'hex');

function storyWith(font: string, files = {}) {
  const { folder, write } = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(write(name, ''), content);
  const look = `"look": {\n"font": ${JSON.stringify(font)}}`;
  const file = write('tale/story.json', `{"$story": {${look}},\n"START": {"text": "Hello."}}`);
  return { folder, write, loaded: orThrow(readStory(file)) };
}

test('a font is known by its contents, and one that is cut short anywhere is refused', () => {
  expect([WOFF2, TTF].map((bytes) => measureFont(bytes).mimeType)).toEqual([
    'font/woff2',
    'font/ttf',
  ]);
  for (const whole of [WOFF2, TTF]) {
    for (let length = 0; length < TTF.length; length++)
      expect(measureFont(whole.subarray(0, length))).toHaveProperty('fault');
  }
});

test.each([
  ['../Salt.woff2', { 'Salt.woff2': WOFF2 }, 'outside'],
  ['https://example.com/Salt.woff2', {}, 'web address'],
  ['Salt.woff2', { 'tale/Salt.woff2': '<svg xmlns="http://www.w3.org/2000/svg"/>' }, 'not a WOFF2'],
  ['Salt.woff2', { 'tale/Salt.woff2': WOFF2.subarray(0, 900) }, 'damaged'],
  ['Salt.woff2', { 'tale/Salt.woff2': Buffer.alloc(11 * 2 ** 20) }, '10 MB'],
  ['serif; color: red', {}, 'not "serif"'],
])('the font %s is reported on its line, and left out of a page (%#)', (font, files, words) => {
  const { loaded } = storyWith(font, files);
  expect(checkStory(loaded)).toMatchObject([
    { code: 'bad-font', line: 2, message: expect.stringContaining(words) },
  ]);
  expect(embedPictures(loaded).pictures).toEqual([]);
});

test.skipIf(process.platform === 'win32')('a link to a font elsewhere is refused', () => {
  const { folder, loaded } = storyWith('Salt.woff2', { 'Salt.woff2': WOFF2 });
  symlinkSync(path.join(folder, 'Salt.woff2'), path.join(folder, 'tale/Salt.woff2'));
  expect(embedPictures(loaded).notes).toEqual([expect.stringMatching(/^The font .* outside/)]);
});

test('a font goes into a page, and along with a copy', () => {
  const { folder, write, loaded } = storyWith('type/Salt.woff2', { 'tale/type/Salt.woff2': WOFF2 });
  expect(checkStory(loaded)).toEqual([]);
  const url = `data:font/woff2;base64,${WOFF2.toString('base64')}`;
  expect(embedPictures(loaded).pictures).toMatchObject([['type/Salt.woff2', { url }]]);
  const copy = write('copy/story.json', '{}');
  expect(notesOnPicturesLeft(loaded, copy)).toEqual([expect.stringContaining('type/Salt.woff2')]);
  copyPictures(loaded, copy);
  expect(readFileSync(path.join(folder, 'copy/type/Salt.woff2')).equals(WOFF2)).toBe(true);
});

test('a font that is added later is noticed', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { write, loaded } = storyWith('Salt.woff2');
  const onChange = vi.fn();
  onTestFinished(watchPictures(loaded, onChange));
  vi.advanceTimersByTime(1000);
  expect(onChange).not.toHaveBeenCalled();
  writeFileSync(write('tale/Salt.woff2', ''), WOFF2);
  vi.advanceTimersByTime(1000);
  expect(onChange).toHaveBeenCalledOnce();
});

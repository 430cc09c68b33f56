import { readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkStory } from '../../shared/check/check-story';
import { orThrow } from '../../shared/story/diagnostics';
import { load } from '../../shared/story/testing/stories';
import { readStory } from './read-story';
import { writeConverted } from './write-converted';
import { scratchFolder } from '../testing/scratch-folder';
import { bringPicture, copyPictures, embedPictures } from './carry-pictures';
import { findPicture } from './find-picture';
import { measure } from './measure-picture';
import { watchPictures } from './watch-pictures';

const svg = (width = 40) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 20"/>`;
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const png = (size) => hex(`89504e470d0a1a0a 0000000d 49484452 ${size}`);
const JPEG_FRAME = 'ffc0 0011 08 0002 0003 03 012200 021101 031101';
const TURNED = 'ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';

function illustrated(...names: string[]) {
  const { folder, write } = scratchFolder();
  const text = names.map((name) => `![A view](${name})`).join('\n\n');
  const file = write(
    'tale/story.json',
    `{"$story": {"markdown": true},\n"START": {\n"text": ${JSON.stringify(text)}}}`,
  );
  return { folder, write, file, loaded: orThrow(readStory(file)) };
}

describe('measuring', () => {
  test.each([
    ['png', png('00000003 00000002'), 3, 2],
    ['gif', hex('474946383961 0300 0200'), 3, 2],
    ['jpeg', hex(`ffd8 ffe0 0004 0000 ${JPEG_FRAME}`), 3, 2],
    ['jpeg', hex(`ffd8 ${TURNED} ${JPEG_FRAME}`), 2, 3],
    ['webp', hex('52494646 16000000 57454250 56503858 0a000000 00000000 020000 010000'), 3, 2],
    ['svg+xml', Buffer.from(`\ufeff<!-- ${'x'.repeat(3000)} -->${svg()}`), 40, 20],
    [
      'svg+xml',
      Buffer.from(`<?xml version="1.0"?><!-- <svg width="1"> ${'x'.repeat(99_000)} -->${svg()}`),
      40,
      20,
    ],
    ['svg+xml', Buffer.from(`<!DOCTYPE svg [<!ENTITY a "b"> <!ENTITY c "d">]>\n${svg()}`), 40, 20],
    ['svg+xml', Buffer.from(`\ufeff${svg()}`, 'utf16le'), 40, 20],
    ...[
      ['viewBox="0,0,40,20"', 40, 20],
      ["viewBox = ' -5, -5\n4e1  .2E2 '", 40, 20],
      ['width="100%" height="100%" viewBox="0 0 40 20"', 40, 20],
      ['width="2in" height="72pt"', 192, 96],
      ['height="1e2px" stroke-width="3" viewBox="0 0 40 20"', 200, 100],
      ['width="auto" viewBox="0 0 0 0"', 300, 150],
      ['', 300, 150],
    ].map(([size, ...sides]) => [
      'svg+xml',
      Buffer.from(svg().replace(/viewBox=".*"/, size)),
      ...sides,
    ]),
  ])('knows %s', (type, bytes, width, height) => {
    expect(measure(bytes)).toEqual({ mimeType: `image/${type}`, width, height });
  });

  test.each([
    ['not a PNG', Buffer.alloc(0)],
    ['not a PNG', Buffer.from('<html>Not found</html>')],
    ['damaged', png('')],
    ['damaged', hex('ffd8 ffe0 7fff')],
    ['50 million pixels', png('00010000 00010000')],
    ['xmlns', Buffer.from('<svg viewBox="0 0 1 1"/>')],
    ['not a PNG', Buffer.from(`<html>${svg()}</html>`)],
  ])('says "%s"', (words, bytes) => expect(measure(bytes).fault).toContain(words));
});

describe('a picture', () => {
  test.each(['Art/Café one.svg', 'art\\CAFÉ ONE.SVG', './x/../Art/Caf%C3%A9%20one.svg'])(
    'is found as %s',
    (name) => {
      const { write, file } = illustrated();
      write('tale/Art/Cafe\u0301 one.svg', svg());
      expect(findPicture(file, name)).toMatchObject({ width: 40, height: 20 });
    },
  );

  test.each([
    ['gone.png', 'does not exist'],
    ['../secret.svg', 'outside'],
    ['art/../../tale-two/secret.svg', 'outside'],
    ['%2e%2e/secret.svg', 'does not exist'],
    ['..%2Fsecret.svg', 'does not exist'],
    ['/secret.svg', 'full path'],
    ['C:\\secret.svg', 'full path'],
    ['https://example.com/a.png', 'web address'],
    ['art', 'not an ordinary file'],
    ['story.json', 'not a PNG'],
    ['art/huge.svg', '10 MB'],
  ])('called %s is a problem on its line', (name, words) => {
    const { write, loaded } = illustrated(name);
    write('secret.svg', svg());
    write('tale-two/secret.svg', svg());
    truncateSync(write('tale/art/huge.svg', svg()), 11_000_000);
    expect(checkStory(loaded)).toMatchObject([
      { code: 'bad-picture', line: 3, message: expect.stringContaining(words) },
    ]);
  });

  test('past the five thousandth is not looked for', () => {
    const names = Array.from({ length: 5001 }, (_, at) => `![](${at}.png)`);
    const story = load({ $story: { markdown: true }, START: { text: names.join('') } });
    const pictureFault = vi.fn(() => null);
    expect(checkStory({ ...story, pictureFault })).toMatchObject([
      { message: expect.stringMatching(/"5000.png".*5,000/) },
    ]);
    expect(pictureFault).toHaveBeenCalledTimes(5000);
  });

  test.skipIf(process.platform === 'win32')('may be a link, but not one that leads out', () => {
    const { folder, write, file } = illustrated();
    symlinkSync(write('tale/real.svg', svg()), path.join(folder, 'tale/in.svg'));
    symlinkSync(write('tale-two/secret.svg', svg()), path.join(folder, 'tale/out.svg'));
    symlinkSync(path.join(folder, 'tale-two'), path.join(folder, 'tale/art'));
    expect(findPicture(file, 'in.svg').width).toBe(40);
    for (const name of ['out.svg', 'art/secret.svg'])
      expect(findPicture(file, name).fault).toContain('outside');
  });

  test('is followed as it is made, changed and deleted', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { folder, write, loaded } = illustrated('art/a.svg');
    const onChange = vi.fn();
    onTestFinished(watchPictures(loaded, onChange));
    const steps = [
      () => write('tale/art/a.svg', svg()),
      () => write('tale/art/a.svg', svg(400)),
      () => rmSync(path.join(folder, 'tale/art/a.svg')),
    ];
    for (const [done, step] of steps.entries()) {
      step();
      vi.advanceTimersByTime(5000);
      expect(onChange).toHaveBeenCalledTimes(done + 1);
    }
  });
});

describe('a story written elsewhere', () => {
  test('carries its pictures in a web page, and names the bad ones', () => {
    const { write, loaded } = illustrated('a.svg', 'gone.png');
    write('tale/a.svg', svg());
    expect(embedPictures(loaded)).toEqual({
      pictures: [
        ['a.svg', { url: `data:image/svg+xml;base64,${btoa(svg())}`, width: 40, height: 20 }],
      ],
      notes: ['The picture "gone.png" is left out, because it does not exist.'],
    });
  });

  test('says when its pictures stay behind', () => {
    const { folder, write, loaded } = illustrated('a.svg');
    write('tale/a.svg', svg());
    expect(writeConverted(loaded, path.join(folder, 'tale/copy.json')).notes.join()).not.toContain(
      'behind',
    );
    expect(writeConverted(loaded, path.join(folder, 'copy.json')).notes[0]).toMatch(
      /stay behind.*"a.svg"/,
    );
  });

  test('as a copy to edit takes its pictures, and replaces no file', () => {
    const { folder, write, loaded } = illustrated('art/a.svg', 'b.svg');
    for (const name of ['art/a.svg', 'b.svg']) write(`tale/${name}`, svg());
    writeFileSync(path.join(folder, 'b.svg'), 'mine');
    expect(copyPictures(loaded, path.join(folder, 'copy.json'))).toEqual([
      'Other files already have these names: "b.svg".',
    ]);
    expect(readFileSync(path.join(folder, 'art/a.svg'), 'utf8')).toBe(svg());
    expect(readFileSync(path.join(folder, 'b.svg'), 'utf8')).toBe('mine');
  });
});

describe('bringing a picture into a story', () => {
  test('names one that is already below its folder, and copies nothing', () => {
    const { file, write } = illustrated();
    expect(bringPicture(file, write('tale/art/sea.svg', svg()))).toBe('art/sea.svg');
    expect(findPicture(file, 'sea.svg')).toHaveProperty('fault');
  });

  test('copies one from elsewhere once, and overwrites nothing', () => {
    const { folder, file, write } = illustrated();
    const [own, other] = [write('tale/sea.svg', svg(1)), write('photos/sea.svg', svg(2))];
    symlinkSync(path.join(folder, 'nowhere'), path.join(folder, 'tale/sea 2.svg'));
    expect([bringPicture(file, other), bringPicture(file, other)]).toEqual([
      'sea 3.svg',
      'sea 3.svg',
    ]);
    expect(readFileSync(own, 'utf8')).toBe(svg(1));
    expect(findPicture(file, 'sea 3.svg')).toHaveProperty('width', 2);
  });

  test('refuses a file that is no picture', () => {
    const { file, write } = illustrated();
    expect(() => bringPicture(file, write('notes.png', 'words'))).toThrow('it is not a PNG');
  });
});

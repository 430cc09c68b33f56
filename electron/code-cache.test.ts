import { mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runWithCodeCache } from './code-cache';

/** `launch` runs a script that writes a word to a file, saves the cache, and returns the word. */
function setUp(cacheName = 'cache') {
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [script, cache] = [path.join(folder, 'app.cjs'), path.join(folder, cacheName)];
  const launch = (word) => {
    const write = `require('node:fs').writeFileSync(__dirname + '/said', word())`;
    writeFileSync(script, `function word() { return '${word}'; } ${write}; // The end.`);
    runWithCodeCache(script, cache)();
    return readFileSync(path.join(folder, 'said'), 'utf8');
  };
  return { launch, cache };
}

it('keeps the cache as it is while nothing more is compiled', () => {
  const { launch, cache } = setUp();
  launch('one');
  utimesSync(cache, 1, 1);
  expect([launch('one'), statSync(cache).mtimeMs]).toEqual(['one', 1000]);
});

it('never runs the code of another version, even one of the same length', () => {
  const { launch } = setUp();
  expect([launch('old'), launch('new')]).toEqual(['old', 'new']);
});

it.each([
  ['damaged', (whole) => whole.fill(0xff, 100, 140)],
  ['empty', () => Buffer.of()],
  ['cut off after its digest', (whole) => whole.subarray(0, 32)],
  ['half written', (whole) => whole.subarray(0, whole.length / 2)],
  ['followed by the end of a longer one', (whole) => Buffer.concat([whole, whole.subarray(-64)])],
])('replaces a cache that is %s', (_how, damage) => {
  const { launch, cache } = setUp();
  launch('one');
  const damaged = damage(readFileSync(cache));
  writeFileSync(cache, damaged);
  expect(launch('one')).toBe('one');
  expect(readFileSync(cache).equals(damaged)).toBe(false);
});

it('ignores a cache that two versions wrote at once', () => {
  const { launch, cache } = setUp();
  launch('old');
  const oldCode = readFileSync(cache).subarray(32);
  launch('new');
  writeFileSync(cache, Buffer.concat([readFileSync(cache).subarray(0, 32), oldCode]));
  expect(launch('new')).toBe('new');
});

it.each([
  ['arch', 'another'],
  ['versions', { ...process.versions, electron: 'another' }],
])('replaces the cache of a runtime with different %s', (property, value) => {
  const { launch, cache } = setUp();
  const real = Object.getOwnPropertyDescriptor(process, property);
  Object.defineProperty(process, property, { value });
  try {
    launch('one');
  } finally {
    Object.defineProperty(process, property, real);
  }
  utimesSync(cache, 1, 1);
  expect(launch('one')).toBe('one');
  expect(statSync(cache).mtimeMs).not.toBe(1000);
});

it('runs where a folder is in the place of the cache', () => {
  expect(setUp('.').launch('one')).toBe('one');
});

it('runs where no cache can be written', () => {
  expect(setUp('no-such-folder/cache').launch('one')).toBe('one');
});

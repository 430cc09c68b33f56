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

it('replaces a damaged cache', () => {
  const { launch, cache } = setUp();
  launch('one');
  const damaged = readFileSync(cache).fill(0xff, 100, 140);
  writeFileSync(cache, damaged);
  expect(launch('one')).toBe('one');
  expect(readFileSync(cache).equals(damaged)).toBe(false);
});

it('runs where no cache can be written', () => {
  expect(setUp('no-such-folder/cache').launch('one')).toBe('one');
});

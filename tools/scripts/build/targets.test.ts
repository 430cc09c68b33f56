import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../../../node/launch/folders';
import { scratchFolder } from '../../../node/testing/scratch-folder';

const dist = path.join(packageRoot, 'dist');
const scripts = readdirSync(dist, { recursive: true }).filter((file) => /\.c?js$/.test(file));

/** The built scripts that hold these words, without the hashes in their names. */
const scriptsWith = (words) =>
  scripts
    .filter((file) => readFileSync(path.join(dist, file), 'utf8').includes(words))
    .map((file) => file.replaceAll(path.sep, '/').replace(/-[\w-]{8}\.js$/, '.js'))
    .sort();

it('keeps Harlowe in files of its own', () => {
  expect(scriptsWith('Harlowe wants a whole comparison')).toEqual([
    'libraries/harlowe.cjs',
    'web-harlowe/page.js',
  ]);
});

it("keeps ink in files of its own, and ink's compiler out of exported pages", () => {
  expect(scriptsWith('ink version number not found')).toEqual([
    'libraries/ink-compiler.cjs',
    'libraries/ink.cjs',
    'web-ink/page.js',
  ]);
  expect(scriptsWith('Apparent loose end')).toEqual(['libraries/ink-compiler.cjs']);
});

it.each([
  ['a.txt', 'START|| Hi.', []],
  ['a.json', '{"inkVersion":21,"root":[["^Hi.","end",null],null]}', ['ink']],
  ['a.ink', 'Hi.', ['ink', 'ink-compiler']],
])('checks %s with only the code that it needs', (name, text, wanted) => {
  const { write } = scratchFolder();
  const spy = write(
    'spy.cjs',
    'process.on("exit", () => console.error(Object.keys(require.cache)))',
  );
  const command = ['-r', spy, path.join(dist, 'cli/wayfork.cjs'), 'check', write(name, text)];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect(status).toBe(0);
  expect((stderr.match(/\bink[\w-]*(?=\.cjs)/g) ?? []).sort()).toEqual(wanted);
});

it('keeps the Markdown parser out of what the app loads at launch', () => {
  expect(scriptsWith('Wrong `markdown-it` preset')).toEqual([
    'libraries/markdown-it.cjs',
    'renderer/assets/Write.js',
    'web/page.js',
  ]);
});

it('keeps the manual out of what the app loads at launch, and out of exported pages', () => {
  expect(scriptsWith('playing/shortcuts')).toEqual(['renderer/assets/Manual.js']);
});

it('keeps the dictionary in a worker', () => {
  expect(scriptsWith('zucchini/')).toEqual(['renderer/assets/worker.js']);
});

it.each([
  ['adm-zip', 'Invalid or unsupported zip format'],
  ['css-tree/parser', 'Unknown context `'],
  ['iconv-lite', 'Encoding not recognized'],
])('keeps %s in a file of its own', (name, words) => {
  expect(scriptsWith(words)).toEqual([`libraries/${name}.cjs`]);
});

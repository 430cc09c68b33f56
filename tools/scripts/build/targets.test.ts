import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../../../node/launch/folders';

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

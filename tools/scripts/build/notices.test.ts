import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../../../node/launch/folders';
import { noticeOf } from './notices';

const notices = readFileSync(path.join(packageRoot, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
const names = [...notices.matchAll(/^== (\S+) ==$/gm)].map(([, name]) => name);

it.each([
  ['the command line', 'commander'],
  ['the main process', 'chokidar'],
  ["a dependency's dependency", 'safer-buffer'],
  ['the renderer', 'svelte'],
  ['a part loaded on demand', '@codemirror/view'],
  ['a web worker', '@dagrejs/dagre'],
  ['a library inside another', '@dagrejs/graphlib'],
  ['a language that is loaded on demand', 'inkjs'],
  ['a word list', 'dictionary-en'],
  ['a font', '@fontsource-variable/inter'],
])('the built notices cover %s, such as %s', (_part, name) => {
  expect(names).toContain(name);
});

it('gives the text of each licence, and leaves out what is not bundled', () => {
  expect(notices).toMatch(/SIL Open Font License/i);
  for (const name of ['typescript', 'vitest', 'extwee']) expect(names).not.toContain(name);
});

it('refuses a package that has no licence', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'package.json'), '{ "name": "bare" }');
  expect(() => noticeOf(folder)).toThrow('bare has no licence');
});

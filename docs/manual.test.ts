import { execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { zipOf } from '../node/class-set/testing/class-sets';
import { packageRoot } from '../node/launch/folders';
import { scripts } from '../package.json';
import { reportOn } from '../shared/check/report/report';
import { readSave } from '../shared/play/saves/journal';
import { load, say, sessionOf } from '../shared/story/testing/stories';

const read = (file: string) => readFileSync(path.join(packageRoot, file), 'utf8');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(import.meta.dirname).map((name) => `docs/${name}`),
].filter((file) => file.endsWith('.md'));
const matches = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, found]) => found);
const blocks = (page: string, language: string) =>
  matches(read(page), new RegExp(`\`\`\`${language}\\n([^\`]*)\`\`\``, 'g'));

describe.each(pages)('%s', (page) => {
  it('links only to pages, headings and pictures that exist', () => {
    const prose = read(page).replace(/```[^]*?```|`[^`\n]*`/g, '');
    const broken = matches(prose, /\]\((?!https?:)([^)\s]+)\)/g).filter((link) => {
      const [name, anchor] = link.split('#');
      const target = name === '' ? page : path.join(path.dirname(page), name);
      if (!existsSync(path.join(packageRoot, target))) return true;
      const anchors = matches(read(target), /^#+ (.*)$/gm).map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
      return anchor !== undefined && !anchors.includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  it('names only scripts and source files that exist', () => {
    const files = matches(
      read(page),
      /`((?:shared|electron|renderer|cli|node|e2e|tools)\/[\w./-]*)`/g,
    );
    expect(files.filter((file) => !existsSync(path.join(packageRoot, file)))).toEqual([]);
    expect(matches(read(page), /npm run ([\w:]+)/g).filter((name) => !(name in scripts))).toEqual(
      [],
    );
  });
});

describe("the manual's wayfork commands", () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
  for (const copy of ['story.txt', 'ferry.txt', 'hand-ins/story.txt']) {
    cpSync(path.join(packageRoot, 'stories/the-night-ferry.txt'), path.join(folder, copy));
  }
  writeFileSync(
    path.join(folder, 'cave.json'),
    '{ "START": { "adjacent": ["TREASURY"] }, "TREASURY": { "text": "Gold." } }',
  );
  const story = readFileSync(path.join(folder, 'story.txt'));
  writeFileSync(path.join(folder, 'hand-ins.zip'), zipOf({ 'ann/story.txt': story }));
  writeFileSync(path.join(folder, 'mine.json'), blocks('docs/checking.md', 'json')[0]);
  // Several commands write this file, and each must be seen to make it.
  afterEach(() => rmSync(path.join(folder, 'marks.csv'), { force: true }));
  afterAll(() => rmSync(folder, { recursive: true }));

  const lines = pages.flatMap((page) => blocks(page, 'sh')).flatMap((block) => block.split('\n'));
  const commands = lines
    // Those with --program need Python, and have tests of their own.
    .filter((line) => line.startsWith('wayfork ') && !line.includes('--program'))
    .map((line) => line.replace(/ +#.*/, ''));
  it.each([...new Set(commands)])('%s', (command) => {
    const wayfork = `"${process.execPath}" "${path.join(packageRoot, 'dist/cli/wayfork.cjs')}"`;
    const files = readdirSync(folder).length;
    const printed = execSync(command.replace('wayfork', wayfork), { cwd: folder, stdio: 'pipe' });
    expect(printed.length > 0 || readdirSync(folder).length > files).toBe(true);
  });
});

describe("the manual's examples", () => {
  it('give a story in pipe text with no problem', () => {
    const [story] = blocks('docs/writing.md', 'text');
    expect(reportOn(load(story))).toMatchObject({
      title: 'The Lighthouse',
      vertices: 3,
      diagnostics: [],
    });
  });

  it('give a save that opens', () => {
    expect(readSave(blocks('docs/save-format.md', 'json')[0])).toMatchObject({
      state: 'whole',
      save: { seed: 7 },
    });
  });

  it('give commands that are understood', () => {
    const [table] = matches(read('docs/playing.md'), /^(\| To [^]*?)\n\n/gm);
    const commands = matches(table, /`([^`]+)`/g);
    const story = {
      START: {
        text: 'A porter sits at the kitchen table, by a door, a hook, a rug and a velvet sofa.',
        items: ['lamp', 'keys', 'water', 'shell', 'coat', 'badge', 'broom', 'chest', 'box'],
        adjacent: ['Take the highway', 'Refuse'].map((label) => ({ label, to: null })),
      },
    };
    expect(commands.length).toBeGreaterThan(20);
    expect(
      commands.filter((line) => say(sessionOf(story), line).result === 'not-understood'),
    ).toEqual([]);
  });
});

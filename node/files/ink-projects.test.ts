import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkStory } from '../../shared/check/check-story';
import { orThrow } from '../../shared/story/diagnostics';
import { findStories } from '../class-set/find-stories';
import { scratchFolder } from '../testing/scratch-folder';
import { readStory } from './read-story';

const STORY = {
  'main.ink': 'INCLUDE Acts\\CELLAR.ink\nINCLUDE money\nYou lift the heavy trapdoor.\n-> cellar',
  'acts/cellar.ink': '=== cellar ===\nThere are {jars} jars, all of them empty. -> END',
  money: 'VAR jars = 3',
};

function folderOf(files: Record<string, string>) {
  const { folder, write } = scratchFolder();
  for (const [name, text] of Object.entries(files)) write(name, text);
  const at = (name: string) => path.join(folder, name);
  const open = (name: string) => orThrow(readStory(at(name)));
  const problems = (name: string) =>
    checkStory(open(name)).map(({ file, line, code }) => `${file}:${line} ${code}`);
  return { folder, write, at, open, problems };
}

describe('an ink story', () => {
  it.each(Object.keys(STORY))('opens whole from %s', (name) => {
    const { at, open, problems } = folderOf({ ...STORY, 'try.ink': 'INCLUDE money\n{jars}' });
    expect(open(name).path).toBe(at('main.ink'));
    expect(problems(name)).toEqual([]);
  });

  it('opens at its main file if another file includes that in turn', () => {
    const { problems } = folderOf({
      'main.ink': 'INCLUDE a.ink\nHi.',
      'a.ink': 'INCLUDE main.ink',
    });
    expect(problems('a.ink')).toEqual(['a.ink:1 circular-include']);
  });

  it.skipIf(process.platform === 'win32')('includes nothing through a link that leads out', () => {
    const { at, open, problems } = folderOf({
      'tale/main.ink': 'Hi.\nINCLUDE a.ink',
      'private.txt': 'Private.',
    });
    fs.symlinkSync(at('private.txt'), at('tale/a.ink'));
    expect(problems('tale/main.ink')).toEqual(['main.ink:2 bad-include']);
    expect(open('tale/main.ink').draft.portable).not.toContain('Private');
  });

  it('finds its pictures beside its published page', () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
    const { problems } = folderOf({
      'main.ink': 'Hi. # IMAGE: art/a.svg\nHo. # IMAGE: b.svg',
      'web/index.html': '',
      'web/art/a.svg': svg,
      'old/b.svg': svg,
    });
    expect(problems('main.ink')).toEqual(['main.ink:2 bad-picture']);
  });

  it('is one student with its spare files, but hides no neighbour in a shared folder', () => {
    const within = (folder: string) =>
      Object.fromEntries(Object.entries(STORY).map(([name, text]) => [folder + name, text]));
    const { folder } = folderOf({
      ...within('ann/'),
      'ann/brooks.ink': '=== cut ===\nA scene that was cut. -> END',
      'ann/hadley.ink': '-> cellar',
      'bo/tale.ink': 'Mine.',
      'cy/tale.ink': 'Mine too.',
    });
    const { stories, skipped, students } = findStories([folder], null, true);
    expect([stories.length, students.length]).toEqual([3, 3]);
    expect(skipped.filter(({ reason }) => reason.includes('spare'))).toHaveLength(2);
    const shared = folderOf({ ...STORY, 'bo.ink': 'A.', 'cy.ink': 'B.', 'di.ink': 'C.' });
    expect(findStories([shared.folder], null, true).stories).toHaveLength(4);
  });

  it("is found from its web export, however many students share a course system's download", () => {
    const ids = [1, 2, 3, 4, 5, 6, 7].map((at) => `kim${at}_10${at}_50${at}_`);
    const { folder, write, open } = folderOf(
      Object.fromEntries(ids.map((id) => [`${id}main.ink`, `A story that ${id} wrote alone.`])),
    );
    for (const id of ids)
      write(`${id}Tale.js`, `var storyContent = ${open(`${id}main.ink`).draft.portable};`);
    const rows = findStories([folder], null, true).stories.map(({ name }) => name);
    expect(rows).toEqual(ids.map((id) => `${id}main.ink`));
  });

  it('is one row of a class set, with whatever was exported from it', () => {
    const inAnns = Object.entries(STORY).map(([name, text]) => [`ann/${name}`, text]);
    const { folder, write, open } = folderOf({
      ...Object.fromEntries(inAnns),
      'bo.ink': 'A story of my very own, told briefly.',
      'cy/tale.ink': '-> nowhere',
    });
    const json = open('ann/main.ink').draft.portable;
    for (const name of ['ann/main.ink.json', 'di.json']) write(name, json);
    for (const name of ['ann/web', 'ed']) {
      write(`${name}/story.js`, `var storyContent = ${json};`);
      write(`${name}/main.js`, 'play(storyContent);');
    }
    const rows = findStories([folder], null, true).stories.map(({ name }) => name);
    expect(rows.map((name) => name.replaceAll(path.sep, '/')).sort()).toEqual([
      'ann/main.ink',
      'bo.ink',
      'cy/tale.ink',
      'di.json',
      'ed/story.js',
    ]);
  });
});

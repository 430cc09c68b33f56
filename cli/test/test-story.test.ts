import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findStories } from '../../node/class-set/find-stories';
import { scratchFolder } from '../../node/testing/scratch-folder';
import { addTestCommand } from './test-story';

const STORY =
  'START| WET, DRY| Do you a) swim or b) row?\nWET|| You are soaked.\nDRY|| You stay dry.\n';

afterEach(() => vi.restoreAllMocks());

async function test(story, ...flags) {
  const result = { status: null, said: '' };
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockImplementation((text) => !!(result.said += text));
  const program = new Command().exitOverride();
  addTestCommand(program, (status) => (result.status = status));
  await program.parseAsync(['test', story, ...flags], { from: 'user' });
  return result;
}

describe('wayfork test', () => {
  it('fails when there are no walkthroughs', async () => {
    const story = scratchFolder().write('a.txt', STORY);
    expect(await test(story)).toEqual({ status: 1, said: expect.stringContaining('a.tests') });
  });

  it('shows each failure with its file and line, and runs the rest', async () => {
    const { write } = scratchFolder();
    write('a.tests/1.txt', 'seed: x\n> a');
    write('a.tests/2.txt', '> swim\n\nbone \x1b[2Jdry');
    write('a.tests/3.txt', '\0\x01\x02\x03\x04\x05\x06\0\0\x01');
    write('a.tests/4.txt/inside', '');
    write('a.tests/5.txt', '> row\ndry');
    write('a.tests/._5.txt', 'not a walkthrough');
    const { status, said } = await test(write('a.txt', STORY));
    expect(status).toBe(1);
    expect(said).toMatch(
      /1\.txt:1: The seed.*\n.*2\.txt:3: .*\n +expected: bone ␛\[2Jdry\n +got: +You are soaked/,
    );
    expect(said).toContain('5 walkthroughs: 1 passed, 4 failed.');
  });

  it.each([
    ['utf8', '\ufeff', '\r\n'],
    ['utf16le', '\ufeff', '\r\n'],
    ['utf8', '', '\r'],
  ])('reads and accepts %s %j %j, and keeps that form', async (encoding, mark, end) => {
    const { write } = scratchFolder();
    const bytes = (text) => Buffer.from(mark + ['# Café', '>swim ', text, ''].join(end), encoding);
    const [story, file] = [write('a.txt', STORY), write('a.tests/win.txt', '')];
    writeFileSync(file, bytes('You are damp.'));
    expect((await test(story)).said).toContain('win.txt:3:');
    expect(await test(story, '--accept')).toEqual({
      status: 0,
      said: expect.stringContaining('soaked'),
    });
    expect(readFileSync(file)).toEqual(bytes('You are soaked.'));
  });

  it('leaves a walkthrough that is off its rails, and says so', async () => {
    const { write } = scratchFolder();
    const text = '> fly a kite\nYou soar.\n';
    const file = write('a.tests/win.txt', text);
    expect(await test(write('a.txt', STORY), '--accept')).toEqual({
      status: 1,
      said: expect.stringContaining('Not accepted'),
    });
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it('shows the failure that stops --accept, and not an earlier change of wording', async () => {
    const { write } = scratchFolder();
    write('a.tests/win.txt', '> look\nDo you fly\n> fly a kite\nYou soar.\n');
    const { said } = await test(write('a.txt', STORY), '--accept');
    expect(said.match(/win\.txt:\d+: "?\w+/g)).toEqual(['win.txt:4: "fly']);
  });

  it('points to errors in the story, only when a test fails', async () => {
    const { write } = scratchFolder();
    const story = write('a.txt', STORY.replace('DRY||', 'DRU||'));
    write('a.tests/swim.txt', '> a\n');
    expect((await test(story)).said).not.toContain('wayfork check');
    write('a.tests/row.txt', '> b\nYou stay dry.');
    expect((await test(story)).said).toContain('wayfork check');
    expect((await test(write('a.txt', STORY.replace('stay', 'are')))).said).not.toContain(
      'wayfork check',
    );
  });

  it('says to name the story when it is given a walkthrough or their folder', async () => {
    const file = scratchFolder().write('a.tests/win.txt', '> a\n');
    for (const given of [file, path.dirname(file)])
      expect(await test(given)).toEqual({
        status: 1,
        said: expect.stringContaining('Name the story'),
      });
  });

  it("finds the same walkthroughs by a story's number in an archive as by its title", async () => {
    const { write } = scratchFolder();
    const story = (name) =>
      `<tw-storydata name="${name}" startnode="1"><tw-passagedata pid="1" name="S">At ${name}.</tw-passagedata></tw-storydata>`;
    const archive = write('all.html', story('Home') + story('The Mill'));
    write('all.the-mill.tests/look.txt', '> look\nAt The Mill.');
    for (const mark of ['The Mill', '2']) expect((await test(`${archive}#${mark}`)).status).toBe(0);
  });

  it('covers only the endings that have none, under safe names that replace nothing', async () => {
    const { folder, write } = scratchFolder();
    const names = ['../Up', 'up', 'CON', '???', 'Mine'];
    const ends = [...names, 'Lost'].map((name, at) => [name, { text: `End ${at}.`, adjacent: [] }]);
    const story = write('a.json', {
      START: { text: 'Go.', adjacent: names },
      ...Object.fromEntries(ends),
    });
    const mine = write('a.tests/up.txt', '> e\n');
    expect(await test(story, '--cover')).toEqual({
      status: 0,
      said: expect.stringContaining('No walkthrough for Lost. It cannot be reached.'),
    });
    expect((await test(story, '--cover')).said).not.toContain('Wrote');
    expect(readdirSync(path.join(folder, 'a.tests')).sort()).toEqual([
      'con-1.txt',
      'up-2.txt',
      'up-3.txt',
      'up.txt',
      'walkthrough.txt',
    ]);
    expect(readFileSync(mine, 'utf8')).toBe('> e\n');
  });

  it("finds a project's walkthroughs from any of its files", async () => {
    const { write } = scratchFolder();
    write('main.twee', ':: StoryIncludes\nmore.twee\n\n:: Start\n[[On]]');
    expect((await test(write('more.twee', ':: On\nDone.'), '--cover')).said).toContain(
      path.join('main.tests', 'on.txt'),
    );
  });

  it('writes nothing that a check of the folder takes for a story or a student', async () => {
    const { folder, write } = scratchFolder();
    for (const name of ['ann', 'bob']) {
      write(`${name}.txt`, STORY);
      write(`${name}.tests/story.txt`, '> a\nSTART| the text');
    }
    expect(findStories([folder], null, true).stories.map(({ name }) => name)).toEqual([
      'ann.txt',
      'bob.txt',
    ]);
  });
});

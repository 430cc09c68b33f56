import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folderOf, zipOf } from '../../node/class-set/testing/class-sets';
import { COMMAND, programWith, STORY } from '../../node/program/testing/programs';

const WAYFORK = path.resolve(import.meta.dirname, '../../dist/cli/wayfork.cjs');
const wayfork = (cwd, ...args) =>
  spawnSync(process.execPath, [WAYFORK, ...args], { cwd, encoding: 'utf8' });
const TEACHERS = 'START| UP, DOWN| Do you a) climb or b) dig?\nUP|| Sky.\nDOWN|| Mud.\n';
const RIGHT = programWith({ load: 'fs.writeFileSync("ran", "")' });
const WRONG = programWith({ pick: '1' });

/** What is said of each student's program. */
function programsIn(cwd, ...args) {
  const { stdout } = wayfork(cwd, 'check', ...args, '--json', '--program', COMMAND);
  const verdicts = JSON.parse(stdout).map(({ name, items }) => [
    name,
    items.find(({ rule }) => rule === 'program'),
  ]);
  return Object.fromEntries(verdicts.map(([name, { passed, detail }]) => [name, passed || detail]));
}

describe('wayfork test --program', () => {
  it('says what passed, and which links it could not take', () => {
    const folder = folderOf({ 'story.txt': `${STORY}LOST| HOME| Lost.`, 'adventure.js': RIGHT });
    expect(wayfork(folder, 'test', 'story.txt', '--program', COMMAND)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /correctly: 6 links in 3 games.\nChoice a from LOST was not tested/,
      ),
    });
  });

  it('shows a failure, in words or as JSON', () => {
    const folder = folderOf({ 'story.txt': STORY, 'adventure.js': WRONG });
    const { status, stdout } = wayfork(folder, 'test', 'story.txt', '--program', COMMAND);
    expect(status).toBe(1);
    expect(stdout).toMatch(/text of WOOD.*\n +typed: +a\n +expected: The wood.*\n +got: +A troll/);
    const json = wayfork(folder, 'test', 'story.txt', '--program', COMMAND, '--json').stdout;
    expect(JSON.parse(json).failure).toMatchObject({ kind: 'wrong-text', inputs: ['a'] });
  });

  it.each([
    ['--program', 'no-such-pyhton'],
    ['--program', ' '],
    ['--story', 'story.txt'],
    ['--json'],
  ])('takes %s %s for wrong usage', (...args) => {
    expect(wayfork(folderOf({ 'story.txt': STORY }), 'test', 'story.txt', ...args).status).toBe(2);
  });
});

describe('wayfork check --program', () => {
  const CLASS = {
    'class/ann/story.txt': STORY,
    'class/ann/adventure.js': RIGHT,
    'class/bo/story.txt': STORY,
    'class/bo/adventure.js': WRONG,
    'class/cy/story.txt': STORY,
  };

  it('tests each student in a copy, and runs nothing without the option', () => {
    const marker = path.join(folderOf({}), 'ran');
    const folder = folderOf({
      ...CLASS,
      'class/di/story.txt': STORY,
      'class/di/adventure.js': programWith({
        load: `fs.writeFileSync(${JSON.stringify(marker)}, "")`,
      }),
    });
    wayfork(folder, 'check', 'class', '--by-student');
    expect(existsSync(marker)).toBe(false);
    expect(programsIn(folder, 'class')).toEqual({
      ann: true,
      bo: expect.stringContaining('did not print the text of WOOD'),
      cy: expect.stringContaining('There is no adventure.js'),
      di: true,
    });
    expect([existsSync(marker), existsSync(path.join(folder, 'class/ann/ran'))]).toEqual([
      true,
      false,
    ]);
  });

  it('runs a program that was renamed, and the later of two tries', () => {
    const folder = folderOf({
      ...{ 'ann/story.txt.txt': STORY, 'ann/Adventure (1).js': RIGHT, 'ann/other.js': WRONG },
      ...{ 'bo/Story.TXT': STORY, 'bo/game.js': RIGHT },
      ...{ 'cy/v1/story.txt': STORY, 'cy/v1/adventure.js': WRONG },
      ...{ 'cy/v2/story.txt': STORY, 'cy/v2/adventure.js': RIGHT },
    });
    expect(programsIn(folder, '.')).toEqual({ ann: true, bo: true, cy: true });
  });

  it("gives Canvas's files their own names, and each student only their own", () => {
    const alone = programWith({ load: 'if (fs.readdirSync(".").length !== 2) throw 1' });
    const zip = zipOf({
      'ann_101_901_story.txt': STORY,
      'ann_101_902_adventure-1.js': alone,
      'bo_102_903_story.txt': STORY,
      'bo_102_904_adventure.js': WRONG,
    });
    expect(programsIn(folderOf({ 'all.zip': zip }), 'all.zip')).toEqual({
      ann: true,
      bo: expect.stringContaining('WOOD'),
    });
  });

  it.each([
    ['mine.txt', TEACHERS],
    [
      'mine.json',
      '{"START": {"text": "Do you a) climb?", "adjacent": ["UP"]}, "UP": {"text": "Sky.", "adjacent": []}}',
    ],
  ])("puts the teacher's %s where the program looks for its story", (name, text) => {
    const fixed = programWith().replace(
      "fs.readFileSync('story.txt', 'utf8')",
      JSON.stringify(STORY),
    );
    const folder = folderOf({ ...CLASS, [name]: text, 'class/bo/adventure.js': fixed });
    expect(programsIn(folder, 'class', '--story', name)).toMatchObject({
      ann: true,
      bo: expect.stringContaining('expected: Do you a) climb'),
    });
    expect(
      wayfork(folder, 'test', 'class/ann/story.txt', '--program', COMMAND, '--story', name).status,
    ).toBe(0);
    expect(readFileSync(path.join(folder, 'class/ann/story.txt'), 'utf8')).toBe(STORY);
  });

  it('blames no student for a mistyped command', () => {
    const { stdout, stderr, status } = wayfork(
      folderOf(CLASS),
      'check',
      'class',
      '--program',
      'no-such-pyhton adventure.js',
    );
    expect([stdout, status]).toEqual(['', 1]);
    expect(stderr).toContain('Check its spelling');
  });

  describe.skipIf(process.platform === 'win32')('with links and signals', () => {
    it('copies no link that leads out of the folder', () => {
      const load =
        'if (fs.readdirSync(".").sort().join() !== "adventure.js,inner.md,story.txt") throw 1';
      const folder = folderOf({
        ...CLASS,
        'class/ann/adventure.js': programWith({ load }),
        'own/marks.md': 'x',
      });
      const links = { 'outer.md': '../../own/marks.md', own: '../../own', 'inner.md': 'story.txt' };
      for (const [name, to] of Object.entries(links))
        symlinkSync(to, path.join(folder, 'class/ann', name));
      expect(programsIn(folder, 'class').ann).toBe(true);
    });

    it.each(['class', 'class.zip'])(
      'leaves no program and no copy of %s after Ctrl+C',
      async (given) => {
        const [TMPDIR, pids] = [folderOf({}), folderOf({})];
        const load = `fs.writeFileSync(${JSON.stringify(pids)} + "/" + process.pid, ""); for (;;) { say("."); sleep(100) }`;
        const files = { ...CLASS, 'class/ann/adventure.js': programWith({ load }) };
        const options = {
          cwd: folderOf({ ...files, 'class.zip': zipOf(files) }),
          env: { ...process.env, TMPDIR },
        };
        const child = spawn(
          process.execPath,
          [WAYFORK, 'check', given, '--program', COMMAND],
          options,
        );
        await vi.waitFor(() => expect(readdirSync(pids)).not.toEqual([]), 60_000);
        child.kill('SIGINT');
        expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
        expect(readdirSync(TMPDIR)).toEqual([]);
        for (const pid of readdirSync(pids))
          await vi.waitFor(() => expect(() => process.kill(+pid, 0)).toThrow(), 20_000);
      },
    );
  });
});

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../testing/scratch-folder';
import { canLimitWrites, runWithShortWrites } from '../testing/short-writes';
import { writeWhole } from './disk';

const read = (file) => fs.readFileSync(file, 'utf8');
const namesBeside = (file) => fs.readdirSync(path.dirname(file)).sort();

describe.runIf(canLimitWrites)('when the system cuts a write short', () => {
  it('the old file is left, and nothing else', () => {
    const file = scratchFolder().write('out/story.txt', 'Old');
    const printed = runWithShortWrites(`
      const { writeWhole } = await load('node/files/disk.ts');
      limitFiles(24576);
      for (const file of ${JSON.stringify([file, `${file}.new`])}) {
        try { writeWhole(file, 'x'.repeat(40000)); } catch ({ code }) { console.log(code); }
      }`);
    expect([printed, read(file)]).toEqual(['EFBIG\nEFBIG', 'Old']);
    expect(namesBeside(file)).toEqual(['story.txt']);
  });

  it('convert --force fails, and leaves its target', () => {
    const { write } = scratchFolder();
    const story = write('long.txt', `START|| ${'word '.repeat(8000)}`);
    const target = write('out/long.json', 'Old');
    const command = path.join(import.meta.dirname, '../../dist/cli/wayfork.cjs');
    const convert = [process.execPath, command, 'convert', story, target, '--force'];
    const { status, stderr } = spawnSync('prlimit', ['--fsize=24576', ...convert]);
    expect(String(stderr)).toContain('larger than the system allows');
    expect(status).not.toBe(0);
    expect([read(target), namesBeside(target)]).toEqual(['Old', ['long.json']]);
  });
});

describe.skipIf(process.platform === 'win32')('a file that is replaced', () => {
  it.each([0o600, 0o666])('keeps the mode %i', (mode) => {
    const file = scratchFolder().write('story.txt', 'Old');
    fs.chmodSync(file, mode);
    writeWhole(file, 'New');
    expect([read(file), fs.statSync(file).mode & 0o777]).toEqual(['New', mode]);
  });

  it('is reached through its link, even once it has been deleted', () => {
    const { folder, write } = scratchFolder();
    const file = write('real/story.txt', 'Old');
    fs.symlinkSync('real/story.txt', `${folder}/link.txt`);
    for (const text of ['New', 'Newer']) {
      writeWhole(`${folder}/link.txt`, text);
      expect(read(file)).toBe(text);
      fs.rmSync(file);
    }
  });
});

// Only Windows has these faults, so elsewhere they have to be played.
describe('on Windows', () => {
  const failWith = (code) => () => {
    throw Object.assign(new Error(code), { code });
  };
  const spyOn = (name) => {
    const spy = vi.spyOn(fs, name);
    onTestFinished(() => spy.mockRestore());
    return spy;
  };

  it("a drive's root, which cannot be made, can be written in", () => {
    const file = scratchFolder().write('story.txt', 'Old');
    spyOn('mkdirSync').mockImplementation(failWith('EPERM'));
    writeWhole(file, 'New');
    expect(read(file)).toBe('New');
  });

  it('a file that is held for a moment is written, and one held for good is left', () => {
    const file = scratchFolder().write('out/story.txt', 'Old');
    const rename = spyOn('renameSync');
    for (const code of ['EPERM', 'EACCES', 'EBUSY']) rename.mockImplementationOnce(failWith(code));
    writeWhole(file, 'New');
    rename.mockImplementation(failWith('EBUSY'));
    expect(() => writeWhole(file, 'Newer')).toThrow('EBUSY');
    expect([read(file), namesBeside(file)]).toEqual(['New', ['story.txt']]);
  });
});

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { linkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { addConvertCommand } from './convert';

const STORY = 'START| END| Rain.\n\nEND|| Sun.\n';
let folder;
const at = (name) => path.join(folder, name);
const read = (name) => readFileSync(at(name), 'utf8');

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'wayfork-convert-'));
  writeFileSync(at('a.txt'), STORY);
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function convert(from, to, ...flags) {
  const result = { status: null, said: '' };
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => !!(result.said += text));
  const program = new Command().exitOverride();
  addConvertCommand(program, (status) => (result.status = status));
  program.parse(['convert', at(from), at(to), ...flags], { from: 'user' });
  return result;
}
const failed = (words) => ({ status: 1, said: expect.stringContaining(words) });

describe('wayfork convert', () => {
  it('writes the format that the extension names, and prints its notes', () => {
    expect(convert('a.txt', 'b.JSON').status).toBe(0);
    expect(JSON.parse(read('b.JSON')).END.text).toBe('Sun.');
    expect(convert('b.JSON', 'c.twee').status).toBe(0);
    expect(convert('c.twee', 'new/d.txt').said).toMatch(/^Wrote .*IFID/s);
    expect(read('new/d.txt')).toBe(`b\n\n${STORY}`);
  });

  it('names --plain when a title breaks the loader, and with it names the title', () => {
    writeFileSync(at('a.txt'), `Weather\n\n${STORY}`);
    expect(convert('a.txt', 'b.json').said).toContain('--plain');
    const { status, said } = convert('a.txt', 'c.json', '--plain');
    expect([status, said]).toEqual([0, expect.stringMatching(/Left out: the title\.\n$/)]);
    expect(Object.keys(JSON.parse(read('c.json')))).toEqual(['START', 'END']);
    expect(convert('a.txt', 'd.html', '--plain')).toEqual(failed('.txt or a .json'));
  });

  it('takes .tw for Twee', () => {
    expect(convert('a.txt', 'b.tw').status).toBe(0);
    expect(read('b.tw')).toContain(':: START');
  });

  it('replaces a file only with --force', () => {
    writeFileSync(at('b.twee'), 'mine');
    expect(convert('a.txt', 'b.twee')).toEqual(failed('--force'));
    expect(read('b.twee')).toBe('mine');
    expect(convert('a.txt', 'b.twee', '--force').status).toBe(0);
    expect(read('b.twee')).toContain(':: START');
  });

  it('never replaces the source, under any name, nor another file of its world', () => {
    linkSync(at('a.txt'), at('twin.json'));
    expect(convert('a.txt', 'twin.json', '--force')).toEqual(failed('never replaced'));
    writeFileSync(at('HutRooms.txt'), 'Hut\n-\nWarm.\n-----\nOUT: EXIT');
    writeFileSync(at('HutSynonyms.txt'), 'O=OUT');
    expect(convert('HutRooms.txt', 'HutSynonyms.txt', '--force')).toEqual(failed('never replaced'));
  });

  it('writes nothing when it refuses, cannot read or cannot write', () => {
    writeFileSync(at('b.json'), '{"START": {"dirty": true}}');
    mkdirSync(at('c.json'));
    expect(convert('b.json', 'a.txt', '--force')).toEqual(failed('"START" has a dirty floor'));
    expect(convert('none.txt', 'd.json')).toEqual(failed('does not exist'));
    expect(convert('a.txt', 'c.json', '--force')).toEqual(failed('not an ordinary file'));
    expect(convert('a.txt', 'b.json/e.json')).toEqual(failed('cannot be written'));
    expect([read('a.txt'), ...readdirSync(folder)]).toEqual([STORY, 'a.txt', 'b.json', 'c.json']);
  });

  it.each(['html', 'txt', 'json', 'twee'])(
    'writes an unwinnable story as %s, and warns',
    (kind) => {
      writeFileSync(at('loop.txt'), 'START| A| Here.\nA| START| There.\nEND|| Fin.');
      const said = expect.stringMatching(/^Wrote .*No ending can be reached/s);
      expect(convert('loop.txt', `out.${kind}`)).toEqual({ status: 0, said });
      expect(convert('a.txt', `fine.${kind}`).said).not.toContain('problems');
    },
  );

  it('takes an unknown extension for wrong usage', () => {
    expect(() => convert('a.txt', 'b.doc')).toThrow(/must end in \.html, \.txt/);
  });
});

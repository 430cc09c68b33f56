import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { plainJson, plainLine, plainProse } from './terminal-output';

const CONTROLS = [
  ...'\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2062\u206e\ufff9\u{e0041}',
];
const WALES = '\u{1f3f4}\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}';

test.each([
  'שלום\u200f!',
  'می\u200cروم\u061c',
  'क्\u200dष',
  '👩\u200d🚀 ❤\ufe0f',
  '\u0600١٢',
  WALES,
])('%s passes unharmed', (text) =>
  expect([plainProse(text), plainLine(text)]).toEqual([text, text]),
);

test('an invisible control is dropped from prose, shown in a name and escaped in JSON', () => {
  for (const control of CONTROLS) {
    const text = `a${control}b`;
    expect([plainProse(text), plainLine(text)]).toEqual(['ab', 'a\ufffdb']);
    expect(plainJson([text])).toMatch(/^[ -~]+$/);
    expect(JSON.parse(plainJson([text]))).toEqual([text]);
  }
});

const WAYFORK = path.resolve(import.meta.dirname, '../dist/cli/wayfork.cjs');
const ODD = CONTROLS.join('');
const STORY = `s${ODD}.txt`;
const cwd = mkdtempSync(path.join(tmpdir(), 'wayfork-plain-'));
writeFileSync(
  path.join(cwd, STORY),
  `T${ODD}\nSTART| END, NO${ODD}| ${ODD} a) x${ODD} b) y\nEND|| z`,
);
afterAll(() => rmSync(cwd, { recursive: true }));

test.each([
  ['play', STORY],
  ['play', STORY, '--json'],
  ['play', `missing${ODD}`],
  ['play', STORY, '--seed', `\x1b${ODD}`],
  ['check', STORY, '--rubric', '--goal', ODD],
  ['check', STORY, '--json'],
  ['check', STORY, '--csv'],
  ['convert', STORY, `out${ODD}.html`],
  ['convert', STORY, `out${ODD}.doc`],
])('no control reaches the terminal by route %#', (...args) => {
  const options = { cwd, input: `take ${ODD}\n`, encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(process.execPath, [WAYFORK, ...args], options);
  const printed = stdout + stderr;
  expect(printed).toMatch(/\ufffd|\\u202e/);
  expect([...CONTROLS, '\x1b'].filter((control) => printed.includes(control))).toEqual([]);
});

const COMMANDS = [
  'check . --csv',
  'check long.txt',
  'check long.txt --json',
  'play long.txt',
  '--help',
];
test.skipIf(process.platform !== 'linux').each(COMMANDS)(
  '%s says when its output is cut',
  (args) => {
    writeFileSync(path.join(cwd, 'long.txt'), `START|| ${'Long. '.repeat(200)}`);
    const run = (script) =>
      spawnSync('sh', ['-c', script, process.execPath, WAYFORK], {
        cwd,
        input: '',
        encoding: 'utf8',
      });
    const failure = (why) => ({ status: 1, stderr: expect.stringContaining(why) });
    expect(run(`"$0" "$1" ${args} > /dev/full`)).toMatchObject(failure('the disk is full'));
    // The limit is 512 bytes, so the first write succeeds in part.
    writeFileSync(path.join(cwd, '.out'), 'x'.repeat(500));
    expect(run(`ulimit -f 1; "$0" "$1" ${args} >> .out`)).toMatchObject(failure('larger than'));
  },
);

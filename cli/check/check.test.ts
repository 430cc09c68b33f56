import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { zipOf } from '../../node/class-set/testing/class-sets';

const WAYFORK = path.resolve(import.meta.dirname, '../../dist/cli/wayfork.cjs');
const cwd = mkdtempSync(path.join(tmpdir(), 'wayfork-check-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const FINE = 'START| SHORE, REEF| Do you a) row or b) swim?\nSHORE|| Safe.\nREEF|| Ouch.';
const FILES = {
  'set/ann.txt': FINE,
  'set/bo.txt': 'START| END, GONE| x\nEND|| y',
  'set/play.py': FINE,
  'none/notes.md': '',
};
function write(name, text) {
  mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
  writeFileSync(path.join(cwd, name), text);
}
for (const [name, text] of Object.entries(FILES)) write(name, text);

const check = (args) =>
  spawnSync(process.execPath, [WAYFORK, 'check', ...args.split(' ').filter(Boolean)], {
    cwd,
    encoding: 'utf8',
  });
const [ANN, BO] = ['ann.txt', 'bo.txt'].map((name) => path.join('set', name));

describe('wayfork check', () => {
  it('prints the endings, and labels beside targets; the rubric does not set the status', () => {
    const { stdout, stderr, status } = check(`${ANN} --rubric --goal REEF`);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain('yes     SHORE: a\n');
    expect(stdout).toContain('Goal: REEF.');
    expect(stdout).toContain('FAIL  At least 12 pages. 3 of 12 pages.');
    expect(stdout).toContain('b) swim -> REEF\n');
  });

  it('marks a trap that is intended, and gives no warning', () => {
    const START = { text: 'On.', adjacent: ['END', { to: 'PIT', intended: true }] };
    const PIT = { text: 'On.', adjacent: [{ to: 'END', if: 'visited END' }] };
    write('pit.json', JSON.stringify({ START, PIT, END: { text: 'Fin.' } }));
    expect(check('pit.json').stdout).toMatch(/0 warnings.*START \(intended\): b\n/s);
  });

  it('says what a search that was cut short did not rule out, and keeps the status', () => {
    const START = {
      text: 'On.',
      adjacent: ['WIN', { to: 'START', do: ['n += 1'], if: 'n < 400' }],
    };
    const WIN = { text: 'On.', adjacent: [{ to: 'END', if: 'n == 400' }, 'START'] };
    write('long.json', JSON.stringify({ START, WIN, END: { text: 'Fin.' } }));
    const { stdout, stderr, status } = check(`long.json ${ANN} --budget 500`);
    expect(status).toBe(0);
    expect(stdout).toContain(
      '0 warnings so far; 1 ending is undecided and traps were not ruled out\n',
    );
    expect(stdout).toContain('ann.txt (pipe, 3 pages): 0 errors, 0 warnings\n');
    expect(stdout.match(/A larger --budget/g)).toHaveLength(1);
    expect(stderr).toContain(
      '0 with errors, 1 not fully searched (endings are undecided in 1; traps were not ruled out in 1).',
    );
  });

  it('prints problems by path and line, with progress and skipped files on standard error', () => {
    const { stdout, stderr, status } = check('set');
    expect(status).toBe(1);
    expect(stdout).toContain(`\n${BO}:1: error missing-vertex: There is`);
    expect(stderr).toMatch(/^Skipped .*play\.py: it is source code\.\n\[1\/2\].*\n\[2\/2\]/);
  });

  it('prints one JSON array, with an entry for a file that cannot be read', () => {
    const { stdout, status } = check(`--json ${ANN} gone.txt`);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      {
        file: ANN,
        format: 'pipe',
        vertices: 3,
        diagnostics: [],
        endings: [{ vertex: 'SHORE', reachable: 'yes', commands: ['a'], seed: null }, {}],
        traps: [],
        complete: true,
        states: expect.any(Number),
      },
      { file: 'gone.txt', format: null, diagnostics: [{ code: 'unreadable-file', line: null }] },
    ]);
  });

  it('names the encoding that it took, only for a file that is not Unicode', () => {
    write(
      'old.txt',
      Buffer.from('START|| You sit in the café and wait for the rain to end.', 'latin1'),
    );
    expect(check('old.txt').stdout).toContain('old.txt (pipe, 1 page, read as windows-1252): 0');
    const reports = JSON.parse(check(`--json old.txt ${ANN}`).stdout);
    expect(reports.map(({ encoding }) => encoding)).toEqual(['windows-1252', null]);
  });

  it('prints a CSV row for each story', () => {
    const rows = check('set --csv --rubric').stdout.split('\r\n');
    const program = path.join('set', 'play.py');
    expect(rows.map((row) => row.split(',')[0])).toEqual(['\ufeffFile', ANN, BO, program, '']);
    expect(rows[0]).toContain('Rubric notes');
  });

  it('fails for a folder with no story', () => {
    expect(check('none --json')).toMatchObject({ status: 1, stdout: '[]\n' });
  });

  it.each(['', 'set --json --csv', 'set --budget 0', 'set --goal NOWHERE'])(
    'calls %j wrong usage',
    (args) => {
      expect(check(args).status).toBe(2);
    },
  );

  it.skipIf(process.platform === 'win32').each(['', '--json', '--csv'])(
    'prints no control character of a story or a file name with %j',
    (flag) => {
      write('odd/a\x1b[2J\x9b\n.txt', 'START| E\x1b[1m, X\x07| a) \x1b]0;x b) y\nE\x1b[1m|| z');
      write('odd/b\x1b[2J\x7f\u202e.py', '');
      const { stdout, stderr } = check(`odd --rubric ${flag}`);
      expect(stdout).toContain('missing-vertex');
      expect((stdout + stderr).replace(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(stdout).not.toMatch(/^\.txt/m);
    },
  );
});

describe.skipIf(process.platform === 'win32')('a check of a zip that is stopped', () => {
  it.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'a closed pipe'])('by %s leaves nothing', async (how) => {
    const story = readFileSync(path.join(import.meta.dirname, '../../stories/lot-forty.json'));
    write('slow.zip', zipOf(Array.from({ length: 100 }, (_, n) => [`${n}.json`, story])));
    const TMPDIR = mkdtempSync(path.join(cwd, 'tmp-'));
    const options = { cwd, env: { ...process.env, TMPDIR }, stdio: ['ignore', 'pipe', 'ignore'] };
    const child = spawn(process.execPath, [WAYFORK, 'check', 'slow.zip', '--csv'], options);
    await once(child.stdout, 'data');
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    const isSignal = how.startsWith('SIG');
    if (isSignal) child.kill(how);
    else child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual(isSignal ? [null, how] : [0, null]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});

describe('wayfork check, for marks', () => {
  const rules = [{ rule: 'twelve-vertices', number: 3, points: 2 }];
  const scheme = JSON.stringify({ wayforkScheme: 1, title: 'Short', files: [], rules }, null, 1);
  write('short.json', scheme);
  write('class/=bo/story.txt', FILES['set/bo.txt']);
  write('class/ann/story.txt', FINE);

  it('gives a row and a sheet for each student', () => {
    const { stdout } = check('class --scheme short.json --by-student --csv --feedback sheets');
    const [heading, bo, ann] = stdout.split('\r\n');
    expect(heading).toMatch(/^\ufeffStudent,Mark,.*,At least 3 pages$/);
    expect([bo, ann]).toEqual([
      expect.stringMatching(/^'=bo,0,2,/),
      expect.stringMatching(/^ann,2,2,/),
    ]);
    expect(readFileSync(path.join(cwd, 'sheets/_bo feedback.txt'), 'utf8')).toContain(
      '2 of 3 pages',
    );
  });

  it("does not call a file skipped when it is in a student's row", () => {
    write('coded/ann/story.txt', FINE);
    write('coded/ann/adventure.py', 'print(1)');
    const { stdout, stderr } = check('coded --by-student');
    expect(stdout).toContain('adventure.py');
    expect(stderr).not.toContain('Skipped');
    expect(check('coded --rubric').stderr).toContain('Skipped');
  });

  it('tells apart files of one name below several paths', () => {
    const rows = JSON.parse(
      check('class/ann class/=bo --scheme short.json --by-student --json').stdout,
    );
    expect(rows.map(({ name, mark }) => `${name} ${mark}`)).toEqual(['=bo 0', 'ann 2']);
  });

  it("keeps a story's row, under the scheme's rules", () => {
    const [{ rubric }] = JSON.parse(check(`${ANN} --scheme short.json --json`).stdout);
    expect(Object.keys(rubric)).toEqual(['passed', 'bonus', 'checks', 'notes', 'forks']);
    expect(rubric).toMatchObject({ passed: true, checks: [{ rule: 'twelve-vertices' }] });
    expect(check(`${ANN} --scheme short.json --csv`).stdout).toContain(
      'Has START,At least 3 pages,',
    );
  });

  it('refuses a damaged scheme with its line, and names the bundled ones', () => {
    write('damaged.json', scheme.replace('"title"', '"command"'));
    const { stdout, stderr, status } = check('class --scheme damaged.json');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('damaged.json, line 3: "command" is not a field');
    expect(check('class --scheme rooms').stderr).toContain('room-adventure');
  });
});

const hasPython = spawnSync('python3', ['--version']).status === 0;

it.skipIf(!hasPython)('finds that none of the five students has a program that plays', () => {
  const five = path.resolve(import.meta.dirname, '../../node/class-set/testing/five-students');
  const args = [WAYFORK, 'check', five, '--program', 'python3 adventure.py', '--json'];
  const rows = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
  expect(rows.map(({ undecided, missing }) => [undecided, missing.at(-1)])).toEqual([
    ...Array(4).fill([0, expect.stringContaining('without printing the text of START')]),
    [0, expect.stringContaining('There is no adventure.py')],
  ]);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import gannet from '../../shared/story/testing/gannet-light.json';
import { COTTAGE, MINE, MOOR } from '../../shared/story/testing/small-stories';
import { fileOf } from '../../shared/story/testing/stories';

const WAYFORK = path.resolve(import.meta.dirname, '../../dist/cli/wayfork.cjs');
// macOS and Windows count as having no display only over SSH.
const env = {
  ...process.env,
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  SSH_CONNECTION: 'test',
  COLUMNS: '',
};
const cwd = mkdtempSync(path.join(tmpdir(), 'wayfork-play-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const FILES = {
  'cottage.json': COTTAGE,
  'mine.json': MINE,
  'moor.json': MOOR,
  'gannet.json': gannet,
  'duel.json': {
    START: { monster: { hp: 900, damage: 0 } },
    $story: { hero: { damage: [1, 99] } },
  },
  'long.txt': `START| END| ${'lorem ipsum '.repeat(30)}${'x'.repeat(2000)} \u001b[2J\nEND|| Fin.`,
  'gate.json': {
    $items: { gate: { fixed: true } },
    START: {
      short: 'The lodge',
      text: 'A gate.',
      items: ['gate', 'key'],
      adjacent: [
        { to: 'END', label: 'Go through', if: 'has key', locked: 'It is locked.' },
        { to: 'START', label: 'Wait' },
        { verb: 'north', to: 'START' },
      ],
    },
    END: { text: 'Through.' },
  },
  'empty.txt': '',
};
for (const [name, source] of Object.entries(FILES)) {
  writeFileSync(path.join(cwd, name), fileOf(name, source).bytes);
}

function wayfork(args, input = '', more = {}) {
  const options = { cwd, input, encoding: 'utf8', env: { ...env, ...more } };
  return spawnSync(process.execPath, [WAYFORK, ...args.split(' ').filter(Boolean)], options);
}

function jsonLines(args, input) {
  const { stdout, status } = wayfork(`play --json ${args}`, input);
  expect(status).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A running process, and a way to wait for the next time that it prints something. */
function start(command, args) {
  const child = spawn(command, args, { cwd, env: { ...env, TERM: 'xterm', SHELL: '/bin/sh' } });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (output.stdout += data));
  child.stderr.on('data', (data) => (output.stderr += data));
  let seen = 0;
  const shows = async (text) => {
    await expect.poll(() => output.stdout.slice(seen), { timeout: 30_000 }).toContain(text);
    seen = output.stdout.indexOf(text, seen) + text.length;
  };
  return { child, output, shows, status: once(child, 'close').then(([status]) => status) };
}

describe('scenery, locked choices and headings', () => {
  it('have fields of their own in JSON, and leave the others as they were', () => {
    expect(jsonLines('gate.json', '')[0]).toMatchObject({
      text: 'A gate.\n\nThere is a key here.',
      choices: [{ label: 'Wait' }],
      locked: [{ key: 'a', label: 'Go through', why: 'It is locked.' }],
      here: ['key'],
      scenery: ['gate'],
    });
  });

  it('are set in their places for people', () => {
    const { stdout } = wayfork('play gate.json');
    expect(stdout).toContain('The lodge\n---------\n\nA gate.');
    expect(stdout).toContain('  a) Go through [locked: It is locked.]\n  b) Wait');
  });
});

describe('play --json', () => {
  it('prints exactly these fields for the opening', () => {
    expect(jsonLines('cottage.json', '')).toEqual([
      {
        result: 'done',
        status: 'playing',
        at: 'START',
        text: expect.stringMatching(/^The porch[^]*floor mat here\.$/),
        choices: [
          { key: 'a', label: 'try the cupboard' },
          { key: 'b', label: 'go to the kitchen' },
        ],
        locked: [],
        scenery: [],
        here: ['lamp', 'oil', 'mat'],
        inventory: [],
        worn: [],
        counters: {},
        hero: null,
        monster: null,
      },
    ]);
  });

  it('prints one line for each line of input, until the game ends', () => {
    const input = ['', 'in then take keys', 'take', 'blah', 'out then leave', 'look'].join('\n');
    const lines = jsonLines('mine.json', input);
    expect(lines.map(({ result, status, at }) => `${result} ${status} ${at}`)).toEqual([
      'done playing GATE',
      'not-understood playing GATE',
      'done playing HUT',
      'refused playing HUT',
      'not-understood playing HUT',
      'done ended GATE',
    ]);
    expect(lines[2]).toMatchObject({
      text: expect.stringMatching(/^A hut[^]*Taken\.$/),
      inventory: ['water', 'keys'],
    });
  });

  it('lists what is in reach inside things, and what is worn', () => {
    const [, closed, open] = jsonLines('gannet.json', 'n. e\nopen chest. wear coat\n');
    expect(closed).toMatchObject({ here: ['coat'], worn: [] });
    expect(open).toMatchObject({ here: ['key'], inventory: ['coat'], worn: ['coat'] });
  });

  it('reports the hero, the monster, a death and a quit', () => {
    const lines = jsonLines('moor.json', 'd\nf\nf\ns\nf\nlook\n');
    expect(lines[2].hero).toEqual({ level: 1, hp: 7, maxHp: 10, potions: 1 });
    expect(lines[2].monster).toEqual({ name: 'toad', level: 1, hp: 1, maxHp: 3 });
    expect(lines.at(-1).status).toBe('dead');
    expect(jsonLines('moor.json', 'q\nlook\n').map(({ status }) => status)).toEqual([
      'playing',
      'quit',
    ]);
  });

  it('gives the same game for the same seed', () => {
    const [first, second, other] = [5, 5, 6].map((seed) =>
      jsonLines(`--seed ${seed} duel.json`, 'fight\nfight\nfight\n'),
    );
    expect(second).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('reads input with a byte order mark and CRLF like any other', () => {
    expect(jsonLines('cottage.json', '\ufeffa\r\ntake broom\r\n')).toEqual(
      jsonLines('cottage.json', 'a\ntake broom'),
    );
  });
});

describe('exit status', () => {
  it('is 0 for a flawed story that plays, whose problems go to standard error', () => {
    const { status, stderr } = wayfork('play --json cottage.json');
    expect(status).toBe(0);
    expect(stderr).toMatch(/^cottage\.json:\d+: error missing-vertex: .*ATTIC/);
  });

  it.each(['absent.txt', 'empty.txt', '.'])('is 1 when %j cannot be read', (file) => {
    const { status, stdout, stderr } = wayfork(`play --json ${file}`);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^[^\n]*error [a-z-]+: [^\n]+\n$/);
  });

  it.each(['play', 'play a b', 'play --seed x mine.json', 'play --fast mine.json', 'a b'])(
    'is 2 for %j',
    (args) => {
      expect(wayfork(args)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('--help'),
      });
    },
  );

  it.each(['--help', 'help', 'play --help'])('is 0 for %j', (args) => {
    expect(wayfork(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') });
  });
});

describe('play', () => {
  it('echoes piped commands, lists new choices and names the ending', () => {
    const { stdout } = wayfork('play cottage.json', 'a\ntake broom\na\nb\nsweep\nb\n');
    expect(stdout).toContain('> take broom\n\nTaken.\n\n> a');
    expect(stdout).toContain('A hatch shows.\n\n  a) Leave\n  b) Lift the hatch\n  c) Climb\n');
    expect(stdout).toMatch(/\*\*\* You have won \*\*\*\n+$/);
  });

  it.each([
    ['30', 30],
    ['', 80],
    ['-4', 80],
  ])('with COLUMNS=%j wraps to %i, and loses nothing', (COLUMNS, width) => {
    const { stdout } = wayfork('play long.txt', 'help\n', { COLUMNS });
    expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBe(width);
    expect(stdout.replace(/\s/g, '')).toContain(
      `${'loremipsum'.repeat(30)}${'x'.repeat(2000)}␛[2J`,
    );
  });

  it('exits when the game ends, though its input stays open', async () => {
    const { child, status } = start(process.execPath, [WAYFORK, 'play', 'mine.json']);
    child.stdin.write('leave\n');
    expect(await status).toBe(0);
  });

  it('ends quietly when its output is closed', async () => {
    const { child, shows, status, output } = start(process.execPath, [
      WAYFORK,
      'play',
      'moor.json',
    ]);
    await shows('Your camp.');
    child.stdout.destroy();
    child.stdin.write('look\n');
    expect([await status, output.stderr]).toEqual([0, '']);
  });
});

describe('with no display', () => {
  it('says so, and plays the story in the terminal', () => {
    const { status, stdout, stderr } = wayfork('mine.json', 'in\n');
    expect([status, stderr]).toEqual([0, expect.stringContaining('no display')]);
    expect(stdout).toContain('A hut');
  });

  it('offers the bundled stories when none is named', () => {
    const { stdout } = wayfork('', '99\n1\nquit\n');
    expect(stdout).toMatch(/Which story\?[^]*Type a number[^]*Goodbye/);
  });
});

const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes(
  'util-linux',
);

describe.skipIf(!hasScript)('at a real terminal', () => {
  async function atPrompt() {
    const command = `stty cols 24; exec "${process.execPath}" "${WAYFORK}" play mine.json`;
    const terminal = start('script', ['--quiet', '--return', '--command', command, '/dev/null']);
    await terminal.shows('> ');
    return terminal;
  }

  it('wraps to its width, and completes with Tab', async () => {
    const { child, shows, status, output } = await atPrompt();
    expect(output.stdout).toContain('You stand at the gate of\r\na mine.');
    child.stdin.write('drop wa');
    await shows('drop wa');
    child.stdin.write('\t');
    await shows('ter');
    child.stdin.write('\rquit\r');
    await shows('Dropped.');
    expect(await status).toBe(0);
  });

  it.each([
    ['Ctrl+C', '\u0003'],
    ['Ctrl+D', '\u0004'],
  ])('leaves on %s, on a fresh line', async (_, key) => {
    const { child, status, output } = await atPrompt();
    child.stdin.write(key);
    expect([await status, output.stdout.slice(-2)]).toEqual([0, '\r\n']);
  });
});

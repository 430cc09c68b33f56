import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folderOf } from '../class-set/testing/class-sets';
import { planFiles } from './plan-files';
import { testProgram } from './test-program';
import { COMMAND, programWith, STORY } from './testing/programs';

function start(parts, { command = COMMAND, signal, story = STORY } = {}) {
  const folder = folderOf({ 'story.txt': story, 'adventure.js': programWith(parts) });
  const [plan] = planFiles([path.join(folder, 'story.txt')]).values();
  return { folder, result: testProgram(plan, { command, folder, signal }) };
}
const failureOf = async (...args) => (await start(...args).result).failure;

const DUMP = 'for (const name in pages) say(`vertex ${name}\\n text: ${pages[name].text}\\n`)';
/** Keeps all output until the end, as C does when it writes to a pipe. */
const BUFFER =
  'let held = ""; say = (text) => (held += text); process.on("exit", () => fs.writeSync(1, held))';
const CHILD = `const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => 0, 60000)'], { stdio: 'ignore' });
  child.unref(); fs.writeFileSync('pid.tmp', String(child.pid)); fs.renameSync('pid.tmp', 'pid')`;

function expectChildGone(folder) {
  const pid = Number(readFileSync(path.join(folder, 'pid'), 'utf8'));
  return vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 20_000);
}

describe('a correct program', () => {
  it.each([
    ['is plain', {}],
    [
      'wraps inside words, in a coloured box',
      { show: 'say(page.text.replace(/.{1,7}/g, "\\x1b[32m| $& |\\x1b[0m\\r\\n"))' },
    ],
    ['prints every page as it loads', { load: DUMP }],
    ['has prompts of its own', { ask: 'ask("Your choice, traveller? ")', end: 'say("Bye")' }],
    ['holds its output back', { load: `${BUFFER}; ${DUMP}` }],
    ['pauses before an ending', { last: 'if (page === pages.HOME) sleep(2000); say(page.text)' }],
    ['asks which file to load', { load: 'while (ask("Which file?\\n> ") !== "story.txt");' }],
    [
      'asks for a format, and then a file',
      { load: 'if (ask("1) text 2) JSON") !== "1" || ask("File? ") !== "story.txt") throw 1' },
    ],
    ['waits for Enter after printing every page', { load: `${DUMP}; ask("Press Enter")` }],
    ['offers another game', { end: 'while (ask("Play again? (yes/no) ") !== "no");' }],
    [
      'plays once for each format',
      {
        end: 'for (page = pages.START; say(page.text), page.next[0]; ) page = pages[page.next[ask("> ").charCodeAt(0) - 97]]',
      },
    ],
    ['lists the pages many times as it loads', { load: `for (const _ of 'abcde') { ${DUMP} }` }],
    [
      'lists the pages many times after the ending',
      { end: `sleep(200); for (const _ of 'abcde') { ${DUMP} }` },
    ],
    [
      'shows where each choice leads',
      { show: 'say([page, ...page.next.map((name) => pages[name])].map((p) => p.text).join())' },
    ],
    [
      'prints the whole game so far, and echoes the choice',
      {
        load: `${DUMP}; let past = ""`,
        show: 'say((past += page.text))',
        pick: '(say("You chose " + line + " in " + page.text), line.charCodeAt(0) - 97)',
      },
    ],
    ['ends with a status of its own', { end: 'process.exitCode = 3' }],
  ])('passes if it %s', async (_, parts) => {
    expect(await start(parts).result).toEqual({
      story: 'story.txt',
      failure: null,
      games: 3,
      links: 6,
      untested: [],
    });
  });
});

describe('a wrong program', () => {
  const SWAPPED = {
    pick: 'page === pages.BRIDGE ? 98 - line.charCodeAt(0) : line.charCodeAt(0) - 97',
  };

  it.each([
    ['', ''],
    [', though it has printed every page', DUMP],
    [', though it holds its output back', `${BUFFER}; ${DUMP}`],
  ])('is told which input led to the wrong page%s', async (_, load) => {
    expect(await failureOf({ ...SWAPPED, load })).toMatchObject({
      kind: 'wrong-text',
      inputs: ['a', 'a', 'b', 'a'],
      expected: 'You are home by tea-time.',
      got: 'The troll throws you in the river.',
    });
  });

  it.each([
    [
      'skips the last page',
      { last: '' },
      'wrong-text',
      /stopped without printing the text of HOME/,
    ],
    ['prints the pages and stops', { load: `${DUMP}; process.exit()` }, 'wrong-text', /After "a"/],
    [
      'prints the pages and only reads',
      { load: `${DUMP}; for (;;) ask("")` },
      'wrong-text',
      /After "a"/,
    ],
    [
      'wants a password first',
      { load: 'for (;;) ask("Password? ")' },
      'wrong-text',
      /At the start/,
    ],
    [
      'prints a page only after a choice',
      { load: 'ask("Choice? ")', ask: 'ask("Choice? ")' },
      'wrong-text',
      /At the start/,
    ],
    [
      'asks for a file, and then goes wrong',
      { ...SWAPPED, load: 'ask("File? ")' },
      'wrong-text',
      /text of HOME/,
    ],
    [
      'offers another game, and takes no refusal',
      { end: 'for (;;) ask("Again? ")' },
      'did-not-stop',
      /kept running/,
    ],
    ['waits for ever', { pick: 'sleep()' }, 'too-slow', /took too long/],
    [
      'prints without end',
      { ask: '0; for (;;) say("Choose! ".repeat(99))' },
      'too-much-output',
      /without end/,
    ],
    ['asks for a choice at the ending', { end: 'ask("> ")' }, 'did-not-stop', /kept running/],
    [
      'holds its output and does not stop',
      { load: BUFFER, end: 'try { ask("") } catch {}' },
      'did-not-stop',
      /kept/,
    ],
  ])('fails if it %s', async (_, parts, kind, reason) => {
    expect(await failureOf(parts)).toMatchObject({ kind, reason: expect.stringMatching(reason) });
  });

  it.each([
    ['', { show: DUMP }],
    [', after the right one', { show: `say(page.text); ${DUMP}`, last: 'say(page.text)' }],
    [', and holds its output back', { load: BUFFER, show: DUMP }],
  ])('fails if it prints every page each turn%s', async (_, parts) => {
    expect(await failureOf(parts)).toMatchObject({
      kind: 'too-much-output',
      reason: expect.stringContaining('printed most of the story'),
      inputs: ['a'],
    });
  });

  it('is not blamed for pages that are the same as, or part of, the right one', async () => {
    const story = `START| A, B, C| A long dark tunnel. Water drips. Do you a) go, b) wait or c) rest?
A| D| A long dark tunnel. Water drips. It is cold. a) On
B|| A long dark tunnel.\nC|| Water drips.\nD| E| A long dark tunnel.\nE|| It is cold.`;
    expect(await failureOf({ load: DUMP }, { story })).toBeNull();
  });

  it('fails if it prints a wrong page that holds the words of the right one', async () => {
    const story = 'START| A, B| Do you a) sit or b) swim?\nA|| The end.\nB|| You drown. The end.\n';
    expect(await failureOf({ pick: '1' }, { story })).toMatchObject({ expected: 'The end.' });
    expect(await failureOf({}, { story })).toBeNull();
  });

  it('is not blamed for its start if a crash loses all that it held back', async () => {
    const { reason, inputs } = await failureOf({ load: 'say = () => 0', last: 'throw 1' });
    expect(reason).toMatch(/^Somewhere in this game, the program crashed.*fflush/);
    expect(inputs).toEqual(['a', 'a', 'b', 'a']);
  });

  it('is shown the cause of a crash, and not only the stack after it', async () => {
    const { error } = await failureOf({ last: 'throw new Error("\\x1b[31mno such page")' });
    expect(error).toContain('Error: no such page');
  });

  it('is shown the end of its error if it crashes', async () => {
    const pick =
      'fs.writeSync(2, "noise\\n".repeat(50) + __filename + ": KeyError"), process.exit(1)';
    const { kind, inputs, error } = await failureOf({ pick: `(${pick})` });
    expect([kind, inputs, error]).toEqual([
      'crashed',
      ['a'],
      `${'noise\n'.repeat(5)}adventure.js: KeyError`,
    ]);
  });

  it.skipIf(process.platform === 'win32')(
    'fails if it leaves a child running, which is ended',
    async () => {
      const { folder, result } = start({ end: CHILD });
      expect((await result).failure.kind).toBe('left-running');
      await expectChildGone(folder);
    },
  );

  it('is ended with its children when the test is cancelled', async () => {
    const stopping = new AbortController();
    const { folder, result } = start(
      { load: `${CHILD}; for (;;) { say("."); sleep(100) }` },
      stopping,
    );
    await vi.waitFor(() => expect(existsSync(path.join(folder, 'pid'))).toBe(true), 20_000);
    stopping.abort();
    await expect(result).rejects.toThrow();
    await expectChildGone(folder);
  });
});

it('tells a mistyped command from a missing program', async () => {
  expect(await failureOf({}, { command: 'no-such-pyhton adventure.js' })).toMatchObject({
    kind: 'no-command',
  });
  expect((await failureOf({}, { command: COMMAND.replace('.js', 's.js') })).reason).toMatch(
    /There is no adventures\.js/,
  );
});

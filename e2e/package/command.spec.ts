// The `wayfork` command, from the .deb or from npm.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pressNatively } from '../testing/dialogs';
import { CROSSROADS } from '../testing/stories';
import { deb } from './account';
import { BUNDLED_TITLES, expect, expectWindow, test, WAYFORK } from './installed-app';
import { expectOnlyTheProduct } from './product';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

test('--help and --version answer, and wrong usage has its own status', ({ account }) => {
  expect(account.run(WAYFORK, ['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(account.run(WAYFORK, ['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage: wayfork'),
    stderr: '',
  });
  expect(account.run(WAYFORK, ['play']).status).toBe(2);
});

test('play reaches an ending with no display', ({ account }) => {
  account.write('cross roads.txt', CROSSROADS);
  expect(account.run(WAYFORK, ['play', 'cross roads.txt'], { input: 'a\na\n' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('left you supper'),
    stderr: '',
  });
});

test('check tells a sound story from a broken one with no display', ({ account }) => {
  const sound = account.run(WAYFORK, ['check', '--json', account.write('a.txt', CROSSROADS)]);
  expect(sound).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(sound.stdout)[0].endings).toMatchObject([
    { reachable: 'yes' },
    { reachable: 'yes' },
  ]);
  const broken = account.write('b.txt', CROSSROADS.replace('LOFT, START', 'ROOF, START'));
  expect(account.run(WAYFORK, ['check', broken])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/b\.txt:3: error .*ROOF/),
  });
});

test.describe('a language that loads on first use is there', () => {
  const stories = {
    'a.ink': '* [Go] -> home\n=== home ===\n{1 + 1} chairs. -> END\n',
    'a.twee': ':: Start\n(set: $n to 1 + 1) [[Go->home]]\n\n:: home\n$n chairs.\n',
  };
  for (const [name, text] of Object.entries(stories))
    test(name, ({ account }) => {
      const story = account.write(name, text);
      expect(account.run(WAYFORK, ['play', story], { input: 'a\n' }).stdout).toContain('2 chairs');
      expect(account.run(WAYFORK, ['convert', story, 'out.html']).status).toBe(0);
    });
});

test('with no display and no story, it offers the bundled ones in the terminal', ({ account }) => {
  const { status, stdout, stderr } = account.run(WAYFORK, [], { input: '1\n' });
  expect(status).toBe(0);
  expect(stderr).toContain('no display');
  for (const title of BUNDLED_TITLES) expect(stdout).toContain(title);
});

test('convert writes a web page', ({ account }) => {
  const story = account.write('a.txt', CROSSROADS);
  expect(account.run(WAYFORK, ['convert', story, 'out.html']).status).toBe(0);
  const html = readFileSync(path.join(account.home, 'out.html'), 'utf8');
  expect(html).toContain('<title>Crossroads</title>');
});

test('a closed pipe ends it quietly', ({ account }) => {
  const story = account.write('a.txt', CROSSROADS);
  // The input never ends, so only the closed pipe can stop the game.
  const script = 'yes look 2>/dev/null | "$0" play "$1" | head -n 1; exit "${PIPESTATUS[1]}"';
  expect(account.run('bash', ['-c', script, WAYFORK, story])).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('with a display, it opens the app on a story and ends when the app does', async ({
  account,
}) => {
  // After an npm install, the first start fetches Electron.
  test.setTimeout(300_000);
  account.write('cross roads.txt', CROSSROADS);
  const exited = once(account.start(WAYFORK, ['cross roads.txt']), 'exit');
  await expectWindow('Crossroads', deb ? 40_000 : 240_000);
  await pressNatively('ctrl+q');
  expect(await exited).toEqual([0, null]);
});

test('where the sandbox cannot start, it says so and plays in the terminal', ({ account }) => {
  const hasProfile = existsSync('/etc/apparmor.d/wayfork-desktop');
  test.skip(!account.allowsSandbox || hasProfile, 'This needs a plain user namespace');
  // A user with no id in its namespace is not root, and may make no further namespace.
  const command = ['--user', WAYFORK, account.write('a.txt', CROSSROADS)];
  const { DISPLAY } = process.env;
  expect(account.run('unshare', command, { input: 'a\na\n', env: { DISPLAY } })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('left you supper'),
    stderr: expect.stringMatching(/sandbox.*in the terminal.*\n$/),
  });
});

if (!deb) {
  test('the npm package holds no sources, tests or build tools', () => {
    const root = path.resolve(realpathSync(WAYFORK), '../../..');
    const files = readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)));
    expectOnlyTheProduct(files);
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/THIRD-PARTY-NOTICES.txt']));
    expect(readdirSync(path.dirname(root))).not.toContain('vite');
  });
}

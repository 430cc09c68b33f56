// What the .deb puts on the disk.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { APP_FOLDER, EXECUTABLE, expect, test, WAYFORK } from './installed-app';
import { expectOnlyTheProduct } from './product';

const RESOURCES = `${APP_FOLDER}/resources`;
const DESKTOP_ENTRY = '/usr/share/applications/wayfork.desktop';
const AS_NODE = { ELECTRON_RUN_AS_NODE: '1' };

const FUSE_SENTINEL = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
/** In the order that the executable keeps them. */
const FUSES = [
  'runAsNode',
  'enableCookieEncryption',
  'enableNodeOptionsEnvironmentVariable',
  'enableNodeCliInspectArguments',
  'enableEmbeddedAsarIntegrityValidation',
  'onlyLoadAppFromAsar',
  'loadBrowserProcessSpecificV8Snapshot',
  'grantFileProtocolExtraPrivileges',
];

test('the menu entry is valid, has an icon, and claims only .ink, .story, .tw and .twee', () => {
  expect(execFileSync('desktop-file-validate', [DESKTOP_ENTRY], { encoding: 'utf8' })).toBe('');
  const entry = readFileSync(DESKTOP_ENTRY, 'utf8');
  const icon = /^Icon=(.+)$/m.exec(entry)[1];
  expect(existsSync(`/usr/share/icons/hicolor/256x256/apps/${icon}.png`)).toBe(true);

  const types = /^MimeType=(.+);$/m.exec(entry)[1].split(';');
  const globs = readFileSync('/usr/share/mime/globs2', 'utf8')
    .split('\n')
    .map((line) => line.split(':'))
    .flatMap(([, type, glob]) => (types.includes(type) ? glob : []));
  expect(globs.sort()).toEqual(['*.ink', '*.story', '*.tw', '*.twee']);
});

test('the package holds no sources, tests or build tools', ({ account }) => {
  // Only Electron's own `fs` can look inside the archive.
  const script = `
    const { readdirSync, statSync } = require('fs');
    const { join } = require('path');
    const root = '${RESOURCES}/app.asar';
    const list = (folder) => readdirSync(join(root, folder)).flatMap((name) =>
      statSync(join(root, folder, name)).isDirectory() ? list(join(folder, name)) : join(folder, name));
    console.log(JSON.stringify(list('')));`;
  expectOnlyTheProduct(
    JSON.parse(account.run(EXECUTABLE, ['-e', script], { env: AS_NODE }).stdout),
  );
  expect(readdirSync(RESOURCES).sort()).toEqual([
    'LICENSE',
    'THIRD-PARTY-NOTICES.txt',
    'app.asar',
    'apparmor-profile',
  ]);
});

test('the notices can be read without the app', ({ account }) => {
  const { stdout } = account.run('cat', [`${RESOURCES}/THIRD-PARTY-NOTICES.txt`]);
  expect(stdout).toMatch(/^== svelte /m);
  expect(stdout).toMatch(/SIL Open Font License/i);
  expect(readdirSync(APP_FOLDER)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
});

test('the fuses are as configured', () => {
  const binary = readFileSync(EXECUTABLE);
  // A version and a count follow the sentinel, and then a digit for each fuse.
  const at = binary.indexOf(FUSE_SENTINEL) + FUSE_SENTINEL.length;
  const wire = binary.toString('latin1', at + 2, at + 2 + binary[at + 1]);
  expect(wire.length).toBeGreaterThanOrEqual(FUSES.length);

  const config = readFileSync('electron-builder.yml', 'utf8');
  for (const [index, name] of FUSES.entries()) {
    expect(config).toContain(`  ${name}: ${wire[index] === '1'}\n`);
  }
});

test('the command ignores NODE_OPTIONS', ({ account }) => {
  const script = account.write('extra.js', 'console.log("loaded");');
  const env = { NODE_OPTIONS: `--require ${script}` };
  expect(account.run(WAYFORK, ['--version'], { env }).stdout).toMatch(/^[\d.]+\n$/);
});

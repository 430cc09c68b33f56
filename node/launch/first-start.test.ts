// The built command on machines that are not ready for the app. Shell scripts play the system's tools.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packageRoot } from './folders';

const WAYFORK = path.join(packageRoot, 'dist/cli/wayfork.cjs');
const READY = { electron: 'echo the app opened', ldd: '', unshare: '' };
const NO_LIBRARIES = {
  ldd: 'echo "libnss3.so => not found"',
  'apt-get': 'echo "$@" >>apt.log',
  sudo: 'shift; exec "$@"',
  env: 'shift; exec "$@"',
};

// Makes the electron package look as if it had downloaded nothing, and makes its installer fail.
const OFFLINE = `
  const [fs, processes] = [require('node:fs'), require('node:child_process')];
  const [{ existsSync }, { spawnSync }] = [fs, processes];
  fs.existsSync = (file) => !String(file).endsWith('path.txt') && existsSync(file);
  processes.spawnSync = (command, args, options) =>
    args?.[0]?.endsWith('install.js') ? { stderr: 'No route.' } : spawnSync(command, args, options);
  require('node:module').syncBuiltinESMExports();`;
const NO_ELECTRON = { ELECTRON_OVERRIDE_DIST_PATH: '', NODE_OPTIONS: '--require ./offline.cjs' };
const ADVICE = /could not be downloaded.*HTTPS_PROXY.*ELECTRON_MIRROR.*ELECTRON_OVERRIDE_DIST_PATH/;

function start(programs, variables = {}, command = [WAYFORK, 'story.txt']) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const bin = path.join(cwd, 'bin');
  mkdirSync(bin);
  for (const [name, script] of Object.entries({ ...READY, ...programs })) {
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  writeFileSync(path.join(cwd, 'story.txt'), 'START|| It played here.');
  writeFileSync(path.join(cwd, 'not-root.cjs'), 'process.getuid = () => 1000;');
  writeFileSync(path.join(cwd, 'offline.cjs'), OFFLINE);
  const env = {
    PATH: bin,
    DISPLAY: ':0',
    XDG_CACHE_HOME: cwd,
    ELECTRON_OVERRIDE_DIST_PATH: bin,
    ...variables,
  };
  const args = ['--require', './not-root.cjs', ...command];
  const outcome = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
  return { ...outcome, ranApt: existsSync(path.join(cwd, 'apt.log')) };
}

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  const opened = { status: 0, stdout: 'the app opened\n' };

  it('opens the app where it can', () => {
    expect(start({})).toMatchObject({ ...opened, stderr: '' });
  });

  it('explains in one line and plays in the terminal where the sandbox cannot start', () => {
    expect(start({ unshare: 'exit 1' })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('It played here.'),
      stderr: expect.stringMatching(/^.*sandbox.*terminal.*\n$/),
    });
  });

  it.each([
    ['no micromamba', {}],
    ['a micromamba that is offline', { micromamba: 'exit 1' }],
  ])('says how to get Electron and plays in the terminal, with %s', (_, programs) => {
    expect(start(programs, NO_ELECTRON)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('It played here.'),
      stderr: expect.stringMatching(ADVICE),
    });
  });

  it('fails `npm test` with the same advice, before any other step', () => {
    const script = path.join(packageRoot, 'tools/scripts/run.mjs');
    const { status, stderr } = start({}, NO_ELECTRON, [script, 'test']);
    expect(stderr).toMatch(ADVICE);
    expect([status, stderr.match(/^== .*/gm)]).toEqual([1, ['== Electron']]);
  }, 60_000);

  it('does without the sandbox when it is told to', () => {
    expect(start({ unshare: 'exit 1' }, { ELECTRON_DISABLE_SANDBOX: '1' })).toMatchObject(opened);
  });

  it('names missing libraries, and installs none without a yes', () => {
    expect(start(NO_LIBRARIES)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/libnss3.*a yes at a terminal/),
      ranApt: false,
    });
  });

  it("installs them unattended for the project's own scripts", () => {
    const outcome = start(NO_LIBRARIES, { WAYFORK_NPM_SCRIPT: '1' });
    expect(outcome).toMatchObject({ ...opened, ranApt: true });
  });
});

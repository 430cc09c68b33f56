import path from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { appArguments, hasDisplay } from './open-app';
import { prepareElectron } from './prepare-electron';
import { sandboxFlags } from './sandbox';

afterEach(() => vi.unstubAllEnvs());

it('turns the sandbox off only for root', () => {
  expect(sandboxFlags(true)).toEqual(['--no-sandbox']);
  expect(sandboxFlags(false)).toEqual([]);
});

it('passes a story by its absolute path, so that it cannot be taken for a flag', () => {
  expect(appArguments('--odd.txt').at(-1)).toBe(path.resolve('--odd.txt'));
});

it('says so when the Electron it was told to use is not there', async () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'no-such-folder');
  await expect(prepareElectron()).rejects.toThrow(/no-such-folder.* does not exist/);
});

it.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: '' }, false],
  ['linux', { DISPLAY: ':0' }, true],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
  ['win32', {}, true],
  ['darwin', { SSH_CONNECTION: 'remote' }, false],
] as const)('on %s with %j, hasDisplay is %s', (platform, env, expected) => {
  expect(hasDisplay(env, platform)).toBe(expected);
});

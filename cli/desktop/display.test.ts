import { expect, it } from 'vitest';
import { hasDisplay } from './display';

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

import { afterEach, expect, it, vi } from 'vitest';
import { installSystemPackages } from './system-packages';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['1', /xvfb, xauth.*WAYFORK_NO_SYSTEM_PACKAGES is set/],
  ['0', /xvfb, xauth.*no apt-get/],
])('names what it cannot install, with WAYFORK_NO_SYSTEM_PACKAGES=%s', async (value, message) => {
  vi.stubEnv('WAYFORK_NO_SYSTEM_PACKAGES', value);
  vi.stubEnv('PATH', '');
  await expect(installSystemPackages('Testing', ['xvfb', 'xauth'])).rejects.toThrow(message);
});

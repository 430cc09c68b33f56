import { chmod } from 'node:fs/promises';
import { build as bundle } from 'vite';
import { CLI_BUNDLE, targets } from '../build/targets';

export async function build(): Promise<void> {
  // Vite sets NODE_ENV, which would leak into the tests and the app that run after a build.
  const { NODE_ENV } = process.env;
  await Promise.all(Object.values(targets).map((target) => bundle(target)));
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  await chmod(CLI_BUNDLE, 0o755);
}

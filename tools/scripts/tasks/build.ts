import { chmod, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build as bundle, mergeConfig } from 'vite';
import { packageRoot } from '../../../node/launch/folders';
import { collectPackages, noticesText } from '../build/notices';
import { CLI_BUNDLE, targets } from '../build/targets';

export async function build(): Promise<void> {
  const packages = new Set<string>();
  const plugins = [collectPackages(packages)];
  // Vite builds a web worker separately, with a list of plugins of its own.
  const collecting = { plugins, worker: { plugins: () => plugins } };

  // Vite sets NODE_ENV, which would leak into the tests and the app that run after a build.
  const { NODE_ENV } = process.env;
  await Promise.all(
    Object.values(targets).map((target) => bundle(mergeConfig(target, collecting))),
  );
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  await chmod(CLI_BUNDLE, 0o755);
  await writeFile(path.join(packageRoot, 'dist/THIRD-PARTY-NOTICES.txt'), noticesText(packages));
}

/** All of dist/ is packaged, and some tests read all of it, so nothing may be left from an earlier build. */
export async function buildAfresh(): Promise<void> {
  await rm(path.join(packageRoot, 'dist'), { recursive: true, force: true });
  await build();
}

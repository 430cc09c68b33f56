import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../../node/launch/folders';
import { name, version } from '../../../package.json';
import { execute } from '../tasks/task';

/** Returns the argument for `npm install`, after making any file that it needs in `folder`. */
type NpmSource = (folder: string) => Promise<string>;

export const NPM_SOURCES: Record<string, NpmSource> = {
  'the packed tarball': async (folder) => {
    await execute(['npm', 'pack', '--loglevel=error', '--pack-destination', folder]);
    return path.join(folder, `${name}-${version}.tgz`);
  },
  'the last commit, by a git URL': () => Promise.resolve(`git+${pathToFileURL(packageRoot).href}`),
};

/** Installs Wayfork into a new project in `folder`, and gives the path of its command. */
export async function installWithNpm(source: NpmSource, folder: string): Promise<string> {
  await writeFile(path.join(folder, 'package.json'), '{ "private": true }\n');
  const install = ['install', '--no-audit', '--no-fund', '--loglevel=error', await source(folder)];
  await execute(['npm', ...install], { cwd: folder });
  return path.join(folder, 'node_modules/.bin', name);
}

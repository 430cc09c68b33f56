import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { build as electronBuilder, Platform, type Configuration } from 'electron-builder';
import type { ElectronRuntime } from '../../../node/launch/choose-electron';
import { packageRoot } from '../../../node/launch/folders';
import { ELECTRON_LIBRARIES } from '../../../node/launch/prepare-electron';
import { isOnPath } from '../../../node/launch/processes';

export interface PackageOptions {
  /** The kinds of package, such as `deb`. If empty, all that electron-builder.yml lists. */
  readonly targets: string[];
  /** A folder to build in for a test, with little compression so that it is quick. */
  readonly scratch?: string;
}

/** The settings for packaging a stand-in. electron-builder can download only the official Electron. */
async function aroundStandIn(executable: string): Promise<Configuration> {
  const electronDist = path.dirname(executable);
  const electronVersion = (await readFile(path.join(electronDist, 'version'), 'utf8')).trim();
  // The name keeps a package without the official Electron from passing for a release.
  const artifactName = '${name}_${version}_${arch}_stand-in.${ext}';
  return {
    electronDist,
    electronVersion,
    artifactName,
    afterExtract: async ({ appOutDir }): Promise<void> => {
      // electron-builder removes these only from a runtime that it downloaded itself.
      for (const name of ['resources/default_app.asar', 'version'])
        await rm(path.join(appOutDir, name), { force: true });
    },
  };
}

/** Packages the built app for this platform, and gives the paths of the packages. */
export async function buildPackages(
  { executable, source }: ElectronRuntime,
  { targets, scratch }: PackageOptions,
): Promise<string[]> {
  if (isOnPath('dpkg-deb')) {
    process.env.CUSTOM_FPM_PATH ??= path.join(import.meta.dirname, 'fpm-via-dpkg.sh');
  }
  const artifacts = await electronBuilder({
    projectDir: packageRoot,
    targets: targets.length > 0 ? Platform.current().createTarget(targets) : undefined,
    publish: 'never',
    config: {
      ...(source === 'official' ? {} : await aroundStandIn(executable)),
      ...(scratch === undefined ? {} : { directories: { output: scratch } }),
      deb: { depends: ELECTRON_LIBRARIES, compression: scratch === undefined ? 'xz' : 'gz' },
    },
  });
  return artifacts.filter((file) => !file.endsWith('.blockmap'));
}

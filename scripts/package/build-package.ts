import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { build as electronBuilder, Platform } from 'electron-builder';
import type { ElectronRuntime } from '../../cli/desktop/choose-electron';
import { packageRoot } from '../../cli/desktop/folders';
import { ELECTRON_LIBRARIES } from '../../cli/desktop/prepare-electron';
import { isOnPath } from '../../cli/desktop/processes';

/** Packages the built app around a runtime, and gives the path of the `.deb`. */
export async function buildPackage({ executable, source }: ElectronRuntime): Promise<string> {
  if (isOnPath('dpkg-deb')) {
    process.env.CUSTOM_FPM_PATH ??= path.join(import.meta.dirname, 'fpm-via-dpkg.sh');
  }
  const electronDist = path.dirname(executable);
  // The name keeps a package without the official Electron from passing for a release.
  const mark = source === 'official' ? '' : '_stand-in';

  const artifacts = await electronBuilder({
    projectDir: packageRoot,
    targets: Platform.LINUX.createTarget('deb'),
    publish: 'never',
    config: {
      electronDist,
      electronVersion: (await readFile(path.join(electronDist, 'version'), 'utf8')).trim(),
      deb: {
        artifactName: `\${name}_\${version}_\${arch}${mark}.deb`,
        depends: ELECTRON_LIBRARIES,
      },
      // electron-builder removes the default app only from a runtime that it downloaded itself.
      afterExtract: ({ appOutDir }) =>
        rm(path.join(appOutDir, 'resources/default_app.asar'), { recursive: true, force: true }),
    },
  });
  const deb = artifacts.find((file) => file.endsWith('.deb'));
  if (!deb) throw new Error('electron-builder made no .deb.');
  return deb;
}

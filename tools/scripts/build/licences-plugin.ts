import path from 'node:path';
import type { Plugin } from 'vite';
import { packageRoot } from '../../../node/launch/folders';
import { noticeOf, packagesIn } from './notices';

/** Only a stylesheet names it, so it is no module of the bundle. */
const FONT = path.join(packageRoot, 'node_modules/@fontsource-variable/literata');

/** Writes the licences of Wayfork and of every package that has code in the bundle. */
export function licencesPlugin(fileName: string): Plugin {
  return {
    name: 'licences',
    generateBundle(_options, bundle): void {
      const packages = packagesIn(bundle, this.environment.config.root);
      const folders = [...new Set([packageRoot, FONT, ...packages.sort()])];
      this.emitFile({ type: 'asset', fileName, source: folders.map(noticeOf).join('\n') });
    },
  };
}

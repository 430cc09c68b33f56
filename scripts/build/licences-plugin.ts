import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { packageRoot } from '../../cli/desktop/folders';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
/** Only a stylesheet names it, so it is no module of the bundle. */
const FONT = path.join(packageRoot, 'node_modules/@fontsource-variable/literata');

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8');
  const { name } = JSON.parse(read('package.json')) as { name: string };
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to pass on.`);
  return `== ${name} ==\n\n${read(licence).trim()}\n`;
}

/** Writes the licences of Wayfork and of every package that has code in the bundle. */
export function licencesPlugin(fileName: string): Plugin {
  return {
    name: 'licences',
    generateBundle(_options, bundle): void {
      const packages = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
        .filter(([id, { renderedLength }]) => renderedLength > 0 && !id.startsWith('\0'))
        .flatMap(([id]) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0] ?? []);
      const folders = [packageRoot, FONT, ...new Set(packages.sort())];
      this.emitFile({ type: 'asset', fileName, source: folders.map(noticeOf).join('\n') });
    },
  };
}

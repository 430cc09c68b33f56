import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { packageRoot } from '../../../node/launch/folders';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
/** The bundlers add small helpers of their own, as virtual modules. */
const HELPER = /^\0(vite|rolldown)[/:]/;
/** Published with another package already bundled in, which is then no module of ours. */
const CONTAINS: Record<string, string | undefined> = { '@dagrejs/dagre': '@dagrejs/graphlib' };
/** Vite's file goes on to the licences of its own tools, which we do not bundle. */
const VITE_TOOLS = /^# Licenses of bundled dependencies$[^]*/m;

const HEADING = `Wayfork includes the libraries and fonts below.
Electron's and Chromium's notices come with Electron, as LICENSE.electron.txt (or LICENSE) and
LICENSES.chromium.html.
`;

const installed = (name: string): string => path.join(packageRoot, 'node_modules', name);

function packagesOf(file: string): string[] {
  const helper = HELPER.exec(file)?.[1];
  if (helper) return [installed(helper)];
  const folder = PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0];
  if (!folder || file.startsWith('\0')) return [];
  const inner = CONTAINS[folder.split('/node_modules/').at(-1) ?? ''];
  return [path.resolve(folder), ...(inner ? [installed(inner)] : [])];
}

/** The folders of the packages that have code, styles or fonts in a bundle. */
export function packagesIn(bundle: Rolldown.OutputBundle, root: string): string[] {
  return Object.values(bundle)
    .flatMap((output) =>
      output.type === 'chunk'
        ? output.moduleIds
        : output.originalFileNames.map((file) => path.resolve(root, file)),
    )
    .flatMap(packagesOf);
}

/** Adds the packages of each bundle that it sees to `folders`. */
export function collectPackages(folders: Set<string>): Plugin {
  return {
    name: 'collect-packages',
    generateBundle(_options, bundle): void {
      for (const folder of packagesIn(bundle, this.environment.config.root)) folders.add(folder);
    },
  };
}

function licenceIn(folder: string): string {
  const read = (pattern: RegExp): string[] =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .sort()
      .map((file) => readFileSync(path.join(folder, file), 'utf8').replace(VITE_TOOLS, '').trim());
  const texts = read(/^(licen[cs]e|copying|notice)/i);
  if (texts.length > 0) return texts.join('\n\n');
  // Some packages give theirs only at the end of the README.
  return /^(#+ )?licen[cs]e[^]*copyright[^]*/im.exec(read(/^readme/i).join('\n'))?.[0] ?? '';
}

/** A package's name and licence. One with no licence to pass on fails the build. */
export function noticeOf(folder: string): string {
  const manifest = readFileSync(path.join(folder, 'package.json'), 'utf8');
  const { name } = JSON.parse(manifest) as { name: string };
  const licence = licenceIn(folder);
  if (licence === '') throw new Error(`${name} has no licence to pass on.`);
  return `== ${name} ==\n\n${licence}\n`;
}

export function noticesText(folders: Iterable<string>): string {
  return [HEADING, ...new Set([...folders].map(noticeOf).sort())].join('\n');
}

// Gathers the licences of the npm packages that end up in our bundles.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { packageRoot } from '../../../node/launch/folders';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
/** Vite and Rolldown add small helpers of their own to a bundle, as virtual modules. */
const HELPER = /^\0(vite|rolldown)[/:]/;
/** Packages that are published with another inside, whose licence must be passed on too. */
const CONTAINS: Record<string, string | undefined> = { '@dagrejs/dagre': '@dagrejs/graphlib' };
/** The end of Vite's licence file covers its own dependencies, which we do not bundle. */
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
function packagesIn(bundle: Rolldown.OutputBundle, root: string): string[] {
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
  // Some packages have no licence file, and give the licence at the end of the README.
  return /^(#+ )?licen[cs]e[^]*copyright[^]*/im.exec(read(/^readme/i).join('\n'))?.[0] ?? '';
}

/** Returns a package's name and licence. A package with no licence text fails the build. */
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

/** Writes the licences that an exported page carries: Wayfork's, and each bundled package's. */
export function licencesPlugin(fileName: string): Plugin {
  return {
    name: 'licences',
    generateBundle(_options, bundle): void {
      const packages = packagesIn(bundle, this.environment.config.root);
      // Only a stylesheet names the font, so it is not among the bundle's modules.
      const font = installed('@fontsource-variable/literata');
      const folders = [...new Set([packageRoot, font, ...packages.sort()])];
      this.emitFile({ type: 'asset', fileName, source: folders.map(noticeOf).join('\n') });
    },
  };
}

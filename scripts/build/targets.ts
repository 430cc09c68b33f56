import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { InlineConfig } from 'vite';
import { packageRoot } from '../../cli/desktop/folders';
import { nearleyPlugin } from './nearley-plugin';

export const CLI_BUNDLE = path.join(packageRoot, 'dist/cli/wayfork.cjs');

/** One self-contained CommonJS file, so the installed app needs no `node_modules`. */
function nodeBundle(entry: string, output: string): InlineConfig {
  return {
    configFile: false,
    root: packageRoot,
    logLevel: 'warn',
    plugins: [nearleyPlugin()],
    // The CommonJS build of jsonc-parser loads its parts in a way that cannot be bundled.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      target: 'node18',
      outDir: path.dirname(output),
      emptyOutDir: false,
      rolldownOptions: {
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: path.basename(output), codeSplitting: false },
      },
    },
  };
}

export const targets = {
  main: nodeBundle('electron/main.ts', 'dist/electron/main.cjs'),
  preload: nodeBundle('electron/preload.ts', 'dist/electron/preload.cjs'),
  cli: nodeBundle('cli/main.ts', CLI_BUNDLE),
  renderer: {
    configFile: false,
    root: path.join(packageRoot, 'renderer'),
    logLevel: 'warn',
    plugins: [svelte({ configFile: false })],
    build: {
      target: 'chrome114',
      outDir: path.join(packageRoot, 'dist/renderer'),
      emptyOutDir: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
    },
  },
} satisfies Record<string, InlineConfig>;

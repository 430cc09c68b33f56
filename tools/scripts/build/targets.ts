import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build as bundle, mergeConfig, normalizePath, type InlineConfig, type Plugin } from 'vite';
import { packageRoot } from '../../../node/launch/folders';
import { inkjsPlugin } from './inkjs-plugin';
import { LANGUAGE_DOORS, LAZY_LIBRARIES, lazyLibraries } from './lazy-libraries';
import { manualPlugin } from './manual-plugin';
import { nearleyPlugin } from './nearley-plugin';
import { licencesPlugin } from './notices';

const fromRoot = (file: string): string => path.join(packageRoot, file);

export const CLI_BUNDLE = fromRoot('dist/cli/wayfork.cjs');

/** Adds the settings that every bundle shares to a bundle's own. */
function target(own: InlineConfig): InlineConfig {
  // Rolldown would warn of slow plugins whenever the machine is busy.
  const build = { rolldownOptions: { checks: { bundlerTimings: false } } };
  const common = { configFile: false, root: packageRoot, logLevel: 'warn', build };
  return mergeConfig({ ...common, plugins: [nearleyPlugin(), inkjsPlugin] }, own);
}

/** Aliases that turn the import of a language into the name of its lazy library. */
const DOORS = Object.entries(LANGUAGE_DOORS).map(([replacement, door]) => ({
  find: new RegExp(`^.*/${door}$`),
  replacement,
}));

/** One self-contained CommonJS file, so the installed app needs no `node_modules`. */
function nodeBundle(entry: string, output: string, postBanner?: string): InlineConfig {
  return target({
    plugins: [lazyLibraries],
    resolve: {
      alias: [
        // The CommonJS build of jsonc-parser loads its parts in a way that cannot be bundled.
        { find: 'jsonc-parser', replacement: 'jsonc-parser/lib/esm/main.js' },
        ...DOORS,
      ],
    },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      target: 'node20',
      minify: true,
      outDir: path.dirname(output),
      emptyOutDir: false,
      rolldownOptions: {
        external: ['electron'],
        output: {
          format: 'cjs',
          exports: 'named',
          entryFileNames: path.basename(output),
          codeSplitting: false,
          postBanner,
        },
      },
    },
  });
}

/** Bundles the benchmarks or the fuzzer, whose grammars need compiling. Returns the script's path. */
export async function bundleTool(name: 'bench' | 'fuzz'): Promise<string> {
  // `packageRoot` needs every bundle to be two folders deep, and all of `dist/` is packaged.
  const outDir = path.join(packageRoot, '.cache', name);
  const rolldownOptions = { output: { entryFileNames: 'main.mjs' } };
  await bundle(target({ build: { ssr: `tools/${name}/main.ts`, outDir, rolldownOptions } }));
  return path.join(outDir, 'main.mjs');
}

/** Marks the page's script so that V8 compiles all of it in the background, and caches all of it. */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    // The hint must come first, and Vite puts code of its own before a banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if ('code' in file && file.isEntry)
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

const SHARED = normalizePath(fromRoot('shared/'));

/** Declares that shared/ has no side effects, so the bundler drops the modules that are not used. */
const onlyWhatIsUsed: Plugin = {
  name: 'only-what-is-used',
  transform: (_code, id) => (id.startsWith(SHARED) ? { moduleSideEffects: false } : null),
};

/** The parts that an exported page is put together from. Of Markdown and the languages, it has only `kept`. */
function webPage(entry: string, outDir: string, kept?: string): InlineConfig {
  const optional = [...DOORS, { find: 'markdown-it', replacement: 'markdown-it' }];
  const leftOut = optional.filter((each) => each.replacement !== kept);
  const replacement = fromRoot('renderer/web/left-out.ts');
  return target({
    root: fromRoot('renderer/web'),
    plugins: [svelte({ configFile: false }), licencesPlugin('licences.txt')],
    resolve: { alias: leftOut.map(({ find }) => ({ find, replacement })) },
    build: {
      target: ['chrome114', 'firefox121', 'safari16.4'],
      outDir: fromRoot(outDir),
      emptyOutDir: true,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      // The page is one script on purpose, and a test limits its size.
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      rolldownOptions: {
        input: fromRoot(entry),
        output: { format: 'iife', entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
      },
    },
  });
}

const libraries = Object.keys(LAZY_LIBRARIES).map((name): [string, InlineConfig] => {
  const door = (LANGUAGE_DOORS as Partial<Record<string, string>>)[name];
  const entry = door ? `shared/languages/${door}.ts` : fileURLToPath(import.meta.resolve(name));
  return [name, nodeBundle(entry, `dist/libraries/${name}.cjs`)];
});

export const targets = {
  ...Object.fromEntries(libraries),
  boot: nodeBundle('electron/boot.ts', 'dist/electron/main.cjs'),
  main: nodeBundle('electron/main.ts', 'dist/electron/app.cjs'),
  preload: nodeBundle('electron/preload.ts', 'dist/electron/preload.cjs'),
  worker: nodeBundle('electron/worker/main.ts', 'dist/electron/worker.cjs'),
  cli: nodeBundle('cli/main.ts', CLI_BUNDLE, '#!/usr/bin/env node'),
  renderer: target({
    root: fromRoot('renderer'),
    plugins: [svelte({ configFile: false }), compileAhead, onlyWhatIsUsed, manualPlugin],
    build: {
      // The Chromium of Electron 41, the oldest that the app runs on.
      target: 'chrome146',
      modulePreload: { polyfill: false },
      outDir: fromRoot('dist/renderer'),
      emptyOutDir: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // The editor is one large chunk, which is read from disk when it is first opened.
      chunkSizeWarningLimit: 800,
    },
  }),
  web: webPage('renderer/web/main.ts', 'dist/web', 'markdown-it'),
  webTwine: webPage('renderer/web/twine-main.ts', 'dist/web-twine'),
  webHarlowe: webPage('renderer/web/twine-main.ts', 'dist/web-harlowe', 'harlowe'),
  webInk: webPage('renderer/web/ink-main.ts', 'dist/web-ink', 'ink'),
} satisfies Record<string, InlineConfig>;

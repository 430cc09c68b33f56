import type { Plugin } from 'vite';

/**
 * Large libraries that most stories never need, each with the functions that we import from it by
 * name. Each is bundled as a file of its own, so that starting Wayfork does not have to parse it.
 * All are npm packages but those of `LANGUAGE_DOORS`.
 */
export const LAZY_LIBRARIES: Record<string, string[]> = {
  'adm-zip': [],
  chardet: ['detect'],
  'css-tree/parser': [],
  harlowe: ['harlowe'],
  'iconv-lite': [],
  ink: ['ink'],
  'ink-compiler': ['compileInk'],
  'markdown-it': [],
};

/** The lazy libraries that are our own code, each with the module that is the only way in to it. */
export const LANGUAGE_DOORS = {
  harlowe: 'harlowe/harlowe',
  ink: 'ink/ink',
  'ink-compiler': 'ink/compiler',
};

const PREFIX = '\0lazy:';

/** The source of a module that loads the library when it is first called, constructed or read from. */
function stubFor(name: string): string {
  const named = (LAZY_LIBRARIES[name] ?? []).map(
    (each) => `export const ${each} = (...args) => load().${each}(...args);`,
  );
  return `import { createRequire } from 'node:module';
    let library;
    function load() {
      library ??= createRequire(import.meta.filename)('../libraries/${name}.cjs');
      return library.default ?? library;
    }
    export default new Proxy(function () {}, {
      get: (_, key) => load()[key],
      apply: (_, self, args) => load()(...args),
      construct: (_, args) => new (load())(...args),
    });
    ${named.join('\n')}`;
}

/** Replaces each import of one of `LAZY_LIBRARIES` with a stub. */
export const lazyLibraries: Plugin = {
  name: 'lazy-libraries',
  enforce: 'pre',
  resolveId: (id) => (Object.hasOwn(LAZY_LIBRARIES, id) ? PREFIX + id : null),
  load: (id) => (id.startsWith(PREFIX) ? stubFor(id.slice(PREFIX.length)) : null),
};

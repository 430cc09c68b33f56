import type { KnipConfig } from 'knip';

/** A component's scripts, and the components that its markup loads on demand. */
function codeOf(component: string): string {
  const scripts = component.matchAll(/(?<=<script[^>]*>)[^]*?(?=<\/script>)/g);
  const loaded = component.matchAll(/import\('[^']+'\)/g);
  return [...scripts, ...loaded].join(';\n');
}

export default {
  entry: [
    'electron/{boot,main,preload,worker/main}.ts',
    '{cli,renderer,renderer/web,tools/bench,tools/fuzz}/main.ts',
    'renderer/**/worker.ts',
    'renderer/web/{ink-main,left-out,twine-main}.ts',
    'tools/scripts/{dev/main-entry,write-schema}.ts',
    '{tools/bench,renderer/help,shared/formats/twee}/*.d.ts',
    'e2e/{screenshots,**/*.spec}.ts',
  ],
  compilers: { svelte: codeOf },
  // A type that an exported function takes or gives is part of that export.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // tools/scripts/tasks/checks.ts runs it by name.
  ignoreDependencies: ['svelte-check'],
} satisfies KnipConfig;

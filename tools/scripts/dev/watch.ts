import { build, mergeConfig, type InlineConfig } from 'vite';

/** Resolves after the first good build, and reports each one. Vite prints the failed ones. */
export async function watch(target: InlineConfig, onBuilt: () => void): Promise<void> {
  const watcher = await build(mergeConfig(target, { build: { watch: {}, minify: false } }));
  if (!('on' in watcher)) throw new Error('Vite did not start watching.');
  return new Promise((resolve) => {
    watcher.on('event', (event) => {
      if (event.code !== 'BUNDLE_END') return;
      onBuilt();
      resolve();
    });
  });
}

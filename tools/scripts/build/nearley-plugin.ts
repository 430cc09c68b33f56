import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const compiler = createRequire(import.meta.url).resolve('nearley/bin/nearleyc.js');

/** Compiles imported `.ne` grammars at build time, because doing so at run time needs `eval`. */
export function nearleyPlugin(): Plugin {
  return {
    name: 'nearley',
    load(id: string): string | null {
      if (!id.endsWith('.ne')) return null;
      this.addWatchFile(id);
      // --quiet hides warnings of undefined symbols, which the rules' grammar gets at run time.
      return execFileSync(process.execPath, [compiler, '--quiet', id], { encoding: 'utf8' });
    },
  };
}

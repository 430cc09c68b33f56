import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

export const canLimitWrites = spawnSync('prlimit', ['--version']).status === 0;

/**
 * Runs a module in a process of its own, and gives what it prints. There `load` imports a source
 * file by its path in the project, and after `limitFiles(bytes)` the system cuts short any write past that size.
 */
export function runWithShortWrites(script: string): string {
  const root = pathToFileURL(path.join(import.meta.dirname, '../../')).href;
  const prelude = `
    import { execFileSync } from 'node:child_process';
    import { register } from 'node:module';
    // The grammars are compiled by the bundler, and nothing here parses with them.
    register('data:text/javascript,' + encodeURIComponent(\`export const load = (url, context, next) =>
      url.endsWith('.ne') ? { format: 'module', shortCircuit: true, source: 'export default { ParserRules: [], ParserStart: "none" }' } : next(url, context)\`));
    const load = (file) => import(new URL(file, ${JSON.stringify(root)}));
    const limitFiles = (bytes) =>
      execFileSync('prlimit', ['--pid=' + process.pid, '--fsize=' + bytes + ':']);`;
  const options = ['--import', 'tsx', '--input-type=module', '--eval', prelude + script];
  return execFileSync(process.execPath, options, { encoding: 'utf8' }).trim();
}

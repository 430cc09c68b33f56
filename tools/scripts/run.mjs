// The entry point of every npm script. It runs before any dependency is installed, so it is plain
// JavaScript and imports only Node's own modules until they are.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ version?: string, devDependencies?: object }} LockedPackage */

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} lockfile
 * @returns {Record<string, LockedPackage | undefined>} the packages by folder, ours under ''
 */
function packagesIn(lockfile) {
  const file = path.join(root, lockfile);
  if (!existsSync(file)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(file, 'utf8'));
  return /** @type {{ packages: Record<string, LockedPackage> }} */ (lock).packages;
}

/** @returns {boolean} */
function dependenciesAreCurrent() {
  const locked = packagesIn('package-lock.json');
  // npm writes this record last, so an interrupted install does not count.
  const installed = packagesIn('node_modules/.package-lock.json');
  const direct = Object.keys(locked['']?.devDependencies ?? {});
  return (
    direct.every((name) => `node_modules/${name}` in installed) &&
    Object.entries(locked).every(
      ([folder, wanted]) => !installed[folder] || installed[folder].version === wanted?.version,
    )
  );
}

// `prepare` builds for `npm pack` and for an install from git. npm also runs it in `npm ci`, which
// this script calls below, so there it must do nothing.
if (process.argv[2] === 'prepare' && process.env.npm_command === 'ci') process.exit(0);

if (!process.features.require_module) {
  console.error(`Wayfork needs Node.js 20.19, 22.12 or later. This is ${process.version}.`);
  process.exit(1);
}

if (!dependenciesAreCurrent()) {
  console.error('Installing dependencies…');
  // Standard input and output are left alone for a story played in the terminal.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import('tsx/esm/api');
register();
await import('./tasks/main.ts');

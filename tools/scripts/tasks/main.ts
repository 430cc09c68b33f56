import { notify } from '../../../node/terminal-output';
import { bundleTool } from '../build/targets';
import { build, start } from './build';
import { format, lint, test, testUnit, typecheck } from './checks';
import { testDeep } from './deep';
import { dev } from './dev';
import { bench, screenshots, testEndToEnd } from './end-to-end';
import { buildAfresh, dist, testNpmInstall, testPackage } from './packaging';
import { CommandFailure, execute, tool, type Task } from './task';

const tasks: Record<string, Task | undefined> = {
  start,
  dev,
  build,
  test,
  'test:unit': testUnit,
  'test:e2e': testEndToEnd,
  'test:deep': testDeep,
  'test:package': testPackage,
  'test:install': testNpmInstall,
  prepare: buildAfresh,
  dist,
  format,
  lint,
  typecheck,
  screenshots,
  bench,
  fuzz: async (args) => execute([process.execPath, await bundleTool('fuzz'), ...args]),
  schema: () => execute(tool('tsx', 'tools/scripts/write-schema.ts')),
};

// This allows system packages to be installed with no terminal. The `wayfork` command inherits it.
process.env.WAYFORK_NPM_SCRIPT = '1';

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new Error(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
  await task(args);
} catch (error) {
  if (error instanceof CommandFailure) process.exit(error.status);
  notify(error instanceof Error ? error.message : String(error));
  process.exit(1);
}

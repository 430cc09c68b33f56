import { notify } from '../../../node/terminal-output';
import { bundleTool, CLI_BUNDLE } from '../build/targets';
import { build, buildAfresh } from './build';
import { lint, runVitest, test, typecheck } from './checks';
import { testDeep } from './deep';
import { dev } from './dev';
import { executeWithElectron, runPlaywright } from './end-to-end';
import { dist, testNpmInstall, testPackage } from './packaging';
import { callersFolder, CommandFailure, execute, tool, type Task } from './task';

const NODE = process.execPath;

function afterBuild(task: Task): Task {
  return (args) => build().then(() => task(args));
}

/** What each script in package.json does. */
const tasks: Record<string, Task | undefined> = {
  // The `wayfork` command downloads Electron itself, if there is a display to open the app on.
  start: afterBuild((args) => execute([NODE, CLI_BUNDLE, ...args], { cwd: callersFolder() })),
  dev,
  build,
  test,
  // The command line's unit tests run the built script.
  'test:unit': afterBuild(runVitest),
  'test:e2e': afterBuild(runPlaywright),
  'test:deep': testDeep,
  'test:package': testPackage,
  'test:install': testNpmInstall,
  prepare: buildAfresh,
  dist,
  format: (paths) =>
    execute(tool('prettier', '--write', '--log-level=warn', ...(paths[0] ? paths : ['.']))),
  lint,
  typecheck,
  screenshots: afterBuild((args) =>
    executeWithElectron(tool('tsx', 'e2e/screenshots.ts', ...args)),
  ),
  bench: afterBuild(async (args) =>
    executeWithElectron([NODE, '--expose-gc', await bundleTool('bench'), ...args]),
  ),
  fuzz: async (args) => execute([NODE, await bundleTool('fuzz'), ...args]),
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

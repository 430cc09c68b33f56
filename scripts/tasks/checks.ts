import { notify } from '../../cli/output';
import { build } from './build';
import { runPlaywright } from './end-to-end';
import { execute, tool, type Task } from './task';

export async function format(paths: string[]): Promise<void> {
  await execute(tool('prettier', '--write', '--log-level=warn', ...(paths[0] ? paths : ['.'])));
}

export async function lint(args: string[]): Promise<void> {
  await execute(tool('eslint', '--max-warnings=0', ...args));
}

export async function typecheck(): Promise<void> {
  await execute(tool('typescript', '--project', 'tsconfig.json'));
  await execute(tool('typescript', '--project', 'bench/tsconfig.json'));
  // One run covers the renderer and the web page, which share most of their components.
  await execute(tool('svelte-check', '--tsconfig', 'web/tsconfig.json', '--fail-on-warnings'));
}

async function runVitest(args: string[]): Promise<void> {
  await execute(tool('vitest', 'run', ...args));
}

/** Builds first, because the command line's tests run the built script. */
export async function testUnit(args: string[]): Promise<void> {
  await build();
  await runVitest(args);
}

async function lintAndFindUnused(): Promise<void> {
  await lint([]);
  await execute(tool('knip'));
}

async function checkFormatAndTypes(): Promise<void> {
  await execute(tool('prettier', '--check', '.'));
  await typecheck();
}

const STEPS: Record<string, Task> = {
  // Each of these tools uses one core.
  'Formatting, types, lint and unused code': async () => {
    const outcomes = await Promise.allSettled([lintAndFindUnused(), checkFormatAndTypes()]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  },
  Build: build,
  'Unit tests': runVitest,
  'End-to-end tests': runPlaywright,
};

export async function test(): Promise<void> {
  for (const [name, step] of Object.entries(STEPS)) {
    notify(`\n== ${name}`);
    await step([]);
  }
  notify(`\nAll checks passed in ${process.uptime().toFixed(0)} s.`);
}

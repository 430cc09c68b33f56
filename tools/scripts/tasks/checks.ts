import { findElectron } from '../../../node/launch/prepare-electron';
import { notify } from '../../../node/terminal-output';
import { buildAfresh } from './build';
import { runPlaywright } from './end-to-end';
import { execute, tool, type Task } from './task';

const QUICK_LINT = {
  env: {
    // With a young heap of the default size, ESLint spends a fifth of its time collecting garbage.
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64`,
    // This setting saves starting TypeScript again for each Svelte component.
    SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK: '1',
  },
};

export async function lint(args: string[]): Promise<void> {
  await execute(tool('eslint', '--max-warnings=0', ...args), QUICK_LINT);
}

export async function typecheck(): Promise<void> {
  await execute(tool('typescript', '--project', 'tsconfig.json'));
  await execute(tool('typescript', '--project', 'tools/bench/tsconfig.json'));
  await execute(tool('svelte-check', '--tsconfig', 'renderer/tsconfig.json', '--fail-on-warnings'));
}

export const runVitest: Task = (args) => execute(tool('vitest', 'run', ...args));

async function checkTidiness(): Promise<void> {
  await execute(tool('prettier', '--check', '--cache', '.'));
  await execute(tool('knip'));
}

const STEPS: Record<string, (args: string[]) => Promise<unknown>> = {
  // The end-to-end tests come last, and nobody should wait for minutes to learn that they cannot run.
  Electron: () => findElectron(),
  // Each of these tools uses one core, so they run side by side.
  'Formatting, types, lint and unused code': async () => {
    const outcomes = await Promise.allSettled([lint([]), typecheck(), checkTidiness()]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  },
  Build: buildAfresh,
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

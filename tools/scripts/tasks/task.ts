import type { SpawnOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../../node/launch/folders';
import { run } from '../../../node/launch/processes';

/** One job that an npm script can name. It fails by throwing. */
export type Task = (args: string[]) => Promise<void>;

export type CommandLine = [program: string, ...args: string[]];

/** A program exited with an error. It has printed its own explanation, so none is added. */
export class CommandFailure extends Error {
  constructor(readonly status: number) {
    super(`exit status ${String(status)}`);
  }
}

/** The command line for an npm dependency's program. Going through Node needs no shell on Windows. */
export function tool(packageName: string, ...args: string[]): CommandLine {
  const manifestFile = path.join(packageRoot, 'node_modules', packageName, 'package.json');
  const { bin } = JSON.parse(readFileSync(manifestFile, 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const [script = ''] = typeof bin === 'string' ? [bin] : Object.values(bin);
  return [process.execPath, path.join(path.dirname(manifestFile), script), ...args];
}

/** Runs a command in the project's folder. Its `env` adds to this process's. */
export async function execute(
  [program, ...args]: CommandLine,
  { cwd = packageRoot, env }: Pick<SpawnOptions, 'cwd' | 'env'> = {},
): Promise<void> {
  const status = await run(program, args, { cwd, env: { ...process.env, ...env } });
  if (status !== 0) throw new CommandFailure(status);
}

/** The folder that npm was started in, which the user's paths are relative to. */
export function callersFolder(): string {
  return process.env.INIT_CWD ?? process.cwd();
}

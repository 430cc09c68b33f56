import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const DOWNLOAD_TIMEOUT_MS = 15 * 60 * 1000;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function isOnPath(command: string): boolean {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.some((folder) => existsSync(path.join(folder, command)));
}

/** Runs work that must clean up after itself. Ctrl+C aborts its signal, and ends Wayfork once it has. */
export async function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopping.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return await work(stopping.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    const by = stopping.signal.reason as NodeJS.Signals | undefined;
    // Exiting by the signal tells a shell loop to stop too. On Windows, SIGHUP cannot be sent.
    if (by) process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : by);
  }
}

/** Runs a program and returns its exit status. A signal to stop, such as Ctrl+C, is passed on to it. */
export async function run(
  command: string,
  args: readonly string[],
  options: SpawnOptions = {},
): Promise<number> {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null];
    return signal ? 128 + constants.signals[signal] : (status ?? 1);
  } catch (cause) {
    throw new Error(`Could not start ${command}: ${(cause as Error).message}`, { cause });
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
}

import { median } from './comparison';

/** The work's result and its processor time, which other programs disturb less than the clock's. */
export function timed<T>(work: () => T): { result: T; ms: number } {
  globalThis.gc?.();
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

export function processorTime(work: () => unknown): number {
  return timed(work).ms;
}

/** Takes the measurements in turn, so a busy spell slows all alike, and returns their medians. */
export function interleaved<Name extends string>(
  rounds: number,
  measurements: Record<Name, () => number>,
): Record<Name, number> {
  const entries = Object.entries<() => number>(measurements);
  const samples = Array.from({ length: rounds }, () => entries.map(([, measure]) => measure()));
  const medians = entries.map(([name], at) => [name, median(samples.map((row) => row[at] ?? NaN))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

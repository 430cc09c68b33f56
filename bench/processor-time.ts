import { median } from './comparison';

/** Milliseconds of processor time, which other programs disturb less than the clock's. */
export function processorTime(work: () => unknown): number {
  globalThis.gc?.();
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The median of each measurement. They take turns, so that a busy spell falls on all alike. */
export function interleaved<Name extends string>(
  rounds: number,
  measurements: Record<Name, () => number>,
): Record<Name, number> {
  const entries = Object.entries<() => number>(measurements);
  const samples = Array.from({ length: rounds }, () => entries.map(([, measure]) => measure()));
  const medians = entries.map(([name], at) => [name, median(samples.map((row) => row[at] ?? NaN))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

// How the benchmarks time their work and report it.

export const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function repeat<T>(times: number, work: (index: number) => T): T[] {
  return Array.from({ length: times }, (_, index) => work(index));
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)] ?? NaN;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

/** The work's result and its processor time, which other programs disturb less than the clock's. */
export function timed<T>(work: () => T): { result: T; ms: number } {
  globalThis.gc?.();
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

export const processorTime = (work: () => unknown): number => timed(work).ms;

export function clockTime(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

type Measurement = () => number | Promise<number | number[]>;

/** Takes the measurements in turn, so a busy spell slows all alike, and returns their medians. */
export async function interleaved<Name extends string>(
  rounds: number,
  measurements: Record<Name, Measurement>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Measurement>(measurements);
  const sides = entries.map(([name, measure]) => ({ name, measure, samples: [] as number[] }));
  for (let round = 0; round < rounds; round++)
    for (const { measure, samples } of sides) samples.push(...[await measure()].flat());
  const medians = sides.map(({ name, samples }) => [name, median(samples)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Prints `measured / reference` against a target. Only a ratio means anything on another machine. */
export function report(
  name: string,
  measured: number,
  reference: number,
  target: { atMost: number } | { atLeast: number },
  unit = 'ms',
): void {
  const ratio = measured / reference;
  const [isMet, wanted] =
    'atMost' in target
      ? [ratio <= target.atMost, `at most ${target.atMost}×`]
      : [ratio >= target.atLeast, `at least ${target.atLeast}×`];
  const figures = `${figure(ratio)}× (${figure(measured)} against ${figure(reference)} ${unit})`;
  console.log(`${name}\n  ${figures}; ${wanted}: ${isMet ? 'met' : 'MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** The target for work on ten times the input, which should cost about ten times as much. */
export const LINEAR = { atMost: 12 };

/** Reports how much longer some work takes on ten times the input. */
export async function reportTenfold(
  name: string,
  rounds: number,
  work: { small: () => unknown; large: () => unknown },
): Promise<void> {
  const ms = await interleaved(rounds, {
    // One small run would end before its garbage was collected, so ten are timed in a row.
    small: () => processorTime(() => repeat(10, work.small)) / 10,
    large: () => processorTime(work.large),
  });
  report(`${name}, in time`, ms.large, ms.small, LINEAR);
}

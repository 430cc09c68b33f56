/** The ratio of two measurements from one run. Only a ratio means anything on another machine. */
export interface BenchmarkRow {
  readonly text: string;
  readonly isMet: boolean;
}

export type Rows = Generator<BenchmarkRow>;

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)] ?? NaN;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Compares `measured / reference` with a target, such as `{ atMost: 3 }`. */
export function row(
  name: string,
  measured: number,
  reference: number,
  target: { atMost: number } | { atLeast: number },
  unit = 'ms',
): BenchmarkRow {
  const ratio = measured / reference;
  const [isMet, wanted] =
    'atMost' in target
      ? [ratio <= target.atMost, `at most ${target.atMost}×`]
      : [ratio >= target.atLeast, `at least ${target.atLeast}×`];
  const figures = `${figure(ratio)}× (${figure(measured)} against ${figure(reference)} ${unit})`;
  return {
    text: `${name}
  ${figures}; ${wanted}: ${isMet ? 'met' : 'MISSED'}`,
    isMet,
  };
}

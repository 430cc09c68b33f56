/** Two measurements from one run. Only their ratio means anything on another machine. */
export interface BenchmarkRow {
  readonly name: string;
  readonly unit: string;
  readonly measured: number;
  readonly reference: number;
  readonly target: { readonly atMost: number } | { readonly atLeast: number };
}

export type Suite = (scratchFolder: string) => BenchmarkRow[] | Promise<BenchmarkRow[]>;

export function median(samples: readonly number[]): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? NaN;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

export function meetsTarget({ measured, reference, target }: BenchmarkRow): boolean {
  const ratio = measured / reference;
  return 'atMost' in target ? ratio <= target.atMost : ratio >= target.atLeast;
}

export function describe(comparison: BenchmarkRow): string {
  const { name, unit, measured, reference, target } = comparison;
  const figure = (value: number): string =>
    value.toLocaleString('en', { maximumSignificantDigits: 3 });
  const wanted = 'atMost' in target ? `at most ${target.atMost}×` : `at least ${target.atLeast}×`;
  const verdict = meetsTarget(comparison) ? 'met' : 'MISSED';
  const figures = `${figure(measured)} against ${figure(reference)} ${unit}`;
  return `${name}\n  ${figure(measured / reference)}× (${figures}); ${wanted}: ${verdict}`;
}

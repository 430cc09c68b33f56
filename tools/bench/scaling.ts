import { book, bytesOf, DIALECTS, FORMATS, publishedBytes, storyFrom } from './books';
import { row, type Rows } from './comparison';
import { interleaved, processorTime } from './processor-time';

const TIMES = 10;
const ROUNDS = 5;

function memoryInUse(): number {
  // V8 keeps the last text that a regular expression matched, until another one is matched.
  /./.exec('.');
  // Memory outside the heap is given back one collection late.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The megabytes that a loaded story keeps. */
function memoryOf(bytes: Uint8Array): number {
  const before = memoryInUse();
  const held = [storyFrom(bytes)];
  const after = memoryInUse();
  held.pop();
  return (after - before) / 2 ** 20;
}

function* compare(kind: string, few: number, write: typeof publishedBytes): Rows {
  const [small, large] = [write(book(few)), write(book(few * TIMES))];
  const name = `${kind}: ${(few * TIMES).toLocaleString('en')} pages against ${few.toLocaleString('en')}`;
  const target = { atMost: 12 };
  const ms = interleaved(ROUNDS, {
    // One small load would end before its garbage was collected, so ten are timed in a row.
    small: () => processorTime(() => Array.from({ length: TIMES }, () => storyFrom(small))) / TIMES,
    large: () => processorTime(() => storyFrom(large)),
  });
  yield row(`${name}, in time`, ms.large, ms.small, target);
  // Memory is measured last, so that code compiled on first use is not counted as part of a story.
  yield row(`${name}, in memory`, memoryOf(large), memoryOf(small), target, 'MB');
}

export function* scaling(): Rows {
  yield* compare('Harlowe', 500, publishedBytes);
  for (const [kind, write] of Object.entries(DIALECTS)) yield* compare(kind, 2_000, write);
  for (const format of FORMATS) yield* compare(format, 10_000, (pages) => bytesOf(format, pages));
}

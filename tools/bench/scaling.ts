import { book, bytesOf, FORMATS, storyFrom, type BookFormat } from './books';
import { figure, LINEAR, report, reportTenfold } from './measure';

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

async function compare(format: BookFormat, few: number): Promise<void> {
  const [small, large] = [bytesOf(format, book(few)), bytesOf(format, book(few * 10))];
  const name = `${format}: ${figure(few * 10)} pages against ${figure(few)}`;
  await reportTenfold(name, 5, { small: () => storyFrom(small), large: () => storyFrom(large) });
  // Memory is measured last, so that code compiled on first use is not counted as part of a story.
  report(`${name}, in memory`, memoryOf(large), memoryOf(small), LINEAR, 'MB');
}

export async function scaling(): Promise<void> {
  await compare('Harlowe', 500);
  for (const format of ['quiz', 'table', 'markup'] as const) await compare(format, 2_000);
  for (const format of FORMATS) await compare(format, 10_000);
}

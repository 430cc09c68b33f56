import { reportLines } from '../../cli/check/report-lines';
import { reportOn } from '../../shared/check/report/report';
import { load } from './books';
import type { BenchmarkRow, Suite } from './comparison';
import { interleaved, processorTime } from './processor-time';

const TIMES = 10;
const ROUNDS = 3;
const END = { text: 'The end.' };

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const open = (source: object): ReturnType<typeof load> => load(Buffer.from(JSON.stringify(source)));

function timeToCheckLinks(count: number): number {
  const names = upTo(count).map((index) => `END${index}`);
  const ends = Object.fromEntries(names.map((name) => [name, END]));
  const loaded = open({ START: { text: 'A crossroads.', adjacent: names }, ...ends });
  return processorTime(() => reportLines(reportOn(loaded)));
}

function lengthOfReport(count: number): number {
  const pages = upTo(count).flatMap((index): [string, object][] => [
    [`P${index}`, { text: 'A step.', adjacent: [`P${index + 1}`, `END${index}`] }],
    [`END${index}`, END],
  ]);
  const loaded = open({
    $story: { start: 'P0' },
    ...Object.fromEntries(pages),
    [`P${count}`]: END,
  });
  return reportLines(reportOn(loaded)).join('\n').length;
}

function tenfold(name: string, count: number, measure: (count: number) => number): BenchmarkRow {
  const { few, many } = interleaved(ROUNDS, {
    // One small run ends before the collector has moved what it made. Ten in a row pay for that.
    few: () => upTo(TIMES).reduce((sum) => sum + measure(count / TIMES), 0) / TIMES,
    many: () => measure(count),
  });
  return { name, unit: 'ms', measured: many, reference: few, target: { atMost: 13 } };
}

export const growth: Suite = () => [
  tenfold('Checking 50,000 links from one page against 5,000', 50_000, timeToCheckLinks),
  {
    name: 'The printed report on a chain of 10,000 endings against 1,000',
    unit: 'characters',
    measured: lengthOfReport(10_000),
    reference: lengthOfReport(1000),
    target: { atMost: 13 },
  },
];

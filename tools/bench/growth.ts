import { reportLines } from '../../cli/check/report-lines';
import { reportOn } from '../../shared/check/report/report';
import { load } from './books';
import { mean, row, type Rows } from './comparison';
import { interleaved, processorTime } from './processor-time';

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

export function* growth(): Rows {
  const target = { atMost: 13 };
  const { few, many } = interleaved(ROUNDS, {
    // One small run would end before its garbage was collected, so ten are timed in a row.
    few: () => mean(upTo(10).map(() => timeToCheckLinks(5000))),
    many: () => timeToCheckLinks(50_000),
  });
  yield row('Checking 50,000 links from one page against 5,000', many, few, target);
  const name = 'The printed report on a chain of 10,000 endings against 1,000';
  yield row(name, lengthOfReport(10_000), lengthOfReport(1000), target, 'characters');
}

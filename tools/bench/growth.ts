import { reportLines } from '../../cli/check/report-lines';
import { reportOn } from '../../shared/check/report/report';
import { loadJson } from './books';
import { interleaved, mean, processorTime, repeat, report } from './measure';

const ROUNDS = 3;
const END = { text: 'The end.' };

function timeToCheckLinks(count: number): number {
  const names = repeat(count, (index) => `END${index}`);
  const ends = Object.fromEntries(names.map((name) => [name, END]));
  const loaded = loadJson({ START: { text: 'A crossroads.', adjacent: names }, ...ends });
  return processorTime(() => reportLines(reportOn(loaded)));
}

function lengthOfReport(count: number): number {
  const story: Record<string, object> = { $story: { start: 'P0' } };
  for (let index = 0; index < count; index++) {
    story[`P${index}`] = { text: 'A step.', adjacent: [`P${index + 1}`, `END${index}`] };
    story[`END${index}`] = END;
  }
  const loaded = loadJson({ ...story, [`P${count}`]: END });
  return reportLines(reportOn(loaded)).join('\n').length;
}

export async function growth(): Promise<void> {
  const target = { atMost: 13 };
  const { few, many } = await interleaved(ROUNDS, {
    // One small run would end before its garbage was collected, so ten are timed in a row.
    few: () => mean(repeat(10, () => timeToCheckLinks(5000))),
    many: () => timeToCheckLinks(50_000),
  });
  report('Checking 50,000 links from one page against 5,000', many, few, target);
  const name = 'The printed report on a chain of 10,000 endings against 1,000';
  report(name, lengthOfReport(10_000), lengthOfReport(1000), target, 'characters');
}

import { expect, it, onTestFinished } from 'vitest';
import { fileOf } from '../../shared/story/testing/stories';
import { newRunner } from '../testing/profile';

const job = (text: string) =>
  ({ type: 'report', path: 'story.txt', files: { main: fileOf('story.txt', text) } }) as const;

function runner() {
  const started = newRunner();
  onTestFinished(() => started.stop());
  return started;
}

it('reports a worker that dies, and runs the next job in a new one', async () => {
  const jobs = runner();
  const events = [];
  expect(await jobs.run(job(''), () => undefined)).toBeInstanceOf(Error);
  expect(await jobs.run(job('START|| Done.'), (event) => events.push(event))).toBe('done');
  expect(events.at(-1).report.endings).toMatchObject([{ vertex: 'START', reachable: 'yes' }]);
});

it('cancels a job for the next, and passes on nothing more from it', async () => {
  const jobs = runner();
  const heard = [];
  const listen = (event) => event.type === 'report' && heard.push(event.report.endings[0].vertex);
  const ends = [jobs.run(job('FIRST|| One.'), listen), jobs.run(job('SECOND|| Two.'), listen)];
  expect(await Promise.all(ends)).toEqual(['cancelled', 'done']);
  expect(heard).toEqual(['SECOND']);
});

import { Compiler } from 'inkjs/full';
import { checkStory } from '../../shared/check/check-story';
import { explore } from '../../shared/explorer/explore';
import type { Story } from '../../shared/story/story';
import { bookThatEnds, bytesOf, load, loadJson } from './books';
import { median, repeat, report, timed } from './measure';
import { FLAGS, switchesInInk, switchesInJson } from './explore-stories';

const RUNS = 5;
/** inkjs's search lasts many seconds. Ours is repeated, so that warming up counts as little for it. */
const REPEATS = 100;

function exploreFully(story: Story): number {
  const { complete, states, goalReachable } = explore(story);
  if (!complete || goalReachable !== 'yes') throw new Error('The exploration fell short.');
  return states;
}

/** Searches ink breadth first by saving and loading. Like ours, its states differ by page and flags. */
function inkExplorer(): () => number {
  const ink = new Compiler(switchesInInk()).Compile();
  const seen = new Set<string>();
  const saves: [save: string, choices: number][] = [];
  const arrive = (): void => {
    ink.ContinueMaximally();
    const key = [ink.currentTags, ...FLAGS.map((name) => ink.variablesState.$(name))].join();
    if (!seen.has(key)) saves.push([ink.state.ToJson(), ink.currentChoices.length]);
    seen.add(key);
  };
  return () => {
    arrive();
    for (let next = saves.shift(); next; next = saves.shift()) {
      for (let choice = 0; choice < next[1]; choice++) {
        ink.state.LoadJson(next[0]);
        ink.ChooseChoiceIndex(choice);
        arrive();
      }
    }
    return seen.size;
  };
}

function againstInk(): void {
  const { story } = loadJson(switchesInJson());
  const ours = timed(() => repeat(REPEATS, () => exploreFully(story)));
  const theirs = timed(inkExplorer());
  const states = theirs.result;
  if (ours.result.some((count) => count !== states)) throw new Error('The two stories differ.');
  const name = `All ${states.toLocaleString('en')} states of 12 pages and 12 flags, against inkjs`;
  const rate = (ms: number): number => (states * 1000) / ms;
  report(name, rate(ours.ms / REPEATS), rate(theirs.ms), { atLeast: 100 }, 'states a second');
}

function againstLoading(): void {
  const bytes = bytesOf('json', bookThatEnds(100_000));
  const runs = repeat(RUNS, () => {
    const loading = timed(() => load(bytes));
    const checking = timed(() => [checkStory(loading.result), exploreFully(loading.result.story)]);
    return { load: loading.ms, all: loading.ms + checking.ms };
  });
  const name = 'Loading, checking and exploring 100,000 pages, against loading them';
  const [all, loading] = [runs.map((run) => run.all), runs.map((run) => run.load)];
  report(name, median(all), median(loading), { atMost: 3 });
}

export function explorer(): void {
  againstInk();
  againstLoading();
}

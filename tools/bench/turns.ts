import assert from 'node:assert/strict';
import { Story as InkStory } from 'inkjs/full';
import { Session } from '../../shared/play/session/session';
import type { Story } from '../../shared/story/story';
import { book, bytesOf, compiledInk, storyFrom } from './books';
import { interleaved, processorTime, repeat, report } from './measure';
import { seededPicker } from './stories';

const ROUNDS = 7;
const TURNS = 10_000;
const [FEW, MANY] = [100, 100_000];

/** Makes the choice with the given index, and reads the page that follows. */
type TakeTurn = (choice: number) => void;

function ourGame(story: Story): TakeTurn {
  const session = new Session(story);
  return (choice) => {
    assert.ok(session.send('ab'.charAt(choice)).result === 'done');
    assert.ok(session.view().choices.length > 1);
  };
}

/** inkjs is handed the choice's number, so it has no command to parse. */
function inkGame(ink: InkStory): TakeTurn {
  ink.ResetState();
  ink.ContinueMaximally();
  return (choice) => {
    ink.ChooseChoiceIndex(choice);
    assert.ok(ink.ContinueMaximally() !== '');
    assert.ok(ink.currentChoices.length > 1);
  };
}

function microsecondsATurn(games: readonly TakeTurn[], route: readonly number[]): number {
  const ms = processorTime(() => games.forEach((game) => route.forEach(game)));
  return (1000 * ms) / (games.length * route.length);
}

/** A page's labels are worked out when it is first shown, so new and known pages are timed apart. */
export async function turns(): Promise<void> {
  const few = bytesOf('pipe', book(FEW));
  const many = bytesOf('pipe', book(MANY));
  const [small, large, unread] = [storyFrom(few), storyFrom(many), storyFrom(many)];
  const ink = new InkStory(compiledInk(book(FEW)));
  const pick = seededPicker(5);
  const wandering = repeat(TURNS, () => pick(2));
  const straightOn = new Array<number>(FEW - 1).fill(0);
  const newPages = (story: () => Story): number => {
    const games = repeat(TURNS / FEW, () => ourGame(story()));
    return microsecondsATurn(games, straightOn);
  };
  let start = 0;

  // V8 may drop optimised code once no object uses it, so these games are kept to the end.
  const warm = [inkGame(ink), ourGame(small), ourGame(large)];
  microsecondsATurn(warm, wandering);

  const us = await interleaved(ROUNDS, {
    ink: () => microsecondsATurn([inkGame(ink)], wandering),
    small: () => microsecondsATurn([ourGame(small)], wandering),
    large: () => microsecondsATurn([ourGame(large)], wandering),
    smallNew: () => newPages(() => storyFrom(few)),
    largeNew: () => newPages(() => ({ ...unread, start: (start += FEW) })),
  });
  microsecondsATurn(warm, straightOn);
  const unit = 'µs a turn';
  for (const [pages, inFew, inMany, atMost] of [
    // The small story's pages fit the processor's cache, and the walk through the large one does not.
    ['a page shown before', us.small, us.large, 2],
    ['a new page', us.smallNew, us.largeNew, 1.5],
  ] as const) {
    const name = `A turn in inkjs, against ours with its parsing and its View, to ${pages}`;
    report(name, us.ink, inFew, { atLeast: 2 }, unit);
    const bySize = `A turn in 100,000 pages against one in 100, to ${pages}`;
    report(bySize, inMany, inFew, { atMost }, unit);
  }
}

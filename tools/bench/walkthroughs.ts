import assert from 'node:assert/strict';
import { Session } from '../../shared/play/session/session';
import { parseWalkthrough } from '../../shared/play/walkthrough/parse';
import { recordRoute } from '../../shared/play/walkthrough/record';
import { runWalkthrough } from '../../shared/play/walkthrough/run';
import type { Story } from '../../shared/story/story';
import { book, bytesOf, storyFrom } from './books';
import { interleaved, processorTime, repeat, report } from './measure';
import { seededPicker } from './stories';

const [GAMES, TURNS, PAGES, ROUNDS] = [100, 100, 1000, 7];

/** Times walkthroughs, from their text to their verdict, against a bare `Session` sent the same commands. */
async function compare(
  name: string,
  story: Story,
  moves: readonly string[],
  isByKey = false,
): Promise<void> {
  const pick = seededPicker(6);
  const route = (): string[] => repeat(TURNS, () => moves[pick(moves.length)] ?? '');
  const texts = repeat(GAMES, () => {
    const keys = route();
    const text = recordRoute(story, keys, null) ?? '';
    return isByKey ? text.replace(/^>.*/gm, () => `> ${keys.shift() ?? ''}`) : text;
  });
  const games = texts.map((text) => {
    const walkthrough = parseWalkthrough(text);
    assert.ok('steps' in walkthrough && walkthrough.steps.length === TURNS);
    return walkthrough.steps.map(({ command }) => command.text);
  });
  const play = (commands: readonly string[]): void => {
    const session = new Session(story);
    for (const command of commands) assert.ok(session.send(command).result === 'done');
  };
  const test = (text: string): void => assert.ok(runWalkthrough(story, text).failure === null);
  const ms = await interleaved(ROUNDS, {
    playing: () => processorTime(() => games.forEach(play)),
    testing: () => processorTime(() => texts.forEach(test)),
  });
  const work = `${GAMES} walkthroughs of ${TURNS} turns against playing them, in ${name}`;
  report(work, ms.testing, ms.playing, { atMost: 2 });
}

export async function walkthroughs(): Promise<void> {
  const pages = book(PAGES);
  const choices = storyFrom(bytesOf('pipe', pages));
  await compare('choices by their words', choices, ['a', 'b']);
  // A choice by its letter is the cheapest turn that there is, so checking its text shows the most.
  await compare('choices by their letters', choices, ['a', 'b'], true);
  await compare('rooms', storyFrom(bytesOf('rooms', pages)), ['north', 'south']);
}

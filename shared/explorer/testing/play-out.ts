import { expect } from 'vitest';
import { Session } from '../../play/session/session';
import type { Story } from '../../story/story';
import { goalOf } from '../../story/goal';
import { Adviser } from '../advise';

/** Types commands that must all be done, and gives the state before the first and after each. */
export function statesAfter(story: Story, commands: readonly string[], seed: number | null = null) {
  // Where the seed is said not to matter, any must do.
  const session = new Session(story, { newSeed: () => seed ?? 987 });
  const states = [session.game.state];
  for (const command of commands) {
    expect(session.send(command).result, command).toBe('done');
    states.push(session.game.state);
  }
  return states;
}

/** Does as advised for as long as there is advice. */
export function followAdvice(story: Story, { seed = 0, goal = goalOf(story), maxStates } = {}) {
  const adviser = new Adviser(story, maxStates);
  const session = new Session(story, { newSeed: () => seed });
  const states = [session.game.state];
  const given = [];
  for (let next; (next = adviser.advise(states, goal)).kind === 'next';) {
    expect(next.remaining).toBeLessThan(given.at(-1)?.remaining ?? Infinity);
    expect(session.send(next.command).result, next.command).toBe('done');
    states.push(session.game.state);
    given.push(next);
  }
  const { status, at } = session.game.state;
  return { given, won: status === 'ended' && goal.includes(at) };
}

import { expect } from 'vitest';
import { load } from '../../story/testing/stories';
import { explore } from '../explore';
import { statesAfter } from './play-out';

export const page = (...adjacent) => ({ text: 'A page.', adjacent });
export const WIN = { text: 'Won.', ending: 'win' };
export const LOSE = { text: 'Lost.', ending: 'lose' };
export const MAZE = { MAZE: page('DEEPER'), DEEPER: page('MAZE') };
export const range = (length) => Array.from({ length }, (_, index) => index);

/** Explores, and plays every `yes` in a session. */
export function explored(source, options = {}) {
  const { story } = load(source);
  const found = explore(story, options);
  for (const { vertex, commands, seed } of found.endings.filter(({ commands }) => commands)) {
    const at = story.vertices.get(vertex).id;
    expect(statesAfter(story, commands, seed).at(-1)).toMatchObject({ status: 'ended', at });
  }
  return { ...found, win: found.endings.find(({ vertex }) => vertex === 'WIN') };
}

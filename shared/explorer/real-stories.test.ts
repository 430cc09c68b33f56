import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../node/files/read-story';
import { bundled, STORIES_FOLDER } from '../../stories/testing/bundled';
import { Adviser } from './advise';
import { explore } from './explore';
import { followAdvice, statesAfter } from './testing/play-out';

const FILES = readdirSync(STORIES_FOLDER).filter((name) => /\.(txt|json|story)$/.test(name));

describe.each(FILES)('%s', (name) => {
  it('can reach every ending, and has no trap that is not meant', () => {
    const { story } = bundled(name);
    const { endings, traps, complete } = explore(story);
    for (const { vertex, commands, seed } of endings) {
      const at = story.vertices.get(vertex).id;
      expect(statesAfter(story, commands, seed).at(-1)).toMatchObject({ status: 'ended', at });
    }
    expect(traps.filter(({ intended }) => !intended)).toEqual([]);
    expect(complete).toBe(true);
  });

  it('is won by following advice', () => {
    expect(followAdvice(bundled(name).story).won).toBe(true);
  });
});

it.each([6, 8, 21, 38])(
  'leads to the inn in Right of Way, though seed %i defeats the policy',
  (seed) => {
    expect(followAdvice(bundled('right-of-way.json').story, { seed }).won).toBe(true);
  },
);

const corpus = process.env.WAYFORK_CORPUS;

describe.skipIf(!corpus).each([
  ['named', 'Victory', 'DebrisRoom'],
  ['numbered', '77', '12'],
])("Crowther's cave, %s", (folder, victory, debrisRoom) => {
  const cave = () => readStory(path.join(corpus, 'rooms', folder, 'CrowtherRooms.txt')).story;

  it('is won in 60 commands, and lost by leaving the lamp', () => {
    const story = cave();
    const goal = story.vertices.get(victory).id;
    const { endings, traps, complete } = explore(story, { goal });
    const { commands } = endings.find(({ vertex }) => vertex === victory);
    expect(commands.length).toBeLessThanOrEqual(60);
    expect(statesAfter(story, commands).at(-1)).toMatchObject({ status: 'ended', at: goal });
    expect(complete).toBe(true);

    const trap = traps.find(({ vertex }) => vertex === debrisRoom);
    expect(trap.commands.slice(-2)).toEqual(['drop lamp', 'east']);
    expect(new Adviser(story).advise(statesAfter(story, trap.commands), [goal])).toEqual({
      kind: 'out-of-reach',
      rewindTo: trap.commands.length - 1,
    });
  });

  it('is won by following advice', () => {
    const story = cave();
    expect(followAdvice(story, { goal: [story.vertices.get(victory).id] }).won).toBe(true);
  });
});

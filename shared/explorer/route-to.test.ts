import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadTexts } from '../edit/load-texts';
import { WalkthroughPlayer } from '../play/walkthrough/player';
import { load } from '../story/testing/stories';
import { routeTo } from './route-to';

const twee = (main: string) => loadTexts('story.twee', { main }).story;

function arrive(story, name: string) {
  const route = routeTo(story, name);
  if (!route) return null;
  const player = new WalkthroughPlayer(story, route.seed ?? 1);
  const replies = route.commands.map((command) => player.send(command));
  return { ...player.session.view(), text: replies.at(-1)?.text, moves: replies.length };
}

describe('a route to a vertex', () => {
  const HOUSE = {
    START: {
      adjacent: [
        { verb: 'north', to: 'SHED' },
        { verb: 'east', to: 'VAULT', if: 'has key' },
        { verb: 'west', to: 'ATTIC', if: 'has ladder' },
      ],
    },
    SHED: { items: ['key'], adjacent: [{ verb: 'south', to: 'START' }] },
    VAULT: { text: 'Gold.', adjacent: [{ verb: 'west', to: 'START' }] },
    ATTIC: { text: 'Dust.', items: ['ladder'] },
  };
  const { story } = load(HOUSE);

  it('brings what the way needs, and leaves the game going', () => {
    const there = { at: 'VAULT', status: 'playing', inventory: [{ name: 'key' }] };
    expect(arrive(story, 'VAULT')).toMatchObject(there);
    expect(arrive(story, 'START')).toMatchObject({ at: 'START', moves: 0 });
  });

  it('is not found to a place out of reach, to no place, or with no budget', () => {
    expect(routeTo(story, 'ATTIC')).toBeNull();
    expect(routeTo(story, 'MOON')).toBeNull();
    expect(routeTo(story, 'VAULT', 1)).toBeNull();
  });

  it('keeps to a deadline', () => {
    const within = (turns: number) => {
      const everyTurn = [{ do: ['clock += 1'] }, { if: `clock == ${turns}`, to: 'LATE' }];
      return load({ ...HOUSE, $story: { everyTurn }, LATE: { text: 'Late.', ending: 'lose' } });
    };
    expect(arrive(within(9).story, 'VAULT')).toMatchObject({ at: 'VAULT', status: 'playing' });
    expect(routeTo(within(2).story, 'VAULT')).toBeNull();
    expect(arrive(within(9).story, 'LATE')).toMatchObject({ at: 'LATE' });
  });

  it('reaches every scene of the monster template, and stops before the fight there', () => {
    const main = readFileSync('stories/templates/The Orchard Wall.json', 'utf8');
    const { story } = loadTexts('story.json', { main });
    for (const { name } of story.byId) expect(arrive(story, name)).toMatchObject({ at: name });
  });

  it('runs Harlowe, even to a passage that asks, passes on, or follows a macro that is not run', () => {
    const story = twee(`:: StoryData\n{"format":"Harlowe"}\n
:: Start\n[[Shed]] (if: $key is true)[ [[Vault]] ] (if: $never is 7)[ [[Attic]] ]\n
:: Shed\n(set: $key to true)(mock-turns: 1) [[Start]]\n
:: Vault\nGold. [[Slide]] [[Gate]]\n
:: Slide\n(go-to: "Pit")\n
:: Pit\nBump. [[Start]]\n
:: Gate\n(set: $name to (prompt: "Who?", "Kim"))(go-to: "Start")\n
:: Attic\nDust.`);
    expect(arrive(story, 'Vault')).toMatchObject({ at: 'Vault', status: 'playing', moves: 3 });
    expect(arrive(story, 'Slide')).toMatchObject({ at: 'Pit', moves: 4 });
    expect(arrive(story, 'Gate')).toMatchObject({ at: 'Gate', isAsking: true });
    expect(routeTo(story, 'Attic')).toBeNull();
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { slot } from '../../util/slots';
import { DIRECTIONS } from '../../story/directions';
import { ITEMS, randomStory, VERBS } from '../../story/testing/random-stories';
import { Cartographer } from './cartographer';
import { cellsOf, mapped } from './testing/charts';
import { randomWalk, randomWorld } from './testing/random-worlds';
import { choiceWay } from './ways';

const RUNS = { seed: 1976, numRuns: 60 };

function forEachTurn(check) {
  fc.assert(
    fc.property(randomWorld, randomWalk, (world, walk) => {
      const { session, play } = mapped(world);
      let before = play();
      for (const command of walk) {
        const chart = play(command);
        check({ session, before, chart });
        before = chart;
      }
    }),
    RUNS,
  );
}

describe('in any world', () => {
  it('no place moves', () => {
    forEachTurn(({ before, chart }) => {
      const kept = Math.min(before.places.length, chart.places.length);
      expect(cellsOf(chart).slice(0, kept)).toEqual(cellsOf(before).slice(0, kept));
    });
  });

  it('no two places overlap', () => {
    forEachTurn(({ chart }) => expect(new Set(cellsOf(chart)).size).toBe(chart.places.length));
  });

  it('nothing is named that the player has not met', () => {
    forEachTurn(({ session: { story, game, turns }, chart }) => {
      const used = turns.flatMap(({ moves }) => moves.map(({ verb }) => verb));
      const secrets = [
        ...story.vertices.keys(),
        ...story.byId.flatMap(({ id }) => (slot(game.state.visited, id) ? [] : ` ${id}!`)),
        ...['plover', 'zork'].filter((word) => !used.includes(word)),
      ];
      const text = JSON.stringify(chart);
      expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    });
  });

  it('every way on a line is one that the player took', () => {
    forEachTurn(({ session, chart }) => {
      const trips = session.turns
        .flatMap(({ moves }) => moves)
        .filter(({ from, to }) => from !== to)
        .map(({ from, verb, to }) => `${from} ${verb} ${to}`);
      const ways = chart.connections.flatMap(({ out, back }) => [...out, ...back]);
      expect(ways.length).toBeLessThanOrEqual(new Set(trips).size);
      expect(new Set(ways)).toEqual(new Set(trips.map((trip) => trip.split(' ')[1])));
    });
  });
});

it('lists as untried, where the player stands, only what the screen offers', () => {
  const command = fc.constantFrom(...DIRECTIONS, ...VERBS, '1', '2', '3', 'take all', 'drop all');
  const commands = fc.array(command, { minLength: 20, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(randomStory, commands, (story, lines) => {
      const { session, play } = mapped(story);
      for (const line of lines) {
        const chart = play(line);
        const { status, exits, choices } = session.view();
        if (status !== 'playing') return;
        const labels = choices.map(({ label }) => label);
        if (chart.kind === 'path') {
          expect(labels).toEqual(expect.arrayContaining(chart.pages.at(-1).untried));
          continue;
        }
        const open = [...exits, ...labels.map(choiceWay)];
        const listed = chart.places.find(({ id }) => id === chart.here).exits;
        expect(
          listed.filter(({ way, state }) => state === 'untried' && !open.includes(way)),
        ).toEqual([]);
      }
    }),
    { ...RUNS, numRuns: 200 },
  );
});

it('draws the same chart turn by turn as all at once, whatever the story mixes', () => {
  const command = fc.constantFrom(
    ...[...DIRECTIONS, ...VERBS, '1', '2', '3', 'fight', 'fight', 'take all', 'undo', 'undo'],
    ...ITEMS.map((item) => `drop ${item}`),
  );
  const commands = fc.array(command, { minLength: 20, maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(fc.oneof(randomStory, randomWorld), commands, (story, lines) => {
      const { session, play } = mapped(story);
      const chart = play(...lines);
      const { game, history } = session;
      expect(new Cartographer(session.story).chart(history, game.state)).toEqual(chart);
    }),
    { ...RUNS, numRuns: 300 },
  );
});

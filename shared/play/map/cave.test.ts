import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../../node/files/read-story';
import { slot } from '../../util/slots';
import { Session } from '../session/session';
import { COMPASS, isCompassPoint } from '../../story/directions';
import { Cartographer } from './cartographer';
import { isMessage } from '../places/neighbourhood';
import { cellsOf } from './testing/charts';
import { exploreCave } from './testing/explore';
import { OPPOSITE } from './ways';

const corpus = process.env.WAYFORK_CORPUS;

describe.skipIf(!corpus).each(['named', 'numbered'])("all of Crowther's cave, %s", (folder) => {
  async function explored() {
    const { story } = await readStory(path.join(corpus, 'rooms', folder, 'CrowtherRooms.txt'));
    const session = new Session(story);
    exploreCave(session, readFileSync(path.join(corpus, 'rooms/crowther-win.txt'), 'utf8'));
    const { state } = session.game;
    return { story, state, chart: new Cartographer(story).chart(session.history, state) };
  }

  it('has a cell for each place, in a grid that fits a window', async () => {
    const { story, state, chart } = await explored();
    const missed = story.byId.filter((room) => !isMessage(room) && !slot(state.visited, room.id));
    expect(missed).toEqual([]);
    // 48 rooms, of which two are written twice.
    expect(new Set(cellsOf(chart)).size).toBe(46);
    const span = (values) => Math.max(...values) - Math.min(...values) + 1;
    expect(span(chart.places.map(({ x }) => x))).toBeLessThanOrEqual(12);
    expect(span(chart.places.map(({ y }) => y))).toBeLessThanOrEqual(9);
  });

  it('draws each straight passage true to the compass, but for those into the dark', async () => {
    const { places, connections } = (await explored()).chart;
    const askew = connections.filter(({ from, to, out: [way], back }) => {
      if (!isCompassPoint(way) || back[0] !== OPPOSITE[way]) return false;
      const [a, b] = [places[from], places[to]];
      return String([Math.sign(b.x - a.x), Math.sign(b.y - a.y)]) !== String(COMPASS[way]);
    });
    expect(askew.map(({ to }) => places[to].name)).toEqual(['Darkness', 'Darkness']);
  });
});

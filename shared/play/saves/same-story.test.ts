import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { load, say, sessionOf } from '../../story/testing/stories';
import { saveOf } from './journal';
import { isGameOf } from './same-story';

const MILL = `START| MILL| A signpost leans at the edge of the fen. Do you a) walk on?
MILL| LOFT| The wheel is still, and the race is choked with reeds. Do you a) climb?
LOFT|| The miller has left you supper.`;

function gameOf(source: string, ...lines: string[]) {
  const session = sessionOf(source);
  say(session, ...lines);
  return saveOf(
    { title: session.story.title, file: 'story.txt', fingerprint: 'old' },
    session.history,
  );
}

const fits = (game, source) => isGameOf(game, { story: load(source).story, fingerprint: 'new' });

it.each([
  ['a word changed', MILL.replace('leans', 'tilts')],
  ['a new title and new names', `The Fen\n${MILL.replaceAll('MILL', 'PLACE')}`],
  ['a new opening', MILL.replace(/A signpost.*fen/, 'It is dusk')],
  [
    'every text reworded',
    'START| MILL| Ein Pfahl. a) walk on\nMILL| LOFT| Ein Rad. a) climb\nLOFT|| Brot.',
  ],
])('knows a story with %s', (_edit, source) => {
  expect(fits(gameOf(MILL, 'a', 'a'), source)).toBe(true);
});

it('does not take another story with the same title and names for it', () => {
  const other = 'START| MILL| Rain. Do you a) run?\nMILL| LOFT| Mud. Do you a) wade?\nLOFT|| Home.';
  expect(fits(gameOf(MILL, 'a', 'a'), other)).toBe(false);
  expect(fits(gameOf(MILL, 'look'), other)).toBe(false);
});

it('tells the bundled stories apart', () => {
  const folder = path.join(import.meta.dirname, '../../../stories');
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  const sources = names.map((name) => readFileSync(path.join(folder, name), 'utf8'));
  for (const played of sources) {
    const game = gameOf(played, 'a', 'north', 'a');
    expect(sources.filter((source) => fits(game, source))).toEqual([played]);
  }
});

import { expect, test } from 'vitest';
import { say, sessionOf } from '../../../shared/story/testing/stories';
import { nest, thingsIn } from './sections';

const STORY = {
  $items: {
    table: { fixed: true, supporter: true, items: ['box', 'vase', 'coin'] },
    box: { container: true, open: false, items: ['coin'] },
    vase: { fixed: true },
    rug: { fixed: true },
  },
  START: { text: 'A room.', items: ['table', 'coin', 'rug'], adjacent: [{ verb: 'up', to: null }] },
};

test('things are nested under their holders, and a lid hides what is under it', () => {
  const session = sessionOf(STORY);
  const rows = (section) =>
    nest(thingsIn(session.view())[section]).map(({ name, depth, states = [] }) =>
      ['-'.repeat(depth) + name, ...states].join(' '),
    );
  expect(rows('Here')).toEqual(['coin', 'table', '-box closed', '-coin', '-vase']);
  expect(rows('Nearby')).toEqual(['rug']);
  say(session, 'open box');
  expect(rows('Here')).toEqual(['coin', 'table', '-box open', '--coin', '-coin', '-vase']);
  say(session, 'take box');
  expect(rows('Inventory')).toEqual(['box open', '-coin']);
});

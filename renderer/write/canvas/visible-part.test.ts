import { expect, it } from 'vitest';
import { partIn } from './visible-part';

it('draws the links between the pages on screen, and only a few of a hub’s to far ones', () => {
  const far = Array.from({ length: 1000 }, (_, n) => n + 1);
  const page = (n, targets) => ({ name: `P${n}`, marks: [], links: targets.map((to) => ({ to })) });
  const nodes = [page(0, far), ...far.map((n) => page(n, [0])), page(1001, [0, 5])];
  const positions = new Map(nodes.map(({ name }, n) => [name, { x: 0, y: (n % 1001) * 2000 }]));
  positions.set('P1001', { x: 300, y: 0 });

  const { links } = partIn({ nodes }, positions, { x: 0, y: 0, width: 800, height: 600 });
  const targetsOf = (name) => links.filter(({ from }) => from === name).map(({ to }) => to);
  expect(targetsOf('P1001')).toEqual(['P0', 'P5']);
  expect(targetsOf('P0')).toHaveLength(20);
  expect(links).toHaveLength(42);
});

import { expect, type Locator } from '@playwright/test';
import type { Point } from '../../shared/util/geometry';
import type { Wayfork } from './wayfork';

async function middleOf(place: Locator | Point): Promise<Point> {
  if ('x' in place) return place;
  const box = await place.boundingBox();
  if (!box) throw new Error(`${place.toString()} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The canvas of the story that is being edited, with the gestures that an author makes on it. */
export function canvasOf({ page }: Wayfork) {
  const surface = page.getByRole('application', { name: 'Canvas' });
  const node = (name: string) => surface.locator(`[data-vertex=${JSON.stringify(name)}]`);
  async function drag(from: Locator | Point, to: Locator | Point) {
    const [start, end] = [await middleOf(from), await middleOf(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 6 });
    await page.mouse.up();
  }
  return {
    surface,
    node,
    drag,
    nodes: surface.locator('[data-vertex]'),
    selected: surface.locator('[data-vertex].selected'),
    link: (from: string, to: string) =>
      surface.getByLabel(`Link from ${from} to ${to}`, { exact: true }),
    /** The point that lies this far from the middle of a page. */
    beside: async (name: string, dx: number, dy: number) => {
      const { x, y } = await middleOf(node(name));
      return { x: x + dx, y: y + dy };
    },
    /** Drags from a page's link handle, or from one of its compass points. */
    dragLink: async (name: string, to: Locator | Point, direction?: string) => {
      await node(name).hover();
      const handle = direction ? `[data-handleid=${direction}]` : '.svelte-flow__handle';
      await drag(node(name).locator('..').locator(handle), to);
    },
  };
}

export async function openCanvas(app: Wayfork) {
  await app.button('Edit').click();
  await app.page.getByRole('group', { name: 'View' }).getByText('Canvas').click();
  const canvas = canvasOf(app);
  await expect(canvas.surface).toBeFocused();
  return canvas;
}

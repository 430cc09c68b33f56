import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';

const WELL = {
  $story: { title: 'Rope & <Bucket>' },
  START: {
    text: 'A well stands in the yard.',
    items: ['rope'],
    adjacent: [
      { to: '__proto__', label: 'Climb down', if: 'has rope' },
      { to: 'SHAFT', label: 'Jump' },
      { to: 'BARN', label: 'Try the barn' },
    ],
  },
  ['__proto__']: { text: 'The water is </svg> sweet.', ending: 'win' },
  SHAFT: { text: 'The walls are sheer.', adjacent: ['SHAFT'] },
  ATTIC: { text: 'Nobody comes here.', adjacent: ['START'] },
};

/** How far the highlight stands out from its node, in pixels. */
const HALO = 10;

async function openGraph(app: Wayfork) {
  await app.button('Edit').click();
  await app.button('Graph').click();
  const { page } = app;
  const surface = page.getByRole('application');
  const search = page.getByRole('combobox', { name: 'Find a page' });
  return {
    surface,
    search,
    nodes: surface.locator('[data-vertex]'),
    node: (name: string) => surface.locator(`[data-vertex="${name}"]`),
    details: (name: string) => page.getByRole('group', { name, exact: true }),
    expectCurrent: async (name: string) => {
      const halo = surface.locator('[data-current]');
      await expect(halo).toHaveAttribute('data-current', name);
      // The whole vertex must be in view, though the halo around it may be cut off.
      const room = async () => {
        const [inner, outer] = [await halo.boundingBox(), await surface.boundingBox()];
        return Math.min(
          inner.x - outer.x,
          inner.y - outer.y,
          outer.x + outer.width - inner.x - inner.width,
          outer.y + outer.height - inner.y - inner.height,
        );
      };
      await expect.poll(room).toBeGreaterThan(-HALO);
    },
    find: async (words: string) => {
      await search.fill(words);
      await search.press('Enter');
    },
  };
}

test('the graph marks a story, leads to its text and is exported', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(write('well.json', WELL));
  const { page } = app;
  const graph = await openGraph(app);

  await test.step('marks', async () => {
    const marks = { START: 'Start, Trap', BARN: 'Missing', ATTIC: 'Unreachable' };
    for (const [name, mark] of [...Object.entries(marks), ['__proto__', 'Win']]) {
      await expect(graph.node(name)).toContainText(mark);
    }
    await expect(graph.surface).toContainText('Climb down if has rope');
  });

  await test.step('it fills the window, and gives the text back', async () => {
    const text = page.getByRole('textbox', { name: 'Story text' });
    const before = await graph.surface.boundingBox();
    await app.button('Fill the window').click();
    await expect(text).toBeHidden();
    expect((await graph.surface.boundingBox()).width).toBeGreaterThan(2 * before.width);
    await expectAccessible(app, 'The graph by itself');
    await app.button('Show the text').click();
    await expect(text).toBeFocused();
  });

  await test.step('a click shows the text and moves the editor', async () => {
    await graph.node('START').click();
    await expect(graph.details('START')).toContainText('A well stands in the yard.');
    await expect(graph.details('START')).toContainText('if has rope');
    await expect(page.locator('.cm-activeLine')).toContainText('START');
    await expectAccessible(app, 'The graph');
  });

  await test.step('the keyboard walks the links', async () => {
    await graph.details('START').getByRole('button', { name: '__proto__' }).press('Enter');
    await expect(graph.details('__proto__')).toContainText('The water is </svg> sweet.');
    await graph.expectCurrent('__proto__');
    await page.keyboard.press('Escape');
    await expect(graph.surface).toBeFocused();
  });

  await test.step('export', async () => {
    const file = path.join(folder, 'well.svg');
    await answerDialogsWith(app, file);
    await app.button('Export as SVG').click();
    await expect.poll(() => existsSync(file)).toBe(true);
    const svg = readFileSync(file, 'utf8');
    const parsed = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml');
      return {
        faults: root.querySelectorAll('parsererror').length,
        title: root.title,
        nodes: root.querySelectorAll('[data-vertex]').length,
      };
    }, svg);
    expect(parsed).toEqual({ faults: 0, title: 'Rope & <Bucket>', nodes: 5 });
    expect(svg).not.toMatch(/(fill|stroke)="(?!#|none)/);
  });

  await test.step('a missing page is created, and played from', async () => {
    await app.button('Fit the whole graph').click();
    await graph.node('BARN').click();
    await app.button('Create this page').click();
    await expect(graph.node('BARN')).not.toContainText('Missing');
    await graph.find('attic');
    await graph.details('ATTIC').getByRole('button', { name: 'Play from here' }).click();
    await expect(page.getByRole('complementary').first()).toContainText('Nobody comes here.');
    await expect(graph.surface).toBeHidden();
    await app.button('Save').click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  });
});

test('a story of 6,000 pages is shown a neighbourhood at a time', async ({ launch, write }) => {
  const lines = Array.from({ length: 6000 }, (_, n) => {
    const next = [n + 1, n * 7 + 3].map((to) => `P${to % 6000}`);
    return `P${n}| ${next.join(', ')}| This is page ${n}.`;
  });
  const app = await launch(write('long.txt', lines.join('\n')));
  const { page } = app;
  const graph = await openGraph(app);
  await expect(graph.surface).toHaveAccessibleDescription('36 of 6,000 pages, around "P0"');
  await expect(graph.nodes).toHaveCount(36);

  await test.step('search moves the neighbourhood, and a step within it does not', async () => {
    await graph.find('p4321');
    await graph.expectCurrent('P4321');
    await page.locator('.cm-content').focus();
    await page.keyboard.press('ArrowDown');
    await graph.expectCurrent('P4322');
    await expect(graph.surface).toHaveAccessibleDescription(/around "P4321"/);
  });

  await test.step('typing leaves the view alone', async () => {
    const before = await graph.node('P4322').boundingBox();
    await page.keyboard.press('End');
    await page.keyboard.type(' Rain.');
    await expect(graph.details('P4322')).toContainText('Rain.');
    expect(await graph.node('P4322').boundingBox()).toEqual(before);
    await app.button('Save').click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  });

  await test.step('a drag moves the picture without drawing it again', async () => {
    const changes = await graph.surface.locator('svg').evaluateHandle((svg) => {
      const seen: MutationRecord[] = [];
      const all = { subtree: true, childList: true, attributes: true };
      new MutationObserver((records) => seen.push(...records)).observe(svg, all);
      return seen;
    });
    const before = await graph.node('P4322').boundingBox();
    await graph.node('P4322').hover();
    await page.mouse.down();
    await page.mouse.move(before.x + before.width / 2 + 40, before.y + before.height / 2, {
      steps: 5,
    });
    await page.mouse.up();
    expect((await graph.node('P4322').boundingBox()).x - before.x).toBeCloseTo(40, -1);
    expect(await changes.evaluate((seen) => seen.length)).toBe(0);
  });
});

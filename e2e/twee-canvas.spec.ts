import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';

const PAGE = `<tw-storydata name="Tide" startnode="1" format="Harlowe" format-version="3.3.9">
<tw-passagedata pid="1" name="Slipway" position="400,100" size="100,100">(set: $oar to true)Take the [[boat->Boat]] out.</tw-passagedata>
<tw-passagedata pid="2" name="Boat" tags="wet" position="100,100" size="200,100">It leaks.

[[Dusk]]</tw-passagedata>
<tw-passagedata pid="3" name="Dusk" position="250,300" size="100,100">Night falls.</tw-passagedata>
</tw-storydata>`;

test('a published Twine story is edited on the canvas', async ({ launch, write, folder }) => {
  const app = await launch(write('index.html', PAGE));
  const { page } = app;
  const copy = path.join(folder, 'copy.twee');
  const node = (name: string) =>
    page.locator('.svelte-flow__node').filter({ has: page.locator('b').getByText(name) });
  const boxOf = async (name: string) => (await node(name).boundingBox()) ?? { x: NaN, y: NaN };
  const saved = async () => {
    await app.chooseFromMenu('Save');
    return readFileSync(copy, 'utf8');
  };
  await answerDialogsWith(app, copy);
  await app.button('Edit').click();

  await test.step('passages stand where their author put them', async () => {
    await expect(node('Dusk')).toBeVisible();
    const [slipway, boat, dusk] = [
      await boxOf('Slipway'),
      await boxOf('Boat'),
      await boxOf('Dusk'),
    ];
    expect(boat.y).toBeCloseTo(slipway.y);
    expect(dusk.x).toBeCloseTo((boat.x + slipway.x) / 2, 0);
  });

  await test.step('a drag changes only a position', async () => {
    const before = readFileSync(copy, 'utf8');
    const { x, y } = await boxOf('Boat');
    await page.mouse.move(x + 30, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 30, y + 90, { steps: 5 });
    await page.mouse.up();
    await expect.poll(saved).not.toBe(before);
    expect((await saved()).replace(/(?<=Boat \[wet\] \{"position":")[^"]*/, '100,100')).toBe(
      before,
    );
  });

  await test.step('the card edits the markup', async () => {
    await node('Dusk').click();
    const passage = page.getByRole('textbox', { name: 'Passage' });
    await expect(page.getByRole('textbox', { name: 'Name of this page' })).toHaveValue('Dusk');
    await passage.click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type(' \n\n:: Stars come out.', { delay: 30 });
    await expect.poll(saved).toContain('Night falls. \n\n\\:: Stars come out.\n');
  });

  await test.step('Delete leaves the words of a link in a sentence', async () => {
    await node('Boat').click();
    await page.keyboard.press('Delete');
    await expect(page.getByText('Deleted Boat and 1 link to it.')).toBeVisible();
    await expect.poll(saved).toContain('(set: $oar to true)Take the boat out.');
  });
});

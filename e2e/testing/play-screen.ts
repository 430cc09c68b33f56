import { expect, test } from '@playwright/test';
import { restOn } from './pointer';
import type { Wayfork } from './wayfork';
import type { WebPage } from './web-page';

// The Play screen is the same in the app and in an exported page, and so are these checks of it.

const DOORS = ['oak', 'ash', 'elm', 'yew', 'fir', 'bay', 'box'];

export const HALLS = `:: StoryData
{"ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "format": "Harlowe", "start": "Gate"}

:: Gate
You may [[go in->Porch]] now.

:: Porch
You may [[give a name->Desk]] or [[leave->Out]].

:: Desk
(set: $name to (prompt: "Your name?", "Stranger"))Welcome, $name. [[Walk on->Hall]]

:: Hall
${'The hall is long.\n\n'.repeat(9)}${DOORS.map((door) => `[[The ${door} door->Out]]`).join('\n')}

:: Out
You are outside.
`;

/** Plays `HALLS` in a window of 640 by 480. */
export async function playHalls(player: Wayfork | WebPage) {
  const { page, box, transcript, lastTurn } = player;
  const said = transcript.locator('.said');

  await test.step('a double click on a link in a sentence spares the next page', async () => {
    const click = await restOn(page, transcript.getByRole('link', { name: 'go in' }), 350);
    await click();
    await click(await player.button(/leave/i).boundingBox());
    await player.type('look');
    await expect(said).toHaveText(['go in', 'look']);
  });

  await test.step('a suggested answer is in the box, selected, and leaves with its question', async () => {
    await player.button(/give a name/i).click();
    await expect(box).toHaveValue('Stranger');
    await expect(transcript.getByRole('button', { name: 'Stranger' })).toBeHidden();
    await player.button('Undo').click();
    await expect(box).toHaveValue('');
    await player.button(/give a name/i).click();
    await expect(box).toHaveValue('Stranger');
    await box.press('Enter');
    await expect(lastTurn).toContainText('Welcome, Stranger.');
    await player.type('undo');
    await expect(box).toHaveValue('Stranger');
    await page.keyboard.type('Kim\n');
    await expect(lastTurn).toContainText('Welcome, Kim.');
  });

  await test.step('the box and a sign tell of every choice, though they are below the fold', async () => {
    await player.type('a');
    await expect(box).toHaveAttribute('placeholder', 'Type a to g or help');
    const sign = transcript.getByText(/choices? below/);
    await expect(sign).toHaveText('7 choices below');
    await expect(sign).toBeInViewport();
    await expect(async () => {
      await sign.click({ timeout: 1000 });
      await expect(sign).toBeHidden({ timeout: 300 });
    }).toPass({ timeout: 15_000 });
    await expect(player.button(/box door/)).toBeInViewport();
  });
}

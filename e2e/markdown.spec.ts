import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './testing/app';
import { drawing, ILLUSTRATED } from './testing/stories';
import { startEditing } from './testing/writing';

test('Markdown is drawn, found and resumed, with only the pictures that its story names', async ({
  launch,
  write,
  profile,
}) => {
  for (const name of ['art/toll bridge.svg', 'private.svg']) write(name, drawing(1200));
  const story = write('toll.json', ILLUSTRATED);
  const first = await launch(story);
  await expect(first.choices).toHaveText(['a Pay', 'b Swim']);
  await first.turn(() => first.choices.first().click());
  await first.close();

  const app = await launch(story);
  const { transcript, page } = app;

  await test.step('the resumed transcript is drawn as Markdown', async () => {
    await expect(transcript.getByRole('heading')).toHaveText(['The bridge', 'Over', 'The end']);
    await expect(transcript.getByRole('blockquote')).toContainText('By order');
    await expect(transcript.getByRole('listitem').first()).toHaveText('9) Walk');
    await expect(transcript).toContainText('three coins, today. <b>No</b> credit.');
    await expect(transcript).toContainText('A far shore');
    await expect(transcript.locator('a, b')).toHaveCount(0);
  });

  await test.step('a picture fits the column and runs no script', async () => {
    const picture = transcript.getByRole('img');
    await expect(picture).toHaveJSProperty('naturalWidth', 1200);
    await expect(picture).toHaveAttribute('src', /^wayfork-picture:\/\/story\/[0-9a-f]+$/);
    const [box, column] = [await picture.boundingBox(), await app.lastTurn.boundingBox()];
    expect(box.width).toBeLessThanOrEqual(column.width + 1);
    expect(box.width / box.height).toBeCloseTo(3, 1);
    expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  });

  await test.step('find matches across styles', async () => {
    await app.chooseFromMenu('Find in Transcript…');
    await page.getByRole('textbox', { name: 'Find in the transcript' }).fill('wants three');
    await expect(transcript.locator('mark')).toHaveText(['wants', 'three']);
  });

  await test.step("the library shows the story's picture", async () => {
    await app.button('Library').click();
    const card = page.getByRole('listitem').filter({ hasText: 'The Toll' });
    await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 1200);
  });

  await test.step('a save cannot show a file that its story does not name', async () => {
    await app.close();
    const saves = readdirSync(profile, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.jsonl'),
    );
    for (const save of saves.map((name) => path.join(profile, name))) {
      writeFileSync(save, readFileSync(save, 'utf8').replace('art/toll bridge.svg', 'private.svg'));
    }
    const misled = await launch(story);
    await expect(misled.transcript).toContainText('A toll bridge');
    await expect(misled.transcript.getByRole('img')).toHaveCount(0);
  });
});

test('a picture is followed as it is added and edited, in play and in the preview', async ({
  launch,
  write,
}) => {
  const app = await launch(write('toll.json', ILLUSTRATED));
  await expect(app.transcript).toContainText('A toll bridge');
  const picture = app.transcript.getByRole('img');
  write('art/toll bridge.svg', drawing(900));
  await expect(picture).toHaveJSProperty('naturalWidth', 900);

  await startEditing(app);
  await expect(picture).toHaveJSProperty('naturalWidth', 900);
  // The far shore is a web address, and the gull is missing.
  await expect(app.button('Problems 2')).toBeVisible();
  write('gull.svg', drawing(400));
  await expect(app.button('Problems 1')).toBeVisible();
  write('art/toll bridge.svg', drawing(1000));
  await expect(picture).toHaveJSProperty('naturalWidth', 1000);
});

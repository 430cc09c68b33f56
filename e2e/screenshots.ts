// Retakes the pictures in the README and the manual, from the real app.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../cli/desktop/folders';
import { answerDialogsWith } from './testing/dialogs';
import { Wayfork } from './testing/wayfork';
import { enter } from './testing/writing';

const profile = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
const app = await Wayfork.launch(profile);

async function capture(name: string) {
  await app.page.mouse.move(0, 0);
  await app.page.waitForTimeout(500);
  await app.page.screenshot({ path: path.join(packageRoot, 'docs/images', `${name}.png`) });
}

async function play(title: string, commands: string) {
  if (await app.button('Library').isVisible()) await app.button('Library').click();
  await app.button(`Play ${title}`).click();
  await app.type(...commands.split(', '));
}

try {
  await app.chooseFromMenu('Light');
  await play('The Night Ferry', 'a, a');
  await capture('story');

  await play('Spring Cleaning', 'a, take the broom, a, b, sweep the floor');
  await capture('sweep');

  await app.button('Check').click();
  await app.button('Show the report').click();
  await app.region('Endings').waitFor();
  await capture('report');
  await app.button('Story').click();

  await answerDialogsWith(app, path.join(profile, 'The Parcel.txt'));
  await app.chooseFromMenu('New Story…');
  await app.button(/^Choice story Pages/).click();
  await app.choices.first().click();
  await enter(app, 'End', '\nPOST BOX| SORTING OFFICE| It only just fits.');
  await app.button('Problems 2').waitFor();
  await app.button('Save').click();
  await capture('write');

  await app.chooseFromMenu('Sepia');
  await play('The Back Half', 'take bell, w, n, e, n, e, n, s, w, w, e, s, s, e, w, s');
  await app.button('Map').click();
  await capture('map');
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true });
}

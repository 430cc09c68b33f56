// Retakes the pictures in the README and the manual, from the real app.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../node/launch/folders';
import { openCanvas } from './testing/canvas';
import { answerDialogsWith } from './testing/dialogs';
import { classFiles, handIn } from './testing/hand-ins';
import { bundled, Wayfork } from './testing/wayfork';
import { enter, showText } from './testing/writing';

const profile = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
const app = await Wayfork.launch(profile);

const template = (name: string) => readFileSync(bundled(`templates/${name}`), 'utf8');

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

/** Hand-ins with the usual faults. */
function classSet() {
  const folder = path.join(profile, 'Week 6');
  for (const [name, text] of Object.entries({ ...classFiles(), ...handIn('flo') })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

try {
  await play('The Night Ferry', 'a, b, a');
  await capture('story');

  await app.chooseFromMenu('Publish…');
  await app.page.frameLocator('iframe').getByRole('button', { name: 'Begin' }).waitFor();
  await app.page.getByText('The checker found').waitFor();
  await capture('publish');
  await app.button('Cancel').click();

  await app.chooseFromMenu('Light');
  await play('Spring Cleaning', 'a, take the broom, a, b, sweep the floor');
  await capture('sweep');

  await app.button('Check').click();
  await app.button('Show the report').click();
  await app.region('Endings').waitFor();
  await capture('report');
  await app.button('Story').click();

  await play('Lot Forty', 'look');
  await answerDialogsWith(app, path.join(profile, 'Lot Forty.json'));
  await openCanvas(app);
  await app.button('Card').click();
  await app.button('Go to page').click();
  await app.page.keyboard.type('VAN');
  await app.page.keyboard.press('Enter');
  await app.page.waitForTimeout(2000);
  await capture('write');

  await answerDialogsWith(app, path.join(profile, 'The Lift.twee'));
  await app.chooseFromMenu('New Story…');
  await app.button(/Twine's text format/).click();
  await showText(app);
  await app.choices.first().click();
  await capture('twine');

  await answerDialogsWith(app, path.join(profile, 'Ferry.ink'));
  await app.chooseFromMenu('New Story…');
  await app.button(/inkle's scripting language/).click();
  // A slip for the checker to find: the stall no longer leads back to the quay.
  await enter(app, 'a', template('The Last Ferry.ink').replace('coins--\n-> quay', 'coins--'));
  await app.page.keyboard.press('ControlOrMeta+Home');
  await app.button('Save').click();
  await app.button(/^Problems/).click();
  await app.region('Problems and endings').getByText('crossing').first().waitFor();
  await app.page.waitForTimeout(2000);
  await capture('ink');

  await app.drop(classSet());
  await app.button('dee').click();
  await app.page.getByLabel('Mark', { exact: true }).fill('6.5');
  await app.page.getByLabel('Comment for the student').fill('Only one name is wrong.');
  await app.button('Week 6').click();
  await app.page.getByRole('heading', { name: '6 students' }).click();
  await capture('class');

  await app.chooseFromMenu('Sepia');
  await play('The Back Half', 'take bell, w, n, e, n, e, n, s, w, w, e, s, s, e, w, s');
  await app.button('Map').click();
  await capture('map');
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true });
}

import path from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { HALLS, playHalls } from './testing/play-screen';
import { CROSSROADS, SHED } from './testing/stories';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage, WebPage } from './testing/web-page';
import { textArea } from './testing/writing';

const browser = process.env.WAYFORK_BROWSER;
test.use({
  launchOptions: { executablePath: browser, args: WITHOUT_GPU },
  viewport: { width: 640, height: 480 },
});

test('links, questions and long lists of choices, in the app', async ({ launch, write }) => {
  const app = await launch(write('halls.twee', HALLS));
  await app.resize(640, 480);
  await playHalls(app);
});

test.describe(() => {
  test.skip(!browser, 'no Chromium or Chrome is installed');

  test('links, questions and long lists of choices, in a page', async ({ page, write, folder }) => {
    const web = new WebPage(page);
    await web.open(exportPage(write('halls.twee', HALLS), path.join(folder, 'halls.html')));
    await playHalls(web);
    expect(web.faults).toEqual([]);
  });
});

test('the menu, the toolbar and the box give the same hint after a relaunch', async ({
  launch,
  write,
}) => {
  const story = 'START| SUN, RAIN| Do you a) stay or b) sail?\nSUN|| Dry.\nRAIN|| Wet.';
  const first = await launch(write('weather.txt', story));
  await first.type('a');
  await first.click('Take back the last move');
  await first.close();

  const ways = [
    (app: Wayfork) => app.turn(() => app.chooseFromMenu('Hint')),
    (app: Wayfork) => app.click('Hint'),
    (app: Wayfork) => app.type('hint'),
  ];
  const app = await launch();
  for (const ask of ways) {
    for (let times = 0; times < 2; times++) {
      await ask(app);
      await expect(app.lastTurn).not.toContainText('Thinking…');
    }
    await expect(app.lastTurn).toContainText(/Try .*(sail|"b")/);
    await app.button('Restart').click();
    await app.click('Start again');
  }
});

test('half-typed text and notices stay with their story', async ({ launch, write, folder }) => {
  const app = await launch(write('ann/story.txt', CROSSROADS));
  await answerDialogsWith(app, write('bad.wayfork-save', 'not a save'));
  await app.chooseFromMenu('Open a Save…');
  await expect(app.page.getByRole('alert')).toContainText('is damaged');
  await app.box.fill('half a tho');

  await test.step('they outlast a reload', async () => {
    write('ann/story.txt', CROSSROADS.replace('signpost', 'milestone'));
    await expect(app.transcript).toContainText('milestone');
    await expect(app.box).toHaveValue('half a tho');
    await expect(app.page.getByRole('alert')).toBeVisible();
  });
  await test.step('they do not follow into another story of the same title', async () => {
    write('bo/story.txt', CROSSROADS.replace('signpost', 'gibbet'));
    await app.drop(path.join(folder, 'bo/story.txt'));
    await expect(app.transcript).toContainText('gibbet');
    await expect(app.box).toHaveValue('');
    await expect(app.page.getByRole('alert')).toBeHidden();
  });
});

// The fixture fails a test if the page throws.
test('every screen can be left by every menu item that leads away', async ({
  launch,
  write,
  folder,
}) => {
  const shed = write('shed.json', SHED);
  const other = write('class/crossroads.txt', CROSSROADS);
  const app = await launch();
  const heading = (name: string | RegExp) => app.page.getByRole('heading', { name, level: 1 });
  const choose = async (label: string, file = other) => {
    await answerDialogsWith(app, file);
    await app.chooseFromMenu(label);
  };
  const showLibrary = async () => {
    await choose('Library');
    await expect(app.button('Check a folder…')).toBeVisible();
  };
  const play = async () => {
    await choose('Open…', shed);
    await expect(app.transcript).toContainText('walled garden');
  };
  const inPlay = (label: string) => async () => {
    await play();
    await choose(label);
  };
  const zip = new AdmZip();
  zip.addFile('crossroads.txt', Buffer.from(CROSSROADS));
  const save = path.join(folder, 'class/game.wayfork-save');
  await choose('Open…');
  await choose('Export Save…', save);
  await expect(app.page.getByText('Exported')).toBeVisible();

  const screens = {
    'the map': inPlay('Map'),
    'a search': inPlay('Find in Transcript…'),
    'a report over a game': async () => {
      await inPlay('Check This Story…')();
      await app.button('Show the report').click();
      await expect(heading(/^Report on/)).toBeVisible();
    },
    'a class table over a game': async () => {
      await play();
      await choose('Check a Folder…', path.join(folder, 'class'));
      await expect(heading('Report on class')).toBeVisible();
    },
    'the editor': async () => {
      await inPlay('Edit This Story')();
      await expect(textArea(app)).toContainText('walled garden');
    },
  };
  const exits = {
    Library: showLibrary,
    'Open…': async () => {
      await choose('Open…');
      await expect(app.transcript).toContainText('signpost');
    },
    'Open in the Editor…': async () => {
      await choose('Open in the Editor…');
      await expect(textArea(app)).toContainText('signpost');
    },
    'Open a Save…': async () => {
      await choose('Open a Save…', save);
      await expect(app.transcript).toContainText('signpost');
    },
    'Check a Story…': async () => {
      await choose('Check a Story…');
      await expect(heading('Report on Crossroads')).toBeVisible();
    },
    'Check a Zip…': async () => {
      await choose('Check a Zip…', write('set.zip', zip.toBuffer()));
      await expect(heading('Report on set.zip')).toBeVisible();
    },
    'Check a Folder…': async () => {
      await choose('Check a Folder…', folder);
      await expect(heading(/^Report on wayfork-/)).toBeVisible();
    },
  };
  for (const [screen, enter] of Object.entries(screens)) {
    for (const [label, leave] of Object.entries(exits)) {
      // The editor checks its own story, and has this item turned off.
      if (screen === 'the editor' && label === 'Check a Story…') continue;
      await test.step(`${screen}, by ${label}`, async () => {
        await enter();
        await leave();
        await showLibrary();
        expect(app.errors).toEqual([]);
      });
    }
  }

  await test.step('a dialog turns those items off, and goes when a file is opened from outside', async () => {
    for (const label of [
      'Saves…',
      'Restart…',
      'Problems',
      'Check This Story…',
      'Appearance…',
      'New Story…',
    ]) {
      await inPlay(label)();
      await expect(app.page.getByRole('dialog')).toBeVisible();
      for (const exit of Object.keys(exits))
        await expect.poll(() => app.isInMenu(exit)).toBe(false);
      await app.electron.evaluate(
        ({ app: host }, file) => host.emit('open-file', { preventDefault() {} }, file),
        other,
      );
      await expect(app.transcript).toContainText('signpost');
      await expect(app.page.getByRole('dialog')).toBeHidden();
    }
  });
});

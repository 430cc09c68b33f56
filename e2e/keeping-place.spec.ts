import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { CROSSROADS, DEN, SHED } from './testing/stories';

test('a fight resumes after quitting, with its transcript', async ({ launch, write }) => {
  const first = await launch(write('den.json', DEN));
  await first.type('d', 'f', 'f');
  const transcript = await first.turns.allInnerTexts();
  const fight = await first.page.getByRole('group', { name: 'Fight' }).innerText();
  await first.type('f');
  const nextRound = await first.lastTurn.innerText();
  await first.button('Rewind to turn 3').click();
  await first.click('Rewind');
  await first.close();

  const app = await launch();
  expect(await app.turns.allInnerTexts()).toEqual(transcript);
  expect(await app.page.getByRole('group', { name: 'Fight' }).innerText()).toBe(fight);
  await app.type('f');
  expect(await app.lastTurn.innerText()).toBe(nextRound);
  await app.type('undo', 'undo', 'undo', 'undo');
  await expect(app.lastTurn).toContainText('A lane runs east');
  await expect(app.button('Undo')).toBeDisabled();
});

test('a finished story offers a new game, and a restart asks first and then lasts', async ({
  launch,
  write,
}) => {
  const story = write('crossroads.txt', CROSSROADS);
  const first = await launch(story);
  await first.type('b');
  await first.close();

  const second = await launch(story);
  await second.button('Play again').click();
  await second.click('Start again');
  await second.type('a');
  await second.button('Restart').click();
  await second.button('Cancel').click();
  await expect(second.turns).toHaveCount(2);
  await second.chooseFromMenu('Restart…');
  await second.click('Start again');
  await second.close();

  const app = await launch();
  await expect(app.turns).toHaveText([/A signpost leans/]);
  await app.button('Library').click();
  await expect(app.region('Recent stories')).toContainText('1 of 2 endings found');
});

test('an edited story resumes as far as it holds, and never on another choice', async ({
  launch,
  write,
}) => {
  const story = write('crossroads.txt', CROSSROADS);
  const app = await launch(story);
  await app.type('a');
  const reordered = CROSSROADS.replace('MILL, MARSH', 'MARSH, MILL').replace(
    'a) walk to the mill or b) cross the marsh',
    'a) cross the marsh or b) walk to the mill',
  );
  await app.turn(() => app.drop(write('crossroads.txt', reordered)));
  await expect(app.lastTurn).toContainText(/edited.*still hold.*The wheel is still/s);

  await app.turn(() =>
    app.drop(write('crossroads.txt', reordered.replace('walk to', 'burn down'))),
  );
  await expect(app.lastTurn).toContainText(/edited.*1 turn back.*A signpost leans/s);

  await app.turn(() => app.drop(write('crossroads.txt', CROSSROADS)));
  await app.button('Saves').click();
  await app.click('Load Before the story was edited, 1 move in');
  await expect(app.lastTurn).toContainText('The wheel is still');
});

test('two stories with one title and text are kept apart', async ({ launch, write }) => {
  const [mine, yours] = [write('mine/story.txt', CROSSROADS), write('yours/story.txt', CROSSROADS)];
  const app = await launch(mine);
  await app.type('a');
  await app.turn(() => app.drop(yours));
  await expect(app.turns).toHaveCount(1);
  await app.button('Library').click();
  await expect(app.region('Recent stories').getByRole('listitem')).toHaveText([
    /yours.*4 pages.*Play/,
    /mine.*2 of 4 pages seen.*Continue/,
  ]);
  await app.button('Continue Crossroads').click();
  await expect(app.lastTurn).toContainText('The wheel is still');
});

test('a story whose file has moved can be found again, or removed', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  await app.type('a');
  renameSync(`${folder}/crossroads.txt`, `${folder}/moved.txt`);
  await app.button('Library').click();
  await expect(app.region('Recent stories')).toContainText('moved or deleted');
  await answerDialogsWith(app, write('other/crossroads.txt', DEN));
  await app.button('Find Crossroads').click();
  await expect(app.page.getByRole('alert')).toContainText('crossroads.txt is another story');
  await expect(app.region('Recent stories').getByRole('listitem')).toHaveText([/moved or deleted/]);
  await answerDialogsWith(app, `${folder}/moved.txt`);
  await app.button('Find Crossroads').click();
  await expect(app.lastTurn).toContainText('The wheel is still');

  await app.button('Library').click();
  await app.button('Remove Crossroads').click();
  await app.button('Remove').click();
  await expect(app.region('Recent stories')).toHaveCount(0);
  expect(readFileSync(`${folder}/moved.txt`, 'utf8')).toBe(CROSSROADS);
});

test('a named save loads, and keeps the game that it replaced', async ({ launch, write }) => {
  const app = await launch(write('shed.json', SHED));
  await app.type('take key');
  await app.chooseFromMenu('Saves…');
  await expect(app.page.getByRole('textbox', { name: 'Name of the save' })).toBeFocused();
  await app.page.keyboard.type('With / the "key"\n');
  await expect(app.button('Load With / the "key"')).toBeVisible();
  await app.button('Close').click();
  await app.type('drop key', 'north');

  await app.button('Saves').click();
  await app.click('Load With / the "key"');
  await expect(app.region('Inventory')).toContainText('key');
  await app.button('Saves').click();
  await app.click('Load Before a load, 3 moves in');
  await expect(app.lastTurn).toContainText('creosote');
});

test('save and restore can be typed', async ({ launch, write }) => {
  const app = await launch(write('shed.json', SHED));
  await app.type('take key then save');
  await expect(app.lastTurn).toContainText('Saved as "Save 1".');
  await app.type('drop key', 'restore');
  await app.click('Load Save 1');
  await expect(app.region('Inventory')).toContainText('key');
  await app.type('restore');
  await expect(app.button('Load Before a load, 2 moves in')).toBeVisible();
});

test('an exported save opens on another machine', async ({ launch, write, folder, profile }) => {
  const save = `${folder}/game.wayfork-save`;
  const first = await launch(write('here/shed.json', SHED));
  await first.type('take key', 'north');
  await answerDialogsWith(first, save);
  await first.chooseFromMenu('Export Save…');
  await expect(first.page.getByText('Exported')).toBeVisible();
  await first.close();
  for (const left of [profile, `${folder}/here`]) rmSync(left, { recursive: true, maxRetries: 5 });
  const text = readFileSync(save, 'utf8');
  expect(text).not.toContain(folder);
  writeFileSync(save, `\ufeff${text.replaceAll('\n', '\r\n')}`);

  write('shed.json', DEN);
  const app = await launch();
  await answerDialogsWith(app, write('there/renamed.json', SHED));
  await app.drop(save);
  await expect(app.turns).toHaveCount(3);
  await app.type('down');
  await expect(app.lastTurn).toContainText('vault is yours');
});

test('a save is not applied to another story of the same name', async ({ launch, write }) => {
  const untitled = (place: string) => `START| END| You stand in ${place}.\nEND|| It is over.`;
  const app = await launch(write('mine/story.txt', untitled('a signal box above the junction')));
  await app.type('a');
  const save = write('yours/game.wayfork-save', '');
  await answerDialogsWith(app, save);
  await app.chooseFromMenu('Export Save…');
  await expect(app.page.getByText('Exported')).toBeVisible();
  await app.button('Library').click();
  await app.button('Remove story').click();
  await app.button('Remove').click();

  const other = 'START| END| Rain hammers on the roof of the bothy.\nEND|| Morning comes.';
  await answerDialogsWith(app, write('yours/story.txt', other));
  await app.drop(save);
  await expect(app.page.getByRole('alert')).toContainText('story.txt is another story');
  await expect(app.transcript).toHaveCount(0);

  write('yours/story.txt', untitled('a signal box above the old junction'));
  await app.drop(save);
  await expect(app.lastTurn).toContainText(/edited.*still hold/s);
});

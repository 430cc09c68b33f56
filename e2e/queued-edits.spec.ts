import { readFileSync } from 'node:fs';
import { expect, test, type Wayfork } from './testing/app';
import { answerQuestionsWith } from './testing/dialogs';
import { startEditing } from './testing/writing';

/** A story so long that its edits are worked out more slowly than they are typed. */
function storyOf(pages: number) {
  const lines = Array.from({ length: pages }, (_, at) => {
    const text = `The road goes on past stone ${at}, and the wind has not dropped since the morning.`;
    const adjacent = at + 1 < pages ? `"P${at + 1}"` : '';
    return `  "${at === 0 ? 'START' : `P${at}`}": { "text": "${text}", "adjacent": [${adjacent}] }`;
  });
  return `// A long walk.\n{\n${lines.join(',\n')}\n}\n`;
}

async function openCard(app: Wayfork) {
  await startEditing(app);
  await app.page.keyboard.press('ControlOrMeta+p');
  await app.page.keyboard.type('START\n');
  await app.button('Card').click();
  const prose = app.region('Card').getByRole('textbox', { name: 'Text', exact: true });
  await expect(prose).toContainText('stone 0');
  await prose.focus();
  await app.page.keyboard.press('ControlOrMeta+End');
  return prose;
}

test('the last words typed in the card are never missed', async ({ launch, write }) => {
  const story = storyOf(2000);
  const file = write('walk.json', story);
  const app = await launch(file);
  const { keyboard } = app.page;
  const prose = await openCard(app);
  const onDisk = () => readFileSync(file, 'utf8');
  const withWords = (words: string) => story.replace('morning.', `morning.${words}`);

  await test.step('by Save', async () => {
    await keyboard.type(' A "crow" calls.');
    await app.chooseFromMenu('Save');
    await expect.poll(onDisk).toBe(withWords(' A \\"crow\\" calls.'));
  });

  await test.step('by Undo, for which a run of typing is one step', async () => {
    await keyboard.type(' Twice.');
    await keyboard.press('ControlOrMeta+z');
    await expect(prose).toHaveText(/morning\.$/);
    await app.chooseFromMenu('Save');
    await expect.poll(onDisk).toBe(story);
  });

  await test.step('by Play, which closes the editor', async () => {
    await answerQuestionsWith(app, 'Save');
    await keyboard.press('ControlOrMeta+End');
    await keyboard.type(' Rain.');
    await app.button('Play').click();
    await expect(app.lastTurn).toContainText('morning. Rain.');
    expect(onDisk()).toBe(withWords(' Rain.'));
  });
});

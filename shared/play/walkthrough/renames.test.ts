import { describe, expect, it } from 'vitest';
import { loadTexts } from '../../edit/load-texts';
import { afterEdits } from '../../edit/testing/edit-steps';
import { carryRenames, RenameTracker } from './renames';
import { runWalkthrough } from './run';

const TWEE = `:: Start\nA porch. [[Hall]] or [[Hall closet]]\n
:: Hall\nThe Hall is cold. [[Start]]\n
:: Hall closet\nCoats. [[Hall]]\n`;
const PLACES = JSON.stringify({
  $story: { start: 'Hall' },
  Hall: { text: 'A cold Hall.', adjacent: [{ verb: 'north', to: 'Yard' }] },
  Yard: { text: 'Mud.', adjacent: [{ verb: 'south', to: 'Hall' }] },
});
const MILL = 'START| OLD_MILL, END| Well?\nOLD_MILL| END| Flour.\nEND|| Home.';
const read = (main: string, file = 'story.twee') => loadTexts(file, { main }).story;
const renamed = (main: string, from: string, to: string, file = 'story.twee') =>
  afterEdits(file, { main }, { type: 'rename-page', from, to }).main;

function carried(source: string, versions: string[], file?: string) {
  const tracker = new RenameTracker();
  for (const main of versions) tracker.follow(read(main, file));
  return carryRenames(read(versions.at(-1), file), source, tracker.renames);
}

describe('a rename', () => {
  const SOURCE = '# To the Hall\n>Hall closet\nCoats.\n> hall\nThe Hall is cold.\n';
  // Rename keeps the words of a Twee link, but an author who retypes the name changes them too.
  const LOBBY = TWEE.replace(/(?<=:: |\[)Hall(?! closet)/g, 'Lobby');

  it('changes the choice, but not comments, prose or a longer name', () => {
    expect(carried(SOURCE, [TWEE, LOBBY])).toBe(SOURCE.replace('> hall', '> Lobby'));
  });

  it('is followed through a second rename, and through undo', () => {
    const foyer = LOBBY.replaceAll('Lobby', 'Foyer (east)');
    expect(carried(SOURCE, [TWEE, LOBBY, foyer])).toContain('> Foyer (east)\n');
    expect(carried(SOURCE, [TWEE, LOBBY, TWEE])).toBe(SOURCE);
  });

  it('is followed when a page is added in the same edit', () => {
    expect(carried(SOURCE, [TWEE, `:: Attic\nDust.\n\n${LOBBY}`])).toContain('> Lobby');
  });

  it('is not taken for a page that is deleted, and another that is added later', () => {
    const porch = ':: Start\n[[Hall]]\n\n';
    const versions = [`${porch}:: Hall\nCold.`, porch, ':: Start\n[[Yard]]\n\n:: Yard\nMud.'];
    expect(carried('> Hall\n', versions)).toBe('> Hall\n');
  });

  it('changes nothing where Rename keeps the words of the link', () => {
    expect(carried(SOURCE, [TWEE, renamed(TWEE, 'Hall', 'Lobby')])).toBe(SOURCE);
  });

  it.each([
    ['a choice', 'story.txt', MILL, 'OLD_MILL', 'NEW_BARN', '> Old mill\nFlour.\n'],
    ['a heading', 'story.json', PLACES, 'Hall', 'Great Lobby', '> look\nHall\nA cold Hall.\n'],
    ['a walk', 'story.json', PLACES, 'Yard', 'Garden', '> north\n> south\n> go to yard\n'],
  ])('leaves a test passing where the name is in %s', (_where, file, main, from, to, source) => {
    const after = renamed(main, from, to, file);
    expect(runWalkthrough(read(main, file), source).failure).toBeNull();
    expect(runWalkthrough(read(after, file), source).failure).not.toBeNull();
    const text = carried(source, [main, after], file);
    expect(runWalkthrough(read(after, file), text).failure).toBeNull();
    expect(carried(text, [after, main], file).toLowerCase()).toBe(source.toLowerCase());
  });
});

import fs from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../testing/scratch-folder';
import { readStory } from './read-story';
import { watchStory } from './watch-files';

const ROOMS = 'Hall\nA hall.\n-----\nN: Hall\n';

/** Gives a way to make a change, and wait until the watch has seen the story as it then is. */
function watching(main) {
  const now = () => readStory(main).fingerprint ?? 'unreadable';
  let seen = now();
  onTestFinished(watchStory(main, () => (seen = now())));
  return async (change) => {
    change();
    expect(now()).not.toBe(seen);
    await expect.poll(() => seen, { timeout: 20_000 }).toBe(now());
  };
}

describe('a watch on a story', () => {
  it('sees files that are made later, in any spelling, and a file that comes back', async () => {
    const { write } = scratchFolder();
    const main = write('OldRooms.txt', ROOMS);
    const sees = watching(main);
    await sees(() => write('OldRooms.txt', `${ROOMS}S: Hall\n`));
    await sees(() => write('oldsynonyms.TXT', 'Q=QUIT\n'));
    await sees(() => write('OldItems.txt', 'KEY\na key\nHall\n'));
    await sees(() => fs.rmSync(main));
    await sees(() => write('OldRooms.txt', ROOMS));
    await sees(() => write('OldItems.txt', ''));
  });

  it('outlasts its folder', async () => {
    const { folder, write } = scratchFolder();
    const sees = watching(write('tale/story.txt', 'START|| One.'));
    await sees(() => write('tale/story.txt', 'START|| Two.'));
    await sees(() => fs.rmSync(`${folder}/tale`, { recursive: true }));
    await sees(() => write('tale/story.txt', 'START|| Three.'));
    await sees(() => write('tale/story.txt', 'START|| Four.'));
  });

  it.skipIf(process.platform === 'win32')('follows a link to another folder', async () => {
    const { folder, write } = scratchFolder();
    const real = write('far/real.txt', 'START|| One.');
    fs.symlinkSync(real, `${folder}/link.txt`);
    const sees = watching(`${folder}/link.txt`);
    await sees(() => write('far/real.txt', 'START|| Two.'));
    await sees(() => fs.rmSync(real));
    await sees(() => write('far/real.txt', 'START|| Three.'));
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadAs } from '../../node/files/read-story';
import { addWalkthrough, copyWalkthroughs } from '../../node/files/walkthrough-files';
import { createProfile, newRunner } from '../testing/profile';
import { EditedStory } from './edited-story';
import { StoryTests } from './story-tests';

const HOUSE = ':: Start\n[[Hall]]\n\n:: Hall\nIt is cold.\n';
const TEST = '> Hall\nIt is cold.\n';

/** Opens the story with this unsaved text, as after a crash. */
function editing(text: string) {
  const profile = createProfile();
  const story = profile.write('house.twee', HOUSE);
  const file = addWalkthrough(story, 'hall', TEST);
  const edited = new EditedStory([['main', story]], `${profile.data}/draft`, vi.fn(), vi.fn());
  edited.files[0].text = text;
  const screen = { send: vi.fn(), notify: vi.fn() };
  const tests = new StoryTests(edited, newRunner(), screen);
  onTestFinished(() => tests.stop());
  const follow = () => tests.follow(loadAs(story, edited.sources));
  const finished = () => screen.send.mock.calls.filter(([{ tests }]) => !tests.isRunning);
  const result = () => vi.waitFor(() => finished()[0][0].tests.results[0], 20_000);
  follow();
  return { ...profile, story, file, edited, screen, tests, follow, result };
}

it('shows no result for a text that has since changed', async () => {
  const { edited, follow, result } = editing(HOUSE.replace('cold', 'warm'));
  edited.files[0].text = HOUSE.replace('cold', 'damp');
  follow();
  expect((await result()).failure.got).toContain('damp');
});

it('accepts only what was shown, and never over an outside change', async () => {
  const { file, tests, screen, result } = editing(HOUSE.replace('cold', 'warm'));
  const { name, stamp } = await result();
  tests.accept(name, stamp + 1);
  expect(readFileSync(file, 'utf8')).toBe(TEST);
  writeFileSync(file, `# Mine\n${TEST}`);
  tests.accept(name, stamp);
  expect(readFileSync(file, 'utf8')).toBe(`# Mine\n${TEST}`);
  expect(screen.notify.mock.lastCall[0].text).toContain('nothing was written');
});

it('passes with an unsaved rename, which reaches a copy and leaves the original alone', async () => {
  const { folder, story, file, tests, result } = editing(HOUSE.replaceAll('Hall', 'Lobby'));
  expect(await result()).toMatchObject({ failure: null });
  const copy = `${folder}/house 2.json`;
  addWalkthrough(copy, 'hall', '> look\n');
  for (const to of [copy, `${folder}/house.json`]) copyWalkthroughs(story, to);
  tests.writeRenames(copy);
  expect(readFileSync(`${folder}/house 2.tests/hall.txt`, 'utf8')).toBe('> look\n');
  expect(readFileSync(`${folder}/house 2.tests/hall-2.txt`, 'utf8')).toContain('> Lobby');
  expect(readdirSync(`${folder}/house.tests`)).toEqual(['hall.txt']);
  expect(readFileSync(file, 'utf8')).toBe(TEST);
});

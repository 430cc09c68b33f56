import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { createProfile } from '../testing/profile';
import { EditedStory } from '../write/edited-story';
import { storiesWithDrafts } from './drafts';
import { idOfPath } from './story-ids';

// Each release wrote its own folder of fixtures, by playing the same two games. Never rewrite them.
const fixture = (name: string) =>
  readFileSync(path.join(import.meta.dirname, '../testing/version-1', name), 'utf8');

const RELEASES = [
  { release: 'first-release', hp: 57, pagesSeen: 3 },
  { release: 'second-release', hp: 59, pagesSeen: 4 },
];

describe.each(RELEASES)('the files of the $release', ({ release, hp, pagesSeen }) => {
  function profileFor(file: string) {
    const profile = createProfile();
    const story = profile.write(file, fixture(file));
    const [from, to] = [`${release}/${path.parse(file).name}`, `data/stories/${idOfPath(story)}`];
    profile.write(`${to}/autosave.jsonl`, fixture(`${from}/autosave.jsonl`));
    profile.write(`${to}/record.json`, fixture(`${from}/record.json`));
    profile.write(`${to}/saves/one.wayfork-save`, fixture(`${from}/named.wayfork-save`));
    profile.write('data/settings.json', fixture(`${release}/settings.json`));
    return { ...profile, story };
  }

  it('resume a game with items, an action and dice, and load its named save', async () => {
    const { story, launch, notices } = profileFor('story.json');
    const { session, player } = await launch(story);
    expect(session.turns).toHaveLength(10);
    expect(session.view()).toMatchObject({
      at: 'DEN',
      inventory: [{ name: 'broom' }, { name: 'bell' }],
      hero: { hp, potions: 0 },
      monster: { hp: 18 },
    });
    expect(player.play.saves.list()).toMatchObject([{ name: 'Halfway' }]);
    player.play.load(player.play.saves.read('one'));
    expect(player.play.session.turns).toHaveLength(9);
    expect(notices).toEqual([]);
  });

  it('resume a Twine game whose names and labels are now read differently, twice', async () => {
    const { story, launch, notices } = profileFor('ferry.twee');
    const first = await launch(story);
    expect([first.session.view().at, first.session.turns.length]).toEqual(['Upper  deck', 5]);
    first.type('a');
    first.player.close();
    const { session, library } = await launch(story);
    expect([session.view().at, session.turns.length]).toEqual(['Lower  deck', 6]);
    expect(library.entries()).toMatchObject([{ endingsFound: 1 }]);
    expect(notices).toEqual([]);
  });

  it('give a library card and the settings', async () => {
    const { launch, notices } = profileFor('ferry.twee');
    const { library, settings } = await launch();
    expect(library.entries()).toMatchObject([
      { title: 'The Ferry', endingsFound: 1, progress: { isBegun: true, visited: pagesSeen } },
    ]);
    expect(settings.current.appearance).toMatchObject({ theme: 'dark', textSize: 15 });
    expect(notices).toEqual([]);
  });

  it('bring back unsaved writing', () => {
    const { story, data, write } = profileFor('story.json');
    const draft = write('data/drafts/one.json', fixture(`${release}/draft.json`));
    expect(storiesWithDrafts(data)).toEqual(['/stories/story.json']);
    const edited = new EditedStory([['main', story]], draft, vi.fn(), vi.fn());
    expect(edited.texts.main).toBe('START|| Not saved.');
  });
});

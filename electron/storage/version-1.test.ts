import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { createProfile } from '../testing/profile';
import { storiesWithDrafts } from './drafts';
import { EditedStory } from '../write/edited-story';

// Every later release must open these files. Never rewrite them: add a folder for a new version.
const fixture = (name: string) =>
  readFileSync(path.join(import.meta.dirname, '../testing/version-1', name), 'utf8');

const IN_THE_DEN = {
  at: 'DEN',
  inventory: [{ name: 'broom' }],
  hero: { hp: 53, potions: 0 },
  monster: { name: 'bear', hp: 16 },
};

function profileWith(files: Record<string, string>) {
  const profile = createProfile();
  const story = profile.write('story.json', fixture('story.json'));
  const id = createHash('sha256').update(realpathSync(story)).digest('hex').slice(0, 16);
  for (const [to, from] of Object.entries(files))
    profile.write(`data/stories/${id}/${to}`, fixture(from));
  return { ...profile, story };
}

describe('what version 1 stored', () => {
  it('resumes from an autosave, and undoes back to its start', async () => {
    const profile = profileWith({ 'autosave.jsonl': 'autosave.jsonl' });
    const { session, type } = await profile.launch(profile.story);
    expect(session.view()).toMatchObject(IN_THE_DEN);
    expect(session.turns).toHaveLength(107);
    type(...Array(13).fill('undo'));
    expect(session.view()).toMatchObject({ here: [{ name: 'broom' }, { name: 'bell' }] });
    expect(profile.notices).toEqual([]);
  });

  it('loads a named save', async () => {
    const profile = profileWith({ 'saves/one.wayfork-save': 'named.wayfork-save' });
    const { play } = (await profile.launch(profile.story)).player;
    expect(play.saves.list()).toMatchObject([{ id: 'one', name: 'In the den' }]);
    play.load(play.saves.read('one'));
    expect(play.session.view()).toMatchObject(IN_THE_DEN);
    expect(play.session.turns).toHaveLength(107);
  });

  it('brings back unsaved writing', () => {
    const { story, data, write } = profileWith({});
    const draft = write('data/drafts/one.json', fixture('draft.json'));
    write('data/drafts/unreadable.json/inside', '');
    expect(storiesWithDrafts(data)).toEqual(['/stories/story.json']);
    const editedStory = new EditedStory([['main', story]], draft, vi.fn(), vi.fn());
    expect(editedStory.texts.main).toBe('START|| Not saved.');
  });

  it('lists a library record and applies settings', async () => {
    const profile = profileWith({ 'record.json': 'record.json' });
    profile.write('data/settings.json', fixture('settings.json'));
    const { library, settings } = await profile.launch();
    expect(library.entries()).toMatchObject([
      { title: 'The Fixture', endingsFound: 1, progress: { isBegun: true, visited: 3 } },
    ]);
    expect(settings.current).toMatchObject({
      appearance: { theme: 'sepia', typeface: 'sans', lineWidth: 'wide', textSize: 21 },
      window: { width: 900, height: 700, maximised: true },
      folder: '/stories',
    });
    expect(profile.notices).toEqual([]);
  });
});

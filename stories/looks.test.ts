import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { withBundledDesign, withDesign } from '../node/files/designs';
import { findPicture } from '../node/files/find-picture';
import { readStory } from '../node/files/read-story';
import { scratchFolder } from '../node/testing/scratch-folder';
import { readSave } from '../shared/play/saves/journal';
import { resume } from '../shared/play/saves/resume';
import { orThrow } from '../shared/story/diagnostics';

const here = (...names: string[]) => path.join(import.meta.dirname, ...names);
const open = (file: string) => orThrow(readStory(file));

describe.each(['lot-forty.json', 'the-night-ferry.json', 'the-night-ferry.txt'])('%s', (name) => {
  const released = here('../electron/testing/version-1/redesigned', `${name}.wayfork-save`);
  const { save } = readSave(readFileSync(released, 'utf8'));

  it('is shown with a look and a cover that raise no problem', () => {
    const { story, diagnostics } = withBundledDesign(open(here(name)));
    expect(story.look).toMatchObject({ background: expect.any(String), layout: 'pages' });
    expect(findPicture(here(name), story.cover)).toMatchObject({ width: 960, height: 540 });
    expect(diagnostics).toEqual([]);
  });

  it('opens a game that the released version saved, whole and with no remark', () => {
    const { session, lost, isChanged } = resume(open(here(name)), save, {});
    expect(save.turns).toHaveLength(3);
    expect([lost, isChanged, session.turns.length]).toEqual([0, false, 3]);
  });

  it('still tells that game of a change to the words', () => {
    const text = readFileSync(here(name), 'utf8').replace(' the ', ' one ');
    const { session } = resume(open(scratchFolder().write(name, text)), save, {});
    expect(JSON.stringify(session.turns.at(-1))).toContain('has been edited');
  });
});

it('lends no look to a story that is not bundled, nor over a chosen design', () => {
  const { write } = scratchFolder();
  const [text] = ['the-night-ferry.txt', 'the-night-ferry/design.json'].map((name) =>
    write(name, readFileSync(here(name), 'utf8')),
  );
  expect(withBundledDesign(open(text)).story.look).toBeNull();
  expect(
    withBundledDesign(withDesign(open(here('the-night-ferry.txt')), {})).story.look,
  ).toBeNull();
});

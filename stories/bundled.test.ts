import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { listWalkthroughs, readWalkthrough } from '../node/files/walkthrough-files';
import { checkStory } from '../shared/check/check-story';
import { runWalkthrough } from '../shared/play/walkthrough/run';
import { endingsOf } from '../shared/story/story';
import { bundled, STORIES_FOLDER } from './testing/bundled';

const FILES = readdirSync(STORIES_FOLDER).filter((name) => /\.(txt|json|story)$/.test(name));

describe.each(FILES)('%s', (name) => {
  it('has no diagnostics', () => {
    expect(checkStory(bundled(name))).toEqual([]);
  });

  it('passes its walkthroughs, which between them reach every ending', () => {
    const { story, path } = bundled(name);
    const reached = listWalkthroughs(path).flatMap((file) => {
      const { failure, endings } = runWalkthrough(story, readWalkthrough(file) as string);
      expect(failure, file).toBeNull();
      return endings;
    });
    expect(new Set(reached)).toEqual(new Set(endingsOf(story).map((ending) => ending.name)));
  });

  it('has a title and a description of one sentence for the first screen', () => {
    const { title, description } = bundled(name).story;
    expect(title.toLowerCase().replaceAll(' ', '-')).toBe(name.split('.')[0]);
    expect(description).toMatch(/^[^.]+\.$/);
  });
});

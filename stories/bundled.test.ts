import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkStory } from '../shared/check/check-story';
import { bundled, STORIES_FOLDER } from './testing/bundled';

const FILES = readdirSync(STORIES_FOLDER).filter((name) => /\.(txt|json|story)$/.test(name));

describe.each(FILES)('%s', (name) => {
  it('has no diagnostics', () => {
    expect(checkStory(bundled(name))).toEqual([]);
  });

  it('has a title and a description of one sentence for the first screen', () => {
    const { title, description } = bundled(name).story;
    expect(title.toLowerCase().replaceAll(' ', '-')).toBe(name.split('.')[0]);
    expect(description).toMatch(/^[^.]+\.$/);
  });
});

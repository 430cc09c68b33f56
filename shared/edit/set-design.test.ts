import { describe, expect, it } from 'vitest';
import { loadTexts } from './load-texts';
import { afterEdits } from './testing/edit-steps';

const design = { cover: 'art/cover.svg', look: { background: 'navy', hide: ['undo'] } };

describe.each([
  ['story.json', '{\n  "$story": { "title": "Porch" },\n  "START": { "text": "A porch." }\n}\n'],
  ['story.twee', ':: StoryTitle\nPorch\n\n:: Start\nA porch.\n'],
])('setting the design of %s', (name, main) => {
  it('writes the look and the cover in one edit, and takes both out again', () => {
    const after = afterEdits(name, { main }, { type: 'set-design', design });
    expect(loadTexts(name, { main: after.main }).draft.settings).toMatchObject(design);
    expect(afterEdits(name, { main: after.main }, { type: 'set-design', design: {} }).main).toBe(
      main,
    );
  });

  it('leaves the text alone if the design is the one it has', () => {
    expect(afterEdits(name, { main }, { type: 'set-design', design: {} }).main).toBe(main);
  });
});

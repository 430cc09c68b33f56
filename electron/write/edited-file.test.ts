import fs from 'node:fs';
import { expect, it } from 'vitest';
import { createProfile } from '../testing/profile';
import { EditedFile } from './edited-file';

const STORY = 'START|| Mine.\n';
const CHANGES = {
  emptied: (file) => fs.writeFileSync(file, ''),
  deleted: (file) => fs.rmSync(file, { force: true }),
  rewritten: (file) => fs.writeFileSync(file, 'START|| Theirs.\n'),
  restored: (file) => fs.writeFileSync(file, STORY),
};
const TROUBLES = { emptied: 'emptied', deleted: 'deleted', rewritten: 'conflict', restored: null };
const kinds = Object.keys(CHANGES);

it.each(['main', 'objects'] as const)(
  'keeps the text of a %s file under a banner, whatever is done to the file next',
  (part) => {
    const file = `${createProfile().folder}/story.txt`;
    const orders = ['emptied', 'deleted'].flatMap((first) =>
      kinds.flatMap((second) =>
        kinds.flatMap((third) => kinds.map((last) => [first, second, third, last])),
      ),
    );
    for (const order of orders) {
      fs.writeFileSync(file, STORY);
      const edited = new EditedFile(part, file);
      for (const change of order) {
        // Once the file is back as it was, there is no banner, and the next edit is simply taken in.
        if (change === 'rewritten' && edited.trouble === null) break;
        CHANGES[change](file);
        edited.compareWithDisk();
        expect([edited.text, edited.trouble], order.join()).toEqual([STORY, TROUBLES[change]]);
      }
    }
  },
);

it('takes in an edit again once the file has been restored', () => {
  const file = `${createProfile().folder}/story.txt`;
  fs.writeFileSync(file, STORY);
  const edited = new EditedFile('main', file);
  for (const change of ['emptied', 'restored', 'rewritten']) {
    CHANGES[change](file);
    edited.compareWithDisk();
  }
  expect([edited.text, edited.trouble]).toEqual(['START|| Theirs.\n', null]);
});

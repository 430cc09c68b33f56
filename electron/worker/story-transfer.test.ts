import { expect, it } from 'vitest';
import { fileOf } from '../../shared/story/testing/stories';
import { loadAs } from '../../node/files/read-story';
import { pack, unpack } from './story-transfer';

it('gives the same story on the other side, a batch at a time', async () => {
  const pages = Array.from({ length: 1200 }, (_, at) => [
    `P${at}`,
    { text: 'A page.', adjacent: ['START'] },
  ]);
  const source = {
    $map: [
      ['START', null],
      ['P1', 'P1199'],
    ],
    START: { text: 'A hall.', items: ['key'], monster: { name: 'rat' } },
    ...Object.fromEntries(pages),
  };
  const loaded = loadAs('story.json', { main: fileOf('story.json', source) });
  const shares = [];
  const { story, draft, fingerprint } = await unpack(structuredClone(pack(loaded)), (share) =>
    shares.push(share),
  );

  expect(story).toEqual(loaded.story);
  expect(story.map[1][1]).toBe(story.vertices.get('P1199'));
  expect([draft.vertices.length, fingerprint]).toEqual([1201, loaded.fingerprint]);
  expect(shares).toEqual([1 / 3, 2 / 3, 1]);
});

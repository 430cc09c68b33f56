import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadAs } from '../../node/files/read-story';
import { countCompiles } from '../../shared/formats/testing/count-compiles';
import { createProfile, newRunner } from '../testing/profile';
import { Analyser } from './analyser';
import { EditedStory } from './edited-story';

describe.each([
  ['short', 10],
  ['long', 200_000],
])('a %s story', (_length, characters) => {
  function analysing() {
    const profile = createProfile();
    const file = profile.write('story.json', {
      START: {
        text: 'x'.repeat(characters),
        adjacent: [{ to: 'END', if: 'has key', do: ['set won'] }],
      },
      END: { text: 'Fin.', items: ['key'] },
    });
    const editedStory = new EditedStory(
      [['main', file]],
      `${profile.data}/draft`,
      vi.fn(),
      vi.fn(),
    );
    const heard = [];
    const screen = { send: ({ analysis }) => heard.push(analysis) };
    const analyser = new Analyser(editedStory, newRunner(), screen, vi.fn());
    onTestFinished(() => analyser.stop());
    const type = (insert: string) => {
      editedStory.edit('main', [{ from: 1, to: 1, insert }]);
      analyser.readSoon();
    };
    const until = (last: object) =>
      vi.waitFor(() => expect(heard.at(-1)).toMatchObject(last), 20_000);
    return { analyser, editedStory, heard, type, until };
  }

  it('gets its outline once, then its endings, and a graph with its rules', async () => {
    const { analyser, heard, type, until } = analysing();
    type(' ');
    await until({ outline: null, endings: [{ vertex: 'END', reachable: 'no' }] });
    expect(JSON.parse(heard[0].outline).vertices).toHaveLength(2);
    expect(JSON.parse(analyser.graph({})).nodes[0].links).toMatchObject([{ condition: 'has key' }]);
  });

  it('is reported as it is after the last edit', async () => {
    const { analyser, type, until } = analysing();
    type('"EXTRA": {},');
    type('oops');
    await until({ isReadable: false, problems: [{ code: 'broken-json' }] });
    expect(await analyser.readNow()).toBeNull();
  });

  it('is given with the words that were typed while it was being read', async () => {
    const { analyser, editedStory } = analysing();
    const read = analyser.readNow();
    editedStory.edit('main', [{ from: 1, to: 1, insert: '"EXTRA": {},' }]);
    expect((await read).story.vertices.has('EXTRA')).toBe(true);
  });
});

it('never compiles a long ink source on this thread, whatever is asked of it', async () => {
  const profile = createProfile();
  const file = profile.write('tale.ink', `${'A line of the tale.\n'.repeat(500)}* [Stop] -> END\n`);
  const editedStory = new EditedStory([['main', file]], `${profile.data}/draft`, vi.fn(), vi.fn());
  const analyser = new Analyser(editedStory, newRunner(), { send: vi.fn() }, vi.fn());
  onTestFinished(() => analyser.stop());
  const type = (insert: string) => editedStory.edit('main', [{ from: 0, to: 0, insert }]);

  const compiles = countCompiles();
  const cancelled = analyser.readNow();
  analyser.cancel();
  expect(await cancelled).toBeNull();

  const overtaken = analyser.readNow();
  type('# title: Tale\nTODO: end it\n');
  analyser.readSoon();
  const { story, draft } = await overtaken;
  expect(story.title).toBe('Tale');
  expect(draft.notes).toMatchObject([{ code: 'todo', line: 2 }]);

  type('-> nowhere\n');
  expect(await analyser.readNow()).toBeNull();
  expect(compiles()).toBe(0);
  loadAs(file, editedStory.sources);
  expect(compiles()).toBe(1);
}, 60_000);

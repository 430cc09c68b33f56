import { describe, expect, it, onTestFinished, vi } from 'vitest';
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
    return { analyser, heard, type, until };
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
    expect(analyser.readNow()).toBeNull();
  });
});

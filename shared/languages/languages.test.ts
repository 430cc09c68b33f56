import { describe, expect, it } from 'vitest';
import { reportOn } from '../check/report/report';
import { Preview } from '../edit/preview';
import { Adviser } from '../explorer/advise';
import { explore } from '../explorer/explore';
import { Cartographer } from '../play/map/cartographer';
import { saveOf } from '../play/saves/journal';
import { resume } from '../play/saves/resume';
import { Session } from '../play/session/session';
import { say } from '../story/testing/stories';
import { engineOf } from './languages';
import { loadToy } from './testing/toy-language';

const HOUSE = {
  hall: {
    text: 'You stand in a long hall.',
    choices: [
      { label: 'Search the shed', to: ['shed'] },
      { label: 'Jump down the well', to: ['well'] },
      { label: 'Unlock the door', to: ['garden', 'cellar'], needs: 'key' },
      { label: 'Fly', to: ['moon'], needs: 'wings' },
    ],
  },
  shed: { text: 'A key hangs here.', choices: [{ label: 'Pocket it', to: ['hall'], sets: 'key' }] },
  well: { text: 'It is wet.', choices: [{ label: 'Swim', to: ['well'] }], error: 'it is too deep' },
  garden: { text: 'Roses.' },
  cellar: { text: 'Coal.' },
  moon: { text: 'Dust.' },
};

const loaded = loadToy(HOUSE);
// The story is copied as it would be on its way to another thread.
const story = structuredClone(loaded.story);
const labelsIn = (session) => session.view().choices.map(({ label }) => label);

describe('a language that is only a row in the table', () => {
  it('is played, looked at and undone', () => {
    const session = new Session(story);
    expect(labelsIn(session)).toEqual(['Search the shed', 'Jump down the well']);
    expect(say(session, 'search the shed').text).toBe('A key hangs here.');
    expect(say(session, 'a', 'look').text).toBe('You stand in a long hall.');
    expect(labelsIn(session)).toContain('Unlock the door');
    expect(say(session, 'c').text).toMatch(/^(Roses|Coal)\./);
    expect(session.game.state.status).toBe('ended');
    say(session, 'undo', 'undo');
    expect(labelsIn(session)).toEqual(['Pocket it']);
  });

  it('is saved and resumed, also after an edit', () => {
    const session = new Session(story);
    say(session, 'a', 'a');
    const version = { title: 'Toy', file: 'test.toy', fingerprint: 'one' };
    const save = JSON.parse(JSON.stringify(saveOf(version, session.history)));
    const same = resume({ story, fingerprint: 'one' }, save, {});
    expect(same.session.game.state).toEqual(session.game.state);

    const choices = HOUSE.hall.choices.toReversed();
    const edited = loadToy({ ...HOUSE, hall: { ...HOUSE.hall, choices } }).story;
    const later = resume({ story: edited, fingerprint: 'two' }, save, {});
    expect(later.lost).toBe(0);
    expect(labelsIn(later.session)[0]).toBe('Unlock the door');
  });

  it('is mapped', () => {
    const session = new Session(story);
    say(session, 'a', 'a');
    const { pages } = new Cartographer(story).chart(session.history, session.game.state);
    expect(pages.map(({ title, taken, untried }) => [title, taken, untried])).toEqual([
      ['You stand in a long hall.', 'Search the shed', []],
      ['A key hangs here.', 'Pocket it', []],
      ['You stand in a long hall.', null, ['Jump down the well', 'Unlock the door']],
    ]);
  });

  it("shows its variables in the editor's preview", () => {
    const preview = new Preview(story);
    for (const line of ['a', 'a']) preview.advance((session) => session.send(line));
    expect(preview.variables).toEqual([['key', 'true']]);
  });

  it('is hinted', () => {
    const adviser = new Adviser(story);
    const session = new Session(story, {
      advise: ({ states, goal }) => adviser.advise(states, goal),
    });
    expect(say(session, 'hint', 'hint').text).toContain('Search the shed');
    expect(say(session, 'b', 'hint').text).toContain('out of reach from here');
  });

  it('is explored, with a route and a seed that play for each ending', () => {
    const { endings, complete, traps } = explore(story);
    expect(complete).toBe(true);
    expect(endings.map(({ vertex, reachable }) => `${vertex} ${reachable}`)).toEqual([
      'garden yes',
      'cellar yes',
      'moon no',
    ]);
    expect(endings[2].why).toContain('needs wings at hall');
    for (const { vertex, commands, seed } of endings.slice(0, 2))
      expect(say(new Session(story, { newSeed: () => seed ?? 0 }), ...commands).text).toContain(
        HOUSE[vertex].text,
      );
    expect(JSON.stringify(traps)).toContain('Jump down the well');
  });

  it('is checked, with its run-time errors and the choices that it never offers', () => {
    const messages = reportOn(loaded).diagnostics.map(({ message }) => message);
    expect(messages).toContainEqual(expect.stringContaining('it is too deep'));
    expect(messages).toContainEqual(expect.stringContaining('"Fly"'));
  });
});

it('refuses a language that has no row', () => {
  expect(() => engineOf({ script: { ...story.script, language: 'cobol' } })).toThrow(/cobol/);
});

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../node/files/read-story';
import { checkStory } from '../check/check-story';
import { Session } from '../play/session/session';
import { choicesOf } from '../story/labels';
import { endingsOf, FORCED, MISSING } from '../story/story';

// Other people's stories are not ours to ship, so they are read where they lie.
const corpus = process.env.WAYFORK_CORPUS;
const textOf = (name) => readFileSync(path.join(corpus, name), 'utf8');
const read = (name) => readStory(path.join(corpus, name));

const expected = corpus ? JSON.parse(textOf('expected.json')) : {};
const files = Object.keys(expected).filter((name) => /^(pipe|rooms)\//.test(name));
const sorted = (names) => [...new Set(names)].sort();

/** Tries every choice and passage from every vertex that play arrives at, taking no items. */
function explore(story) {
  const routes = new Map([[new Session(story).view().at, []]]);
  const endings = [];
  for (const [at, route] of routes) {
    const vertex = story.vertices.get(at);
    const verbs = vertex.adjacent.flatMap(({ verb }) => verb ?? []);
    const commands = [
      ...choicesOf(vertex).map(({ position }) => String(position + 1)),
      ...verbs.filter((verb) => verb !== FORCED).map((verb) => (verb === '*' ? 'north' : verb)),
    ];
    for (const command of commands) {
      const session = new Session(story);
      const results = [...route, command].map((line) => session.send(line).result);
      expect(results).not.toContain('not-understood');
      const view = session.view();
      if (view.status === 'ended') endings.push(view.at);
      else if (!routes.has(view.at)) routes.set(view.at, [...route, command]);
    }
  }
  return { visited: routes.size, endings: sorted(endings) };
}

describe.skipIf(!corpus)('the corpus that WAYFORK_CORPUS names', () => {
  it('has pipe stories and room adventures', () => {
    expect(sorted(files.map((name) => read(name).format))).toEqual(['pipe', 'rooms']);
  });

  it.each(files)('%s agrees with expected.json, with no other problem', (name) => {
    const loaded = read(name);
    const { story } = loaded;
    const diagnostics = checkStory(loaded);
    const links = story.byId.flatMap(({ adjacent }) => adjacent);
    const broken = links.filter(({ to }) => to === MISSING);
    const unlinked = diagnostics.filter(({ code }) => code === 'unreachable-vertex');
    expect({
      vertices: story.vertices.size,
      missing: sorted(broken.map(({ target }) => target)),
      unlinked: sorted(unlinked.map(({ vertex }) => vertex)),
      endings: sorted(endingsOf(story).map((vertex) => vertex.name)),
    }).toEqual(expected[name]);
    const noEnding = expected[name].endings.length === 0 ? 1 : 0;
    expect(diagnostics).toHaveLength(broken.length + unlinked.length + noEnding);
  });

  it.each(files)('%s plays', (name) => {
    const { story, format } = read(name);
    const { visited, endings } = explore(story);
    const linked = expected[name].endings.filter((end) => !expected[name].unlinked.includes(end));
    expect(visited).toBeGreaterThan(1);
    // Some endings of a room adventure need items.
    expect(linked).toEqual(format === 'pipe' ? endings : expect.arrayContaining(endings));
  });

  it('reads twee/knight.twee as expected.json says, and finds macros only where they are', () => {
    const loaded = read('twee/knight.twee');
    const named = (wanted) => checkStory(loaded).filter(({ code }) => code === wanted);
    expect({
      vertices: loaded.story.vertices.size,
      missing: named('missing-vertex'),
      unlinked: sorted(named('unreachable-vertex').map(({ vertex }) => vertex)),
      endings: endingsOf(loaded.story).map(({ name }) => name),
    }).toEqual(expected['twee/knight.twee']);
    expect(loaded.story.hasMacros).toBe(false);
    expect(read('twee/with-macros.twee').diagnostics).toMatchObject([{ code: 'uses-macros' }]);
  });

  it.each([
    ['a', 'LESS_TRAVELED'],
    ['ba', 'SLIPPED'],
    ['bb', 'EATEN_BY_TROLL'],
  ])('troll.txt is played by %s to %s', (letters, at) => {
    const session = new Session(read('pipe/troll.txt').story);
    for (const letter of letters) expect(session.send(letter).result).toBe('done');
    expect(session.view()).toMatchObject({ status: 'ended', at });
  });

  it.each([
    ['named', 'Victory'],
    ['numbered', '77'],
  ])("crowther-win.txt wins the %s Crowther's cave", (dialect, at) => {
    const session = new Session(read(`rooms/${dialect}/CrowtherRooms.txt`).story);
    const commands = textOf('rooms/crowther-win.txt').trim().split(/\r?\n/);
    expect(commands.filter((command) => session.send(command).result !== 'done')).toEqual([]);
    expect(session.view()).toMatchObject({ status: 'ended', at });
  });
});

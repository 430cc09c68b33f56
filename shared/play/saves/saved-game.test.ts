import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { Autosave } from './autosave';
import { readSave } from './journal';
import { SavedGame } from './saved-game';
import { AUTOSAVE } from './storage';

const FORK = 'START| YARD, END| Go a) out or b) home?\nYARD| START| A yard.\nEND|| Home.';

/** A storage in memory, which refuses the writes that `refuses` names. */
function createStorage() {
  const texts = new Map();
  const storage = {
    refuses: (_id) => false,
    ids: () => [...texts.keys()].filter((id) => id !== AUTOSAVE),
    read: (id) => texts.get(id) ?? null,
    peek: (id) => ({ opening: texts.get(id), savedAt: -[...texts.keys()].indexOf(id) }),
    write(id, text) {
      if (storage.refuses(id)) throw new Error('full');
      texts.set(id, text);
    },
    append: (id, text) => storage.write(id, texts.get(id) + text),
    delete: (id) => texts.delete(id),
    attempt(write) {
      try {
        write();
      } catch {
        // The test looks at what was written.
      }
    },
  };
  return storage;
}

function open(autosave = new Autosave(createStorage())) {
  const version = { title: 'Fork', file: 'fork.txt', fingerprint: 'one' };
  const game = new SavedGame(load(FORK).story, version, autosave, undefined);
  const type = (...lines) => lines.forEach((line) => game.advance((session) => session.send(line)));
  return { game, type, names: () => game.saves.list().map(({ name }) => name) };
}

const placesOf = ({ turns }) => turns.flatMap(({ moves }) => moves.map(({ to }) => to));

describe('a game with moves in it', () => {
  it('is kept by every replacement, and none overwrites another', () => {
    const { game, type, names } = open();
    const blank = structuredClone(game.asSave());
    type('b');
    game.load(blank);
    type('a');
    game.load(blank);
    type('a', 'a', 'restart', 'yes', 'a', 'a', 'a');
    game.advance((session) => session.rewind(0));
    expect(names()).toEqual([
      'Before a load, 1 move in',
      'Before a load, 1 move in (2)',
      'Before a restart, 2 moves in',
      'Before a rewind, 3 moves in',
    ]);
    expect(game.saves.games().map(placesOf)).toEqual([
      ['END'],
      ['YARD'],
      ['YARD', 'START'],
      ['YARD', 'START', 'YARD'],
    ]);
  });

  it('is not kept twice, unless its save has been deleted', () => {
    const { game, type, names } = open();
    type('a');
    game.save('Mine');
    type('look', 'restart', 'yes', 'undo');
    expect(names()).toEqual(['Mine']);
    game.saves.delete(game.saves.list()[0].id);
    type('restart', 'yes');
    expect(names()).toEqual(['Before a restart, 1 move in']);
  });

  it('stays in the journal until the save that keeps it is written', () => {
    const storage = createStorage();
    const autosave = new Autosave(storage);
    const { type, names } = open(autosave);
    type('a');
    storage.refuses = (id) => id !== AUTOSAVE;
    type('restart', 'yes', 'b');
    expect(names()).toEqual(['Before a restart, 1 move in']);
    expect(open(new Autosave(storage)).game.session.view().at).toBe('YARD');
    expect(open(autosave).game.session.view().at).toBe('END');

    storage.refuses = () => false;
    autosave.catchUp();
    const relaunched = open(new Autosave(storage));
    expect(relaunched.game.session.view().at).toBe('END');
    expect(relaunched.names()).toEqual(['Before a restart, 1 move in']);
  });
});

it('stores a question, and the game that undo returned to', () => {
  const storage = createStorage();
  open(new Autosave(storage)).type('a', 'restart', 'yes', 'undo', 'restart');
  const { game, type } = open(new Autosave(storage));
  expect(game.session.view().at).toBe('YARD');
  type('yes');
  expect(game.session.turns).toHaveLength(1);
});

it('keeps the original of an earlier release’s game that needed a jump, and says so only once', () => {
  const storage = createStorage();
  open(new Autosave(storage)).type('a');
  const original = storage.read(AUTOSAVE).replace(/"label":"[^"]*"/, '"label":"a hidden way"');
  storage.write(AUTOSAVE, original);
  open(new Autosave(storage)).type('a');
  const { game, names } = open(new Autosave(storage));
  expect(placesOf(game.session)).toEqual(['YARD', 'START']);
  expect(storage.read(AUTOSAVE).match(/earlier Wayfork/g)).toHaveLength(1);
  expect(game.session.turns.at(-1).input).toBe('a');
  expect(names()).toEqual(['Before Wayfork was updated, 1 move in']);
  expect(game.saves.games()[0].turns).toEqual(readSave(original).save.turns);
});

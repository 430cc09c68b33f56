import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { LIMITS } from '../../shared/util/limits';
import { readStory } from './read-story';

const ROOMS = 'Hut\n-\nWarm.\n-----\nOUT: EXIT/KEY\n';
const OBJECTS = 'KEY\na key\nHut\n';

let folder;
const at = (name) => path.join(folder, name);
const write = (files) => {
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
};

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'wayfork-read-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('readStory', () => {
  it.each(['tale', 'tale.json', 'tale.txt', 'Mushrooms.txt'])('reads %s by its content', (name) => {
    write({ [name]: 'START|| x' });
    expect(readStory(at(name))).toMatchObject({ format: 'pipe', file: name, path: at(name) });
  });

  it.each([
    ['HutRooms.txt', 'HutObjects.txt', 'HutSynonyms.txt'],
    ['Rooms.txt', 'Items.txt', 'Synonyms.txt'],
    ['hut_rooms.txt', 'Hut_OBJECTS.TXT', 'hut_synonyms.txt'],
  ])('opens the world of %s from any of its files', (rooms, objects, synonyms) => {
    write({ [rooms]: ROOMS, [objects]: OBJECTS, [synonyms]: 'O=OUT', 'BarnItems.txt': 'HAY' });
    for (const name of [rooms, objects, synonyms]) {
      expect(readStory(at(name))).toMatchObject({
        path: at(rooms),
        diagnostics: [],
        story: { items: [{ name: 'KEY' }], synonyms: new Map([['o', 'out']]) },
      });
    }
  });

  it('prefers Objects to Items', () => {
    write({ 'HutRooms.txt': ROOMS, 'HutObjects.txt': OBJECTS, 'hutitems.txt': 'CAP\na cap\nHut' });
    expect(readStory(at('HutRooms.txt')).story.items).toMatchObject([{ name: 'KEY' }]);
  });

  it('does not open another story that only has a matching name', () => {
    write({ 'LostRooms.json': '{"START": {}}', 'LostItems.json': '{"START" {}}' });
    write({ 'LostRooms.txt': ROOMS, 'LostItems.txt': 'START| B| x\nB|| y' });
    expect(readStory(at('LostItems.json')).problem.code).toBe('broken-json');
    expect(readStory(at('LostItems.txt')).format).toBe('pipe');
  });

  it('asks for the rooms file when an objects file is alone', () => {
    write({ 'HutObjects.txt': OBJECTS });
    expect(readStory(at('HutObjects.txt')).problem.message).toContain('Rooms.txt file beside it');
  });

  it('changes the fingerprint when any file of a world changes', () => {
    write({ 'Rooms.txt': ROOMS, 'Objects.txt': OBJECTS });
    const { fingerprint } = readStory(at('Rooms.txt'));
    expect(readStory(at('Objects.txt')).fingerprint).toBe(fingerprint);
    write({ 'Objects.txt': OBJECTS.replace('a key', 'an old key') });
    expect(readStory(at('Rooms.txt')).fingerprint).not.toBe(fingerprint);
  });

  it('says why a path cannot be read', () => {
    mkdirSync(at('shelf'));
    write({ 'big.txt': '', 'Rooms.txt': ROOMS });
    truncateSync(at('big.txt'), LIMITS.fileBytes + 1);
    expect(readStory(at('Objects.txt')).problem.message).toContain('does not exist');
    expect(readStory(at('shelf')).problem.message).toContain('a folder');
    expect(readStory(at('big.txt')).problem.code).toBe('file-too-large');
  });
});

it.each([
  ['The Mill/main.ink', 'The Mill'],
  ['The Mill/src/Story.ink', 'The Mill'],
  ['The Mill/tale.ink', 'tale'],
  ['The Mill/tale.ink.json', 'tale'],
  ['The Mill/web/story.json', 'The Mill'],
  ['Downloads/main.ink', 'main'],
  ['7/main.ink', 'main'],
  [`${path.basename(homedir())}/src/main.ink`, 'main'],
])('calls the untitled ink story %s "%s"', (name, title) => {
  const text = name.endsWith('.json')
    ? '{"inkVersion":21,"root":[["^Hi.","end",null],"done",null]}'
    : 'Hi.';
  mkdirSync(path.dirname(at(name)), { recursive: true });
  write({ [name]: text });
  expect(readStory(at(name)).story.title).toBe(title);
});

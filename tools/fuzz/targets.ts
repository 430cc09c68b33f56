import assert from 'node:assert/strict';
import { explore } from '../../shared/explorer/explore';
import { loadStory, type StoryFiles } from '../../shared/formats/load-story';
import { DRAFT_FORMAT } from '../../shared/play/saves/draft';
import { readSave, SAVE_FORMAT, snapshotsIn, writeTurnLine } from '../../shared/play/saves/journal';
import { RECORD_FORMAT, recordOf } from '../../shared/play/saves/library-record';
import { resume } from '../../shared/play/saves/resume';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../shared/play/saves/settings';
import { takeSnapshot } from '../../shared/play/saves/snapshot';
import { readStored, writeStored, type StoredFormat } from '../../shared/play/saves/stored';
import { Session } from '../../shared/play/session/session';
import { orThrow } from '../../shared/story/diagnostics';
import { parseCondition, parseEffect } from '../../shared/story/rules/parse';
import { expectAnAnswer, expectToPlay } from './expectations';
import type { Mutator } from './mutator';
import * as samples from './samples';

export interface FuzzTrial {
  readonly input: unknown;
  /** Throws on a fault. Returns whether the reader accepted the input, so that play was tried too. */
  readonly run: () => boolean;
}

export type FuzzTarget = (mutator: Mutator) => FuzzTrial;

const FINGERPRINT = 'sample';
const JSON_STORY = samples.readSample('json/every-field.story');
const story =
  expectAnAnswer({ main: { name: 'sample.json', bytes: Buffer.from(JSON_STORY) } }) ??
  assert.fail('The sample story does not load.');

function someCommands(mutator: Mutator): string[] {
  return Array.from({ length: 3 }, () => mutator.oneOf(samples.COMMANDS));
}

/** Loads a damaged story and plays it. Now and then it is also given a short search. */
function storyTrial(
  files: StoryFiles,
  mutator: Mutator,
  commands = someCommands(mutator),
  needsScript = false,
): FuzzTrial {
  const isExplored = mutator.oneIn(25);
  const run = (): boolean => {
    const loaded = expectAnAnswer(files);
    if (loaded) expectToPlay(new Session(loaded), commands);
    if (loaded && isExplored) explore(loaded, { maxStates: 2000 });
    return Boolean(needsScript ? loaded?.script : loaded);
  };
  return { input: { files, commands }, run };
}

/** Damages one of a target's sample stories, as plain text unless it is JSON. */
function damagedStory(target: string, name: string): (mutator: Mutator) => StoryFiles {
  const stories = samples.samplesFor(target);
  return (mutator) => {
    const { text } = mutator.oneOf(stories);
    const damaged = target === 'json' ? mutator.json(text) : mutator.text(text);
    return { main: { name, bytes: mutator.bytes(damaged) } };
  };
}

function oneFile(target: string): FuzzTarget {
  const damage = damagedStory(target, 'fuzz.story');
  return (mutator) => storyTrial(damage(mutator), mutator);
}

const damagedHarlowe = damagedStory('harlowe', 'fuzz.twee');
const CHOICE_COMMANDS = ['a', 'b', 'c', 'd', 'End', 'undo'];

/** Runs a damaged Harlowe story's macros. */
const harlowe: FuzzTarget = (mutator) => {
  const files = damagedHarlowe(mutator);
  const commands = Array.from({ length: 6 }, () => mutator.oneOf(CHOICE_COMMANDS));
  return storyTrial(files, mutator, commands, true);
};

const HOLD = { name: 'hold.ink', bytes: Buffer.from('=== hold ===\nIt is dark. -> END') };
const INK = samples.readSample('ink/ferry.ink');
const INK_JSON =
  orThrow(loadStory({ main: { name: 'a.ink', bytes: Buffer.from(INK) }, './hold.ink': HOLD })).draft
    .portable ?? '';

/** Damages an ink story's source, or what that compiles to. */
function ink(name: string, damage: (mutator: Mutator) => string): FuzzTarget {
  return (mutator) => {
    const files = { main: { name, bytes: mutator.bytes(damage(mutator)) }, './hold.ink': HOLD };
    const commands = Array.from({ length: 6 }, () => mutator.oneOf(CHOICE_COMMANDS));
    return storyTrial(files, mutator, commands, true);
  };
}

const WORLD_FILES = samples.samplesFor('rooms');
const WORLDS = WORLD_FILES.flatMap(({ name }) => /^.*(?=Rooms\.txt$)/.exec(name) ?? []);

/** A world is up to three files, such as MillRooms.txt, MillObjects.txt and MillSynonyms.txt. */
const rooms: FuzzTarget = (mutator) => {
  const world = mutator.oneOf(WORLDS);
  const file = (part: string): StoryFiles['main'] => {
    const name = `${world}${part}.txt`;
    const text = WORLD_FILES.find((each) => each.name === name)?.text ?? '';
    return { name, bytes: mutator.bytes(mutator.oneIn(3) ? text : mutator.text(text)) };
  };
  const files = { main: file('Rooms'), objects: file('Objects'), synonyms: file('Synonyms') };
  return storyTrial(files, mutator);
};

function sampleSave(): string[] {
  const session = new Session(story);
  const snapshot = takeSnapshot(session.game.state, FINGERPRINT);
  expectToPlay(session, samples.GAME);
  const saved = { title: story.title, file: 'sample.json', fingerprint: FINGERPRINT };
  const turns = session.turns.map((turn, at) => writeTurnLine(turn, at ? undefined : snapshot));
  return [writeStored(SAVE_FORMAT, { story: saved, seed: 0 }), ...turns].map((line) => line.trim());
}

const SAVE = sampleSave();

const save: FuzzTarget = (mutator) => {
  const lines = SAVE.map((line) => (mutator.oneIn(6) ? mutator.json(line) : line));
  const whole = `${lines.join('\n')}\n`;
  const text = mutator.oneIn(4) ? mutator.text(whole) : whole;
  const fingerprint = mutator.oneOf([FINGERPRINT, 'edited']);
  const [commands, back] = [someCommands(mutator), mutator.below(SAVE.length)];
  const run = (): boolean => {
    const reading = readSave(text);
    if (reading.state === 'newer' || !reading.save) return false;
    const snapshots = snapshotsIn(reading.save, fingerprint);
    const { session } = resume({ story, fingerprint }, reading.save, {}, snapshots);
    expectToPlay(session, commands);
    session.rewind(back);
    return true;
  };
  return { input: { text, fingerprint, commands, back }, run };
};

/** Damages a stored file. If it is still accepted, it must survive being written and read again. */
function stored<T>(format: StoredFormat<T>, sample: T): FuzzTarget {
  const written = writeStored(format, sample);
  return (mutator) => {
    const text = mutator.json(written);
    const run = (): boolean => {
      const read = readStored(format, text);
      if (read.state !== 'whole') return false;
      assert.deepEqual(readStored(format, writeStored(format, read.value)), read);
      return true;
    };
    return { input: text, run };
  };
}

const commands: FuzzTarget = (mutator) => {
  const lines = someCommands(mutator).map((line) => (mutator.oneIn(3) ? line : mutator.text(line)));
  const run = (): boolean => {
    const session = new Session(story);
    session.complete(lines[0] ?? '');
    expectToPlay(session, lines);
    return session.turns.some(({ input, result }) => input && result !== 'not-understood');
  };
  return { input: lines, run };
};

const rules: FuzzTarget = (mutator) => {
  const source = mutator.text(mutator.oneOf(samples.RULES));
  const run = (): boolean => [parseCondition(source), parseEffect(source)].some((r) => 'rule' in r);
  return { input: source, run };
};

const source = { path: 'sample.json', isBundled: false, fingerprint: FINGERPRINT };

export const TARGETS: Readonly<Record<string, FuzzTarget>> = {
  pipe: oneFile('pipe'),
  json: oneFile('json'),
  twee: oneFile('twee'),
  harlowe,
  twine: oneFile('twine'),
  ink: ink('fuzz.ink', (mutator) => mutator.oneLine(INK)),
  'compiled ink': ink('fuzz.json', (mutator) => mutator.json(INK_JSON)),
  rooms,
  quiz: oneFile('quiz'),
  table: oneFile('table'),
  markup: oneFile('markup'),
  save,
  settings: stored(SETTINGS_FORMAT, DEFAULT_SETTINGS),
  record: stored(RECORD_FORMAT, recordOf(story, source)),
  draft: stored(DRAFT_FORMAT, {
    path: 'story.txt',
    files: [{ text: samples.readSample('pipe/choices.txt'), base: FINGERPRINT }, null],
  }),
  commands,
  rules,
};

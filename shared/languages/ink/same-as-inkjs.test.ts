import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../../node/files/read-story';
import { fairDice } from '../../engine/game/dice';
import { textOf } from '../../engine/game/outcome';
import { loadStory } from '../../formats/load-story';
import { filesOf, open } from '../../formats/testing/readers';
import { Session } from '../../play/session/session';
import { orThrow } from '../../story/diagnostics';
import { inkStoryOf } from './program';
import { randomInk } from './testing/random-ink';

const targets = path.join(process.env.WAYFORK_CORPUS ?? '', '../targets');
const table = path.join(targets, 'ink/trial.tsv');
const hasStories = Boolean(process.env.WAYFORK_CORPUS) && existsSync(table);
const names = hasStories ? (readFileSync(table, 'utf8').match(/^ink\/\S+/gm) ?? []) : [];

const isDeep = Boolean(process.env.WAYFORK_INK_STORIES);
const [WALKS, TURNS] = isDeep ? [12, 60] : [2, 40];

/** The words of a text, a paragraph to a line. Wayfork draws HTML tags, which inkjs leaves in. */
const tidy = (text: string) =>
  text
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

/** Both runtimes roll inkjs's own dice once a story has seeded them. */
function withSeededDice(file: string, seed: number) {
  const { files } = orThrow(readStory(file));
  const read = (name: string) =>
    readFileSync(path.join(file, '..', name), 'utf8').replace(/^\uFEFF/, '');
  const text = `~ SEED_RANDOM(${seed})\n${read(path.basename(file))}`;
  const handler = { ResolveInkFilename: String, LoadInkFileContents: read };
  const options = new CompilerOptions(null, [], false, () => undefined, handler);
  const main = { name: path.basename(file), bytes: Buffer.from(text) };
  return {
    bare: new Compiler(text, options).Compile(),
    story: orThrow(loadStory({ ...files, main })).story,
  };
}

/** Takes choices at random, and gives what each turn showed. */
function walk(story, seed: number) {
  const session = new Session(story, { newSeed: () => seed });
  const turns = [];
  for (let random = seed; ;) {
    const { choices } = session.view();
    const { paragraphs } = session.turns.at(-1);
    const text = tidy(textOf(paragraphs.filter(({ kind }) => kind === 'story')));
    const rolled = fairDice(random, [0, choices.length - 1]);
    turns.push({ text, labels: choices.map(({ label }) => label), pick: rolled.roll });
    if (choices.length === 0 || turns.length === TURNS) return turns;
    random = rolled.random;
    expect(session.send(choices[rolled.roll].key).result).toBe('done');
  }
}

/** Walks a story in Wayfork and on inkjs, as far as inkjs gets without an error. Gives the turns compared. */
function compareWalk(source: string, seed: number): number {
  const { story } = open(filesOf(`~ SEED_RANDOM(3)\n${source}`, 'test.ink'));
  const bare = inkStoryOf(story.script.program);
  const turns = walk(story, seed);
  for (const [turn, { pick, ...shown }] of turns.entries()) {
    let text;
    try {
      text = tidy(bare.ContinueMaximally());
    } catch {
      return turn;
    }
    const labels = bare.currentChoices.map((choice) => tidy(choice.text).join(' ') || '…');
    expect(shown, `turn ${turn} of\n${source}`).toEqual({ text, labels });
    if (labels.length > 0) bare.ChooseChoiceIndex(pick);
  }
  return turns.length;
}

it('gives the text and choices of inkjs in random stories', { timeout: 120_000 }, () => {
  const count = Number(process.env.WAYFORK_INK_STORIES ?? 40);
  const first = Number(process.env.WAYFORK_FIRST_SEED ?? 0);
  // Plain inkjs never comes back from `down`.
  const sources = Array.from({ length: count }, (_, at) => randomInk(first + at)).filter(
    (source) => !source.includes('down(g)'),
  );
  const turns = sources.reduce((sum, source, seed) => sum + compareWalk(source, seed), 0);
  expect(turns).toBeGreaterThan(count * 2);
});

describe.skipIf(!hasStories)('the ink stories beside the corpus', () => {
  it.each(names)('%s gives the text and choices of inkjs', (name) => {
    const { bare, story } = withSeededDice(path.join(targets, name), 7);
    bare.allowExternalFunctionFallbacks = true;
    for (let seed = 0; seed < WALKS; seed++) {
      bare.ResetState();
      for (const [turn, { pick, ...shown }] of walk(story, seed).entries()) {
        const text = tidy(bare.ContinueMaximally());
        const labels = bare.currentChoices.map((choice) => tidy(choice.text).join(' ') || '…');
        expect(shown, `walk ${seed}, turn ${turn}`).toEqual({ text, labels });
        if (labels.length > 0) bare.ChooseChoiceIndex(pick);
      }
    }
  });

  it.each(names)('%s plays the same again with the same seed', (name) => {
    const { story } = orThrow(readStory(path.join(targets, name)));
    const seeds = isDeep ? [1, 2, 3] : [1, 2];
    const first = seeds.map((seed) => walk(story, seed));
    expect(
      seeds
        .toReversed()
        .map((seed) => walk(story, seed))
        .reverse(),
    ).toEqual(first);
  });
});

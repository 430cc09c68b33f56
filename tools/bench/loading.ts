import assert from 'node:assert/strict';
import { parseTwee } from 'extwee';
import { Compiler, Story as InkStory } from 'inkjs/full';
import { loadStory } from '../../shared/formats/load-story';
import { readTwee } from '../../shared/formats/twee/read-twee';
import { isFailure, orThrow } from '../../shared/story/diagnostics';
import { book, bytesOf, compiledInk, inkSource, storyFrom } from './books';
import { interleaved, processorTime, report } from './measure';

const ROUNDS = 5;

// Every side starts from the file's bytes.
const decoder = new TextDecoder();

function parseIntoMap(bytes: Uint8Array): Map<string, unknown> {
  const root = JSON.parse(decoder.decode(bytes)) as Record<string, unknown>;
  const map = new Map<string, unknown>();
  // This loop is quicker than Object.entries, which would flatter our ratio.
  for (const name in root) map.set(name, root[name]);
  return map;
}

async function largeBook(): Promise<void> {
  const pages = book(100_000);
  const [json, pipe] = [bytesOf('json', pages), bytesOf('pipe', pages)];
  const ink = Buffer.from(compiledInk(pages));
  pages.length = 0;
  const ms = await interleaved(ROUNDS, {
    floor: () => processorTime(() => parseIntoMap(json)),
    JSON: () => processorTime(() => storyFrom(json)),
    pipe: () => processorTime(() => storyFrom(pipe)),
  });
  // inkjs loads only once. That takes as long as all the rounds above, so warming up hardly counts.
  const inkMs = processorTime(() => new InkStory(decoder.decode(ink)));
  for (const format of ['JSON', 'pipe'] as const) {
    const name = `Loading 100,000 pages of ${format}, against JSON.parse into a Map`;
    report(name, ms[format], ms.floor, { atMost: 3 });
    const inInk = `inkjs loading the same pages compiled, against our ${format}`;
    report(inInk, inkMs, ms[format], { atLeast: format === 'JSON' ? 3 : 5 });
  }
}

/** extwee only splits the passages. Our reader also finds their links, and a load resolves them. */
async function twee(): Promise<void> {
  const passages = 10_000;
  const bytes = bytesOf('twee', book(passages));
  const read = (): void => {
    const reading = readTwee({ main: { file: 'book.twee', text: decoder.decode(bytes) } });
    assert.equal(!isFailure(reading) && reading.draft.vertices.length, passages);
  };
  const ms = await interleaved(2 * ROUNDS - 1, {
    extwee: () =>
      processorTime(() => assert.equal(parseTwee(decoder.decode(bytes)).size(), passages)),
    reading: () => processorTime(read),
    loading: () => processorTime(() => assert.equal(storyFrom(bytes).vertices.size, passages)),
  });
  for (const work of ['reading', 'loading'] as const) {
    const name = `extwee reading 10,000 Twee passages, against our ${work} them`;
    report(name, ms.extwee, ms[work], { atLeast: 1.5 });
  }
}

/** inkjs does most of the work of opening ink. These show what Wayfork adds to it. */
async function ink(): Promise<void> {
  const pages = book(1000);
  const [source, json] = [inkSource(pages), compiledInk(pages)];
  const open = (name: string, text: string): void => {
    const { story } = orThrow(loadStory({ main: { name, bytes: Buffer.from(text) } }));
    assert.equal(story.vertices.size, pages.length + 1);
  };
  const ms = await interleaved(ROUNDS, {
    compiling: () => processorTime(() => new Compiler(source).Compile().ToJson()),
    source: () => processorTime(() => open('book.ink', source)),
    loading: () => processorTime(() => new InkStory(json)),
    json: () => processorTime(() => open('book.json', json)),
  });
  report('Opening 1,000 knots of ink, against inkjs compiling them', ms.source, ms.compiling, {
    atMost: 2,
  });
  report('Opening them compiled, against inkjs loading them', ms.json, ms.loading, { atMost: 5 });
}

export const loading = (): Promise<void> => twee().then(ink).then(largeBook);

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { BUNDLED_SCHEMES, DEFAULT_SCHEME } from '../../shared/check/marking/bundled-schemes';
import { readStory } from '../files/read-story';
import { checklistOf } from './checklist';

const PIPE = 'START| A, B| a) Row or b) swim?\nA| B| a) Swim\nB|| Wet.\n';
const PAGES = {
  START: { adjacent: ['A', 'B'], text: 'a) Row or b) swim?' },
  A: { adjacent: ['B'], text: 'a) Swim' },
  B: { adjacent: [], text: 'Wet.' },
};

/** The checklist of the first of these files, by its headings. */
function listOf(files: Record<string, string | object>, scheme = DEFAULT_SCHEME) {
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-checklist-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files))
    writeFileSync(path.join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  const items = checklistOf(readStory(path.join(folder, Object.keys(files)[0])), scheme);
  return Object.fromEntries(items.map((item) => [item.heading, item]));
}
const COPIES = 'Pipe and JSON agree';
const LOADS = "The course's loader takes it";

it('gives every line that is not met a fix or a line to go to', () => {
  const list = listOf({ 'a.txt': 'FIRST| A, B| a) Row\nA|| x\ny\nB|| x' });
  const failed = Object.values(list).filter(({ passed }) => !passed);
  expect(failed.map(({ fix, lines }) => fix?.label ?? lines[0].line)).toEqual([
    ...['Rename "FIRST"', 'Add a page', 'Add a choice to "FIRST"', 'Add a choice to "A"', 1, 3],
    ...['Write a.json', 'How?', 'How?'],
  ]);
});

it('finds a copy of another name, but not an unrelated story or the copy of another', () => {
  expect(listOf({ 'novel.txt': PIPE, 'story.json': PAGES })[COPIES].passed).toBe(true);
  for (const others of [{ 'b.json': { START: PAGES.B } }, { 'b.json': PAGES, 'b.txt': PIPE }])
    expect(listOf({ 'a.txt': PIPE, ...others })[COPIES].fix.label).toBe('Write a.json');
});

it('offers the pipe copy of a JSON story', () => {
  const { detail, fix } = listOf({ 'a.json': PAGES })[COPIES];
  expect([detail, fix.label]).toEqual(['No pipe copy yet.', 'Write a.txt']);
});

it('holds the copy to the loader too, even one that Wayfork cannot open', () => {
  const titled = listOf({ 'a.txt': PIPE, 'a.json': { $story: { title: 'T' }, ...PAGES } });
  expect(titled[LOADS]).toMatchObject({ passed: false, fix: { does: 'writeCopy' } });
  expect(listOf({ 'a.txt': PIPE, 'a.json': '{ "START' })[COPIES].fix.label).toBe('Rewrite a.json');
});

it('searches the story when a rule asks whether its end can be reached', () => {
  const list = listOf({ 'a.json': PAGES }, BUNDLED_SCHEMES['monster-map']);
  expect(list['The end can be reached'].passed).toBe(true);
});

it("lists the copy's faults after the story's own", () => {
  const { lines } = listOf({
    'a.txt': `${PIPE}Wrapped.`,
    'a.json': `// Mine\n${JSON.stringify(PAGES)}`,
  })[LOADS];
  expect(lines.map(({ file, line }) => `${file}:${line}`)).toEqual(['a.txt:4', 'a.json:1']);
});

it('names the line of a story that cannot be read', () => {
  const [only, ...rest] = Object.values(listOf({ 'a.json': '{\n"START": {\n"text" 1 } }' }));
  expect([only.lines[0].line, rest]).toEqual([3, []]);
});

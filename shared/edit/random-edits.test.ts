import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { history, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { parseTwee } from 'extwee';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../node/files/read-story';
import { packageRoot } from '../../node/launch/folders';
import { EDITING } from '../formats/editing';
import { isCompanion } from '../formats/formats';
import { loadStory } from '../formats/load-story';
import { applyChanges, fileAt } from '../formats/texts';
import { isFailure, orThrow } from '../story/diagnostics';
import { attempt } from '../util/attempt';
import { changeStory } from './change-story';
import { readFileText } from './file-text';
import { ODD_PIPE, ODD_ROOMS } from './testing/line-format-edits';
import { comparable, EDIT_KINDS, modelOf, randomEdit } from './testing/story-model';

const FIRST_SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 1);
const SEEDS = Number(process.env.WAYFORK_EDITED_STORIES ?? 50);
const EDITS_PER_SEED = 20;

const mapParts = (parts, change) =>
  Object.fromEntries(Object.entries(parts).map(([part, each]) => [part, change(each, part)]));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));

/** Wayfork's own stories, and other people's if WAYFORK_CORPUS names a folder of them. */
const STORIES = [path.join(packageRoot, 'stories'), process.env.WAYFORK_CORPUS ?? []]
  .flat()
  .flatMap(filesIn)
  .filter((file) => /\.(json|txt|twee)$/.test(file) && !isCompanion(path.basename(file)))
  .sort()
  .map((file) => readStory(file))
  .filter((loaded) => !isFailure(loaded));

function storiesIn(wanted) {
  return STORIES.filter(({ format }) => format === wanted).map(({ file, files }) => ({
    file,
    texts: mapParts(files, (source) => source?.bytes && readFileText(source.bytes).text),
  }));
}

/** Ways in which people and programs lay out JSON. */
const LAYOUTS = [
  (text) => text,
  (text) => JSON.stringify(JSON.parse(text)),
  (text) =>
    JSON.stringify(JSON.parse(text), null, '\t').replace(
      /[^\t\n -~]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  // Trailing commas, comments, an unknown field, wrapped strings and no-break spaces.
  (text) =>
    JSON.stringify(JSON.parse(text), null, 2)
      .replace(/(?<=[^,[{])$(?!\n?$(?![^]))/gm, ',')
      .replace(/^ {6}".*,$/gm, '$& // why')
      .replace(/^ {2}"[^$].*\{$/gm, '\n  /* A page. */\n$&\n    "mood": [1],')
      .replace(/("text": ".{30}[^"\n]*?\w) (\w+) (?=\w)/g, '$1\n      $2\u00a0'),
];

const asJson = STORIES.filter(({ format }) => format !== 'twee').flatMap((loaded) => {
  const { text } = EDITING.json.writer.write(loaded);
  return LAYOUTS.map((layOut) => ({ file: 'tale.json', texts: { main: layOut(text) } }));
});

const ODD_TWEE = `:: StoryIncludes
cellar.twee

:: StoryData
{ "ifid": "6B1F0C52-7A31-4E0D-9C55-0A1B2C3D4E5F", "format": "Harlowe", "start": "Hall" }

::Hall [lit warm] {"size":"200,100","position":"10.5,20"}
(set: $key to true)A [[door|Loft {2]] and\u00a0a cafe\u0301, [[日本<-east]].
\\:: not a header
(if: $key)[[Cellar]] (link-goto: "Jump", "Ann's room")

* [[Ann's room]]
* [[Down|Cellar]]
:: Loft \\{2
[[Hall]] | [[日本]]<!-- [[Cellar]] -->


:: 日本 {"position":"300,20"}
:: Ann's room
(if: $key)[ [[Back|Hall]] ]`;

/** Twine stories as Twee. With WAYFORK_CORPUS, those in the folders beside it are taken too. */
function tweeStories() {
  const more = ['../targets/twine', '../samples/twine', '.']
    .flatMap((name) =>
      process.env.WAYFORK_CORPUS ? path.join(process.env.WAYFORK_CORPUS, name) : [],
    )
    .filter((folder) => existsSync(folder))
    .flatMap(filesIn)
    .filter((file) => /\.(html|twee)$/.test(file))
    .flatMap((file) => readStory(file).draft?.twine?.asTwee().text ?? []);
  const written = STORIES.filter(({ format }) => format === 'pipe')
    .slice(0, 5)
    .map((loaded) => EDITING.twee.writer.write(loaded).text);
  const inEditor = (text) => readFileText(Buffer.from(text.replace(/\r?\n/g, '\r\n'))).text;
  const project = { main: ODD_TWEE, './cellar.twee': ':: Cellar\nDamp.\n\n[[Up->Hall]]\n' };
  return [
    ...[project, ...[...written, ...more].map((text) => ({ main: inEditor(text) }))].map(
      (texts) => ({ file: 'tale.twee', texts }),
    ),
    ...storiesIn('twee'),
  ];
}

const importsInTwine = (texts) =>
  Boolean(attempt(() => parseTwee(Object.values(texts).join('\n'))));

const hasOneLineToAPage = ({ main }) =>
  main.split('\n').every((line) => line.trim() === '' || line.split('|').length === 3);

/** The kinds of edit that pipe text and rooms take alike. */
const LINK_KINDS = [
  'add a linked page',
  'add a link',
  'remove a link',
  'move a link',
  'retarget',
  'type a word',
  'move a page',
  'set a field that is not held',
];

/** For each format: its stories, the kinds of edit to try, and the share of them that may be refused. */
const FORMATS = {
  pipe: {
    stories: [...storiesIn('pipe'), ...ODD_PIPE],
    kinds: [
      ...LINK_KINDS,
      'duplicate',
      'delete',
      'relabel',
      'write paragraphs, or one line',
      'rename to START',
    ],
    mostRefused: 0.01,
    isValid: hasOneLineToAPage,
  },
  rooms: {
    stories: [...storiesIn('rooms'), ...ODD_ROOMS].map(({ file, texts }) => ({
      file,
      texts: { ...texts, objects: texts.objects ?? '' },
    })),
    kinds: [
      ...LINK_KINDS,
      'write a text',
      'duplicate a room',
      'delete a room',
      'move a room to the top',
      'title a room',
      'set a key',
      'change a verb',
      'put an object here',
      'describe or remove an object',
    ],
    mostRefused: 0.01,
  },
  json: {
    stories: [...storiesIn('json'), ...asJson],
    kinds: Object.keys(EDIT_KINDS),
    mostRefused: 0.01,
  },
  twee: {
    stories: tweeStories(),
    kinds: [
      'add a linked page',
      'duplicate',
      'delete',
      'add a link',
      'remove a link',
      'move a link',
      'retarget',
      'relabel',
      'type in the markup',
      'set the title',
      'set the start',
      'mark an ending',
      'set the look, or what is shown',
      'move a page',
    ],
    // Links that macros make cannot be changed, and links in sentences cannot be put in order.
    mostRefused: 0.06,
    isValid: importsInTwine,
  },
};

function pickerFor(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

function load(file, texts) {
  const source = (text, part) =>
    text === undefined ? undefined : { name: fileAt(part) ?? file, bytes: Buffer.from(text) };
  return orThrow(loadStory(mapParts(texts, source)));
}

/** The pages and sections that begin on a line of the main file, or else the one that it is part of. */
function ownersAt({ draft, format }, text, offset) {
  const sections = format === 'json' ? ['$story', '$items', '$counters', '$map', '$layout'] : [];
  const starts = [
    { name: '$story', line: 0 },
    ...draft.vertices.filter(({ file }) => file === undefined),
    ...sections.map((name) => ({ name, line: draft.locate([name]).line })),
  ];
  const line = text.slice(0, offset).split('\n').length;
  const nearest = Math.max(...starts.map((each) => (each.line <= line ? each.line : 0)));
  return starts.filter((each) => each.line === nearest).map(({ name }) => name);
}

function expectNothingElseChanged(loaded, text, changes, { edit, touches, mostChanged }) {
  for (const { from, to, insert } of changes) {
    const removed = text.slice(from, to);
    // The smallest change may share the ":: " of the passage that follows a new one.
    const isSection = /^\s*"\$|^:: Story|^Story[A-Z][^]*\n:: $/m.test(insert);
    const isNew = removed === '' && (edit.type === 'add-page' || isSection);
    if (isNew || /^[\s,]*$/.test(removed + insert)) continue;
    const edges = [from + removed.search(/\S|$/), from + removed.trimEnd().length];
    for (const edge of removed.trim() ? edges : [from])
      expect(ownersAt(loaded, text, edge).filter((name) => touches.includes(name))).not.toEqual([]);
  }
  const size = changes.reduce((sum, { from, to, insert }) => sum + to - from + insert.length, 0);
  if (mostChanged) expect(size).toBeLessThanOrEqual(mostChanged);
}

/** Makes random edits to one story, then undoes them all. Returns the reasons for those refused. */
function editAtRandom({ stories, kinds, isValid }, seed) {
  const pick = pickerFor(seed);
  const { file, texts: original } = stories[seed % stories.length];
  let [texts, loaded] = [original, load(file, original)];
  const editors = mapParts(texts, (doc) => ({
    state: EditorState.create({ doc, extensions: history({ newGroupDelay: 0 }) }),
  }));
  const refusals = [];
  for (let step = 0; step < EDITS_PER_SEED; step++) {
    const made = randomEdit(loaded, kinds, pick);
    const about = `Seed ${seed}, ${file}, step ${step}: ${JSON.stringify(made.edit)}`;
    const outcome = changeStory(file, texts, made.edit);
    if (made.isRefused || outcome.refused) {
      expect(outcome.refused, about).toMatch(/^["\p{Lu}].{15,}\.$/u);
      if (!made.isRefused) refusals.push(`${about}: ${outcome.refused}`);
      continue;
    }
    try {
      expectNothingElseChanged(loaded, texts.main, outcome.edits.main ?? [], made);
      texts = mapParts(texts, (text, part) =>
        text === undefined ? text : applyChanges(text, outcome.edits[part] ?? []),
      );
      loaded = load(file, texts);
      made.expect(outcome);
      const [actual, expected] = comparable(modelOf(loaded), made.model);
      expect(actual).toEqual(expected);
      const placed = made.edit.positions ?? (made.edit.at && { [outcome.page]: made.edit.at });
      for (const [name, point] of Object.entries(placed ?? {}))
        expect(outcome.positions?.[name] ?? loaded.draft.positions.get(name)).toEqual(point);
    } catch (error) {
      error.message = `${about}\n${JSON.stringify(outcome.edits)}\n${error.message}`;
      throw error;
    }
    for (const [part, changes] of Object.entries(outcome.edits))
      editors[part].state = editors[part].state.update({ changes }).state;
  }
  if (isValid?.(original)) expect(isValid(texts), `Seed ${seed}`).toBe(true);
  for (const [part, editor] of Object.entries(editors)) {
    expect(editor.state.doc.toString()).toBe(texts[part] ?? '');
    while (undo({ state: editor.state, dispatch: ({ state }) => (editor.state = state) }));
    expect(editor.state.doc.toString()).toBe(original[part] ?? '');
  }
  return refusals;
}

describe('random edits', () => {
  it.each(Object.keys(FORMATS))(
    'give a %s story exactly what was meant, or are refused',
    (format) => {
      const seeds = Array.from({ length: SEEDS }, (_, at) => FIRST_SEED + at);
      const refusals = seeds.flatMap((seed) => editAtRandom(FORMATS[format], seed));
      const most = FORMATS[format].mostRefused * SEEDS * EDITS_PER_SEED;
      expect(refusals.length, refusals.slice(0, 20).join('\n')).toBeLessThanOrEqual(most);
    },
    SEEDS * 1000,
  );
});

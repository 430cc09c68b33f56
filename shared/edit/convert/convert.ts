import iconv from 'iconv-lite';
import { duplicateVertices } from '../../check/vertex-faults';
import { EDITING } from '../../formats/editing';
import type { FormatId } from '../../formats/formats';
import { loadStory, type LoadedStory } from '../../formats/load-story';
import { labelsOf, targetsOf, visibleText } from '../../formats/writer';
import type { SupportedFields, Writer, WrittenStory } from '../../formats/writer';
import { formatDiagnostic, isFailure, type DiagnosticCode } from '../../story/diagnostics';
import { UNREADABLE } from '../../story/reading-definitions';
import type { StoryDraft } from '../../story/draft';
import { vertexOf, type Action, type Story, type Vertex } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import { listOf, quoted } from '../../util/text/prose';

/** Each part of a story or a vertex, by what a message calls it. */
type Parts = Record<string, unknown>;

/** Numbers depend on the order of a file, so two stories are compared by their names. */
function withNames(story: Story, part: unknown): string {
  return JSON.stringify(part, (key, value: unknown) => {
    if (value instanceof Map || value instanceof Set)
      return [...(value as Iterable<unknown>)].sort();
    if (typeof value !== 'number') return value;
    if (key === 'item' || key === 'target') return story.items[value]?.name;
    if (key === 'variable') return story.variables[value] ?? value;
    return key === 'vertex' ? story.byId[value]?.name : value;
  });
}

/** `entry` stays, as it tells which verbs share one of the nameless flags that `once` makes. */
function partsOfAction({ to, ...rest }: Action): Parts {
  return { ...rest, to: to < 0 ? to : { vertex: to } };
}

/** Parts that follow from the others, or from the format. Any other, new ones too, is compared. */
const DERIVED = {
  vertices: 0,
  uses: 0,
  brooms: 0,
  potion: 0,
  variables: 0,
  usesMarkers: 0,
  twine: 0,
};

function partsOfStory(story: Story): Parts {
  const { byId, ...rest } = story;
  return {
    ...rest,
    ...DERIVED,
    start: cleanName(vertexOf(story, story.start).name),
    'number of vertices': byId.length,
    map: story.map?.map((row) => row.map((scene) => scene?.name)),
    items: story.items.map((item) => JSON.stringify(item)).sort(),
    actions: story.actions.map(partsOfAction),
    carried: story.carried.map((item) => ({ item })),
  };
}

function partsOfVertex(
  story: Story,
  vertex: Readonly<Vertex>,
  own?: WrittenStory['reworded'],
): Parts {
  const { text, adjacent, ...rest } = vertex;
  const wording = own?.get(vertex.name);
  // Only Twine counts the spaces in a name. Another format is given them, and reads them as one.
  const targets = targetsOf(story, vertex).map(cleanName);
  return {
    text: visibleText(wording?.text ?? text),
    labels: wording?.labels ?? labelsOf(vertex),
    links: adjacent.map((link, at) => {
      return { ...link, to: Math.min(link.to, 0), target: targets[at], label: null };
    }),
    ...rest,
    name: null,
    id: null,
    source: null,
    actions: vertex.actions.map(partsOfAction),
    items: vertex.items.map((item) => ({ item })),
    monsters: vertex.monsters.map((each) => ({
      ...each,
      drops: each.drops.map((item) => ({ item })),
    })),
  };
}

/** How a copy differs from its source, beyond what its writer meant to word differently. */
export function differences(
  source: Story,
  copy: Story,
  { reworded, heading }: Pick<WrittenStory, 'reworded' | 'heading'> = {},
): string[] {
  const compare = (owner: string, was: Parts, is: Parts): string[] => {
    if (withNames(source, was) === withNames(copy, is)) return [];
    const changed = Object.keys({ ...was, ...is }).filter(
      (part) => withNames(source, was[part]) !== withNames(copy, is[part]),
    );
    // Two vertices may have the same parts in a different order.
    return changed.length > 0 ? [`the ${listOf(changed, 'and')} of ${owner}`] : [];
  };
  return [
    ...compare('the story', partsOfStory({ ...source, ...heading }), partsOfStory(copy)),
    ...source.byId.flatMap((vertex) => {
      const twin = copy.vertices.get(vertex.name) ?? copy.vertices.get(cleanName(vertex.name));
      if (!twin) return `the name ${quoted(vertex.name)}`;
      const was = partsOfVertex(source, vertex, reworded);
      return compare(quoted(vertex.name), was, partsOfVertex(copy, twin));
    }),
  ];
}

/** What a draft says about its file, and not about the story. */
const ABOUT_THE_FILE: SupportedFields = {
  locate: true,
  usualStart: true,
  usesMarkers: true,
  reportsUnplacedItems: true,
  ifid: true,
  unplayed: true,
  hasMacros: (value) => value === false,
  twine: true,
  locateCode: true,
};

/** Plainer words for some fields, where `%` is the value. Any other goes by its name. */
const WORDS: Record<string, string> = {
  short: 'a short description',
  items: 'items',
  dirty: 'a dirty floor',
  details: 'details',
  dark: 'darkness',
  droppable: 'a rule against dropping things',
  markdown: 'Markdown',
  cover: 'a cover',
  counters: 'counters',
  do: 'effects on entering',
  script: 'Harlowe macros',
  hero: 'a hero',
  map: 'a map',
  synonyms: 'synonyms',
  actions: 'actions',
  controls: '"%" controls',
  monster: 'a monster',
  ending: 'an ending marked "%"',
  'adjacent.verb': 'a passage with a verb',
  'adjacent.if': 'a link with a condition',
  'adjacent.locked': 'a link with a reason for being locked',
  'adjacent.once': 'a link that works only once',
  'adjacent.say': 'a link that says something on the way',
  'adjacent.do': 'a link with effects',
  'adjacent.intended': 'a link marked as an intended trap',
  'adjacent.to': 'a link that ends the game',
};

type FieldAtPath = readonly [path: string, value: unknown];

function unheldIn(part: unknown, holds: SupportedFields | true, within = ''): FieldAtPath[] {
  if (Array.isArray(part)) return part.flatMap((each) => unheldIn(each, holds, within));
  if (holds === true || typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([name, value]: FieldAtPath): FieldAtPath[] => {
    const rule = holds[name];
    const isEmpty = value === undefined || value === '' || (Array.isArray(value) && !value.length);
    if (isEmpty || rule === true) return [];
    if (typeof rule === 'object') return unheldIn(value, rule, `${within}${name}.`);
    return rule?.(value) ? [] : [[within + name, value]];
  });
}

function inWords(fields: readonly FieldAtPath[]): string[] {
  const values = new Map(fields);
  const known = Object.entries(WORDS).filter(([path]) => values.has(path));
  const others = [...values.keys()].filter((path) => !(path in WORDS));
  return [
    ...known.map(([path, words]) => words.replace('%', () => String(values.get(path)))),
    ...others.map((path) => `the field ${quoted(path)}`),
  ];
}

/** Refuses every field of a draft that the writer does not say it holds. */
function unheldFields(draft: StoryDraft, { name: format, holds }: Writer): string[] {
  const { settings, vertices, map, ...rest } = draft;
  const refusal = (owner: string, fields: FieldAtPath[]): string[] =>
    fields.length === 0
      ? []
      : [`${owner} has ${listOf(inWords(fields), 'and')}, which ${format} cannot hold.`];
  const ofStory = [
    ...unheldIn(settings, holds.settings),
    ...unheldIn({ ...rest, map: map ?? undefined }, { ...ABOUT_THE_FILE, ...holds.story }),
  ];
  return [
    ...refusal('The story', ofStory),
    ...vertices.flatMap(({ name, fields }) =>
      refusal(quoted(name), unheldIn(fields, holds.vertex)),
    ),
  ];
}

/** Problems that leave all that was written in the draft. Any other, new ones included, may not. */
const LOSSLESS: ReadonlySet<DiagnosticCode> = new Set<DiagnosticCode>([
  'bad-condition',
  'bad-effect',
  'bad-health',
  'bad-link',
  'circular-include',
  'flag-never-set',
  'missing-dashes',
  'name-case',
  'no-start',
  'not-a-list',
  'ragged-map',
  'repeated-scene',
  'reserved-verb',
  'reversed-damage',
  'unknown-item',
]);

/** A copy of the story as it is written lacks only what could not be read at all. */
const LOST_FROM_A_COPY = new Set<string>([
  'bad-include',
  'unreadable-bytes',
  ...Object.keys(UNREADABLE),
]);

/** The problems for which part of the file is not in the story, and so would not be in a copy. */
function lostInReading(loaded: LoadedStory, isCopied: boolean): string[] {
  return [...loaded.diagnostics, ...duplicateVertices(loaded)]
    .filter(({ code }) => (isCopied ? LOST_FROM_A_COPY.has(code) : !LOSSLESS.has(code)))
    .map(formatDiagnostic);
}

/** `notes`, if there are any, say what the author will find different in the new file. */
export type Conversion =
  | { readonly text: string; readonly notes?: readonly string[] }
  | { readonly refused: readonly string[] };

/** The last guard, for whatever a writer did not foresee. */
function readBack(source: LoadedStory, { name }: Writer, written: WrittenStory): string[] {
  // Under the same name, from which an untitled story takes its title.
  const copy = loadStory({
    main: { name: source.file, bytes: iconv.encode(written.text, 'utf8') },
  });
  if (isFailure(copy)) return [`As ${name}, the story would not open. ${copy.problem.message}`];
  if (EDITING[copy.format].writer?.name !== name) {
    return [
      `As ${name}, the story would be taken for another format. Change its title or opening.`,
    ];
  }
  return differences(source.story, copy.story, written).map(
    (part) => `Writing it as ${name} would change ${part}.`,
  );
}

function notesOnUnplayed({ draft }: LoadedStory, { holds }: Writer): string[] {
  const ifid = draft.ifid !== undefined && !holds.story.ifid ? ['the IFID'] : [];
  const kinds = [...ifid, ...(draft.unplayed ?? [])];
  return kinds.length === 0
    ? []
    : [`Left out, as play does not use them: ${listOf(kinds, 'and')}.`];
}

/** The story in another format, or every reason why it would not be the same story there. */
export function convert(loaded: LoadedStory, target: FormatId): Conversion {
  const { writer } = EDITING[target];
  if (!writer) return { refused: ['Wayfork reads this format, but does not write it.'] };
  const asWritten = writer.copy?.(loaded.draft);
  const lost = lostInReading(loaded, asWritten !== undefined);
  if (lost.length > 0) return { refused: lost };
  if (asWritten) return asWritten;
  const unheld = unheldFields(loaded.draft, writer);
  if (unheld.length > 0) return { refused: unheld };
  const written = writer.write(loaded);
  const refused = written.refused.length > 0 ? written.refused : readBack(loaded, writer, written);
  if (refused.length > 0) return { refused };
  const notes = [...(written.notes ?? []), ...notesOnUnplayed(loaded, writer)];
  return notes.length > 0 ? { text: written.text, notes } : { text: written.text };
}

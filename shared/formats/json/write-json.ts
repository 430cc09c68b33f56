import type { ItemDraft, StoryDraft, VertexFields } from '../../story/draft';
import type { Look } from '../../story/look';
import { vertexOf, type Vertex } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import { quoted } from '../../util/text/prose';
import { phraseOf } from '../../util/text/words';
import { areSame, labelsFrom, labelsOf } from '../writer';
import type { Original, Writer, WrittenStory } from '../writer';

const WIDTH = 100;

/** The members of a list or an object. A `Map` stands for an object whose keys must keep their order. */
function membersOf(value: object): [prefix: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((each: unknown) => ['', each]);
  const entries =
    value instanceof Map ? [...(value as Map<string, unknown>)] : Object.entries(value);
  return entries
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => [`${JSON.stringify(key)}: `, each]);
}

/** Prints JSON as a person would lay it out. Anything but a `Map` stays on one line if it fits. */
function printJson(value: unknown, indent = '', column = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const members = membersOf(value).map(
    ([prefix, each]) => prefix + printJson(each, inner, inner.length + prefix.length),
  );
  const isList = Array.isArray(value);
  if (members.length === 0) return isList ? '[]' : '{}';
  if (!(value instanceof Map)) {
    const line = isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
    if (column + line.length < WIDTH && !line.includes('\n')) return line;
  }
  const lines = `\n${inner}${members.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${lines}]` : `{${lines}}`;
}

type AdjacentEntry = NonNullable<VertexFields['adjacent']>[number];

function plainTarget(entry: AdjacentEntry): string | null {
  if (typeof entry !== 'object') return cleanName(String(entry));
  const { to, ...rest } = { ...entry, label: '' };
  const isPlain = Object.values<unknown>(rest).every((value) => (value ?? '') === '');
  return isPlain && to !== null ? String(to) : null;
}

/** Writes links as bare names if the page's text would give them the same labels anyway. */
function tidyLinks(vertex: Readonly<Vertex>, written: readonly AdjacentEntry[]): AdjacentEntry[] {
  const entries = written.filter((entry) => typeof entry === 'object' || plainTarget(entry) !== '');
  const targets = entries.flatMap((entry) => plainTarget(entry) ?? []);
  const areBare =
    entries.every((entry) => typeof entry !== 'object') ||
    (targets.length === entries.length &&
      !targets.includes('') &&
      vertex.details.length === 0 &&
      areSame(labelsFrom(vertex.text, targets), labelsOf(vertex)));
  return areBare ? targets : entries;
}

function writeVertex(vertex: Readonly<Vertex>, fields: VertexFields): Map<string, unknown> {
  const { short, adjacent = [], ...rest } = fields;
  const links = tidyLinks(vertex, adjacent);
  return new Map(Object.entries({ short, text: vertex.text, ...rest, adjacent: links }));
}

/** A Twine story's look as `$story` holds it, including the parts that come from its stylesheet. */
function spellLook({ background, text, accent, typeface: font }: Look, own?: object): object {
  const given = Object.entries({ background, text, accent, font }).filter(([, value]) => value);
  return { ...Object.fromEntries(given), ...own };
}

function writeSettings({ story, draft }: Original): Map<string, unknown> {
  const { name } = vertexOf(story, story.start);
  const { title, author, description, ...rest } = draft.settings;
  const look = draft.twine && story.look ? spellLook(story.look, rest.look) : rest.look;
  const settings = {
    title,
    author,
    description,
    ...rest,
    look,
    start: name === 'START' ? '' : name,
  };
  return new Map(Object.entries<unknown>(settings).filter(([, value]) => (value ?? '') !== ''));
}

/** A room adventure's objects file may list an item several times, but `$items` can list it only once. */
function mergeItems({ items }: StoryDraft, refused: string[]): Map<string, ItemDraft> {
  const merged = new Map<string, [string, ItemDraft]>();
  for (const [name, item] of items) {
    const [firstName, first] = merged.get(phraseOf(name)) ?? [name, {}];
    if (first.carried && item.carried) {
      refused.push(`The player starts with more than one ${quoted(name)}, which JSON cannot hold.`);
    }
    merged.set(phraseOf(name), [firstName, { ...item, ...first }]);
  }
  return new Map(merged.values());
}

/** A draft has the shape of the JSON format, so conditions and effects stay as they were written. */
function write(original: Original): WrittenStory {
  const { story, draft } = original;
  const refused: string[] = [];
  const settings = writeSettings(original);
  const root = new Map<string, unknown>();
  if (settings.size > 0) root.set('$story', settings);
  if (draft.items.length > 0) root.set('$items', mergeItems(draft, refused));
  if (draft.counters) root.set('$counters', new Map(draft.counters));
  if (draft.map) root.set('$map', draft.map);
  for (const { name, fields } of draft.vertices) {
    const vertex = story.vertices.get(name);
    if (name.startsWith('$')) {
      refused.push(`${quoted(name)} has a name that starts with $, which JSON cannot hold.`);
    } else if (vertex) {
      root.set(name, writeVertex(vertex, fields));
    }
  }
  return { text: `${printJson(root)}\n`, refused };
}

export const JSON_WRITER: Writer = {
  name: 'JSON',
  title: 'JSON',
  extensions: ['json'],
  // Settings and vertices are copied field by field, whatever the schema allows.
  holds: { story: { items: true, counters: true, map: true }, settings: true, vertex: true },
  write,
};

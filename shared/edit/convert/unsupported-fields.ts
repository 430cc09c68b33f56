import type { SupportedFields, Writer } from '../../formats/writer';
import type { StoryDraft } from '../../story/draft';
import { listOf, quoted } from '../../util/text/prose';

/** Fields that describe the file and not the story, so no format needs to hold them. */
const ABOUT_THE_FILE: SupportedFields = {
  locate: true,
  positions: true,
  usualStart: true,
  usesMarkers: true,
  reportsUnplacedItems: true,
  ifid: true,
  unplayed: true,
  hasMacros: (value) => value === false,
  twine: true,
  portable: true,
  pictures: true,
  locateCode: true,
};

/** What a message calls each field, with `%` for its value. A field not listed is called by its name. */
const WORDS: Record<string, string> = {
  short: 'a short description',
  items: 'items',
  dirty: 'a dirty floor',
  details: 'details',
  dark: 'darkness',
  droppable: 'a rule against dropping things',
  markdown: 'Markdown',
  cover: 'a cover',
  look: 'a look of its own',
  counters: 'counters',
  do: 'effects on entering',
  script: 'Harlowe macros',
  hero: 'a hero',
  map: 'a map',
  synonyms: 'synonyms',
  actions: 'actions',
  everyTurn: 'rules that run every turn',
  controls: '"%" controls',
  monster: 'a monster',
  ending: 'an ending marked "%"',
  'adjacent.verb': 'a passage with a verb',
  'adjacent.through': 'a link through a door',
  'adjacent.if': 'a link with a condition',
  'adjacent.locked': 'a link with a reason for being locked',
  'adjacent.once': 'a link that works only once',
  'adjacent.say': 'a link that says something on the way',
  'adjacent.do': 'a link with effects',
  'adjacent.intended': 'a link marked as an intended trap',
  'adjacent.to': 'a link that ends the game',
};

type FieldAtPath = readonly [path: string, value: unknown];

function unsupportedIn(part: unknown, holds: SupportedFields | true, within = ''): FieldAtPath[] {
  if (Array.isArray(part)) return part.flatMap((each) => unsupportedIn(each, holds, within));
  if (holds === true || typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([name, value]: FieldAtPath): FieldAtPath[] => {
    const rule = holds[name];
    const isEmpty = value === undefined || value === '' || (Array.isArray(value) && !value.length);
    if (isEmpty || rule === true) return [];
    if (typeof rule === 'object') return unsupportedIn(value, rule, `${within}${name}.`);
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

/** Returns a message for the story, and for each vertex, that has fields which the writer cannot hold. */
export function unsupportedFields(
  draft: StoryDraft,
  { name: format, holds }: Pick<Writer, 'name' | 'holds'>,
): string[] {
  const { settings, vertices, map, ...rest } = draft;
  const refusal = (owner: string, fields: FieldAtPath[]): string[] =>
    fields.length === 0
      ? []
      : [`${owner} has ${listOf(inWords(fields), 'and')}, which ${format} cannot hold.`];
  const ofStory = [
    ...unsupportedIn(settings, holds.settings),
    ...unsupportedIn({ ...rest, map: map ?? undefined }, { ...ABOUT_THE_FILE, ...holds.story }),
  ];
  return [
    ...refusal('The story', ofStory),
    ...vertices.flatMap(({ name, fields }) =>
      refusal(quoted(name), unsupportedIn(fields, holds.vertex)),
    ),
  ];
}

import { labelsOf, targetsOf, visibleText, type WrittenStory } from '../../formats/writer';
import { vertexOf, type Action, type Story, type Vertex } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import { listOf, quoted } from '../../util/text/prose';

/** The values to compare in a story or a vertex, keyed by the name that a message gives each one. */
type Parts = Record<string, unknown>;

/** Serialises a part with names in place of ids, because ids depend on the order of a file. */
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

const asItem = (item: number): Parts => ({ item });

/** `entry` is compared too, because it shows which verbs share the hidden flag that `once` makes. */
function partsOfAction({ to, ...rest }: Action): Parts {
  return { ...rest, to: to < 0 ? to : { vertex: to } };
}

/** Fields to blank out, as they follow from others or from the format. Any new field is compared. */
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
    'number of pages': byId.length,
    map: story.map?.map((row) => row.map((scene) => scene?.name)),
    items: story.items.map((item) => JSON.stringify(item)).sort(),
    actions: story.actions.map(partsOfAction),
    carried: story.carried.map(asItem),
  };
}

function partsOfVertex(
  story: Story,
  vertex: Readonly<Vertex>,
  own?: WrittenStory['reworded'],
): Parts {
  const { text, adjacent, ...rest } = vertex;
  const wording = own?.get(vertex.name);
  // Only Twine counts the spaces in a name. Other formats read a run of spaces as one.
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
    isUnwritten: null,
    // Whether a marked ending's links can be taken depends on the format, and `convert` sees to that.
    playsAgain: vertex.ending === null && vertex.playsAgain,
    actions: vertex.actions.map(partsOfAction),
    items: vertex.items.map(asItem),
    monsters: vertex.monsters.map((each) => ({ ...each, drops: each.drops.map(asItem) })),
  };
}

/** Lists how a converted copy differs from its source, apart from what its writer reworded on purpose. */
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

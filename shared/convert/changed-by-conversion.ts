import { vertexOf, type Story, type Vertex } from '../story/story';
import { listOf, quoted } from '../text/prose';
import { labelsOf, targetsOf, visibleText, type Written } from '../formats/writer';

/** Each part of a story or a vertex, by what a message calls it. */
type Parts = Record<string, unknown>;

/** Numbers depend on the order of a file, so two stories are compared by their names. */
function withNames(story: Story, part: unknown): string {
  return JSON.stringify(part, (key, value: unknown) => {
    if (value instanceof Map || value instanceof Set)
      return [...(value as Iterable<unknown>)].sort();
    if (typeof value !== 'number') return value;
    if (key === 'item') return story.items[value]?.name;
    if (key === 'variable') return story.variables[value] ?? value;
    return key === 'vertex' ? story.byId[value]?.name : value;
  });
}

/** Parts that follow from the others, or from the format. Any other, new ones too, is compared. */
const DERIVED = { vertices: 0, uses: 0, brooms: 0, potion: 0, variables: 0, usesMarkers: 0 };

function partsOfStory(story: Story): Parts {
  const { byId, ...rest } = story;
  return {
    ...rest,
    ...DERIVED,
    start: vertexOf(story, story.start).name,
    'number of vertices': byId.length,
    map: story.map?.map((row) => row.map((scene) => scene?.name)),
    items: story.items.map((item) => JSON.stringify(item)).sort(),
    carried: story.carried.map((item) => ({ item })),
  };
}

function partsOfVertex(story: Story, vertex: Readonly<Vertex>, own?: Written['reworded']): Parts {
  const { text, adjacent, ...rest } = vertex;
  const wording = own?.get(vertex.name);
  const targets = targetsOf(story, vertex);
  return {
    text: visibleText(wording?.text ?? text),
    labels: wording?.labels ?? labelsOf(vertex),
    links: adjacent.map((link, at) => {
      return { ...link, to: Math.min(link.to, 0), target: targets[at], label: null };
    }),
    ...rest,
    id: null,
    items: vertex.items.map((item) => ({ item })),
  };
}

/** How a copy differs from its source, beyond what its writer meant to word differently. */
export function differences(
  source: Story,
  copy: Story,
  { reworded, heading }: Pick<Written, 'reworded' | 'heading'> = {},
): string[] {
  const compare = (owner: string, was: Parts, is: Parts): string[] => {
    if (withNames(source, was) === withNames(copy, is)) return [];
    const changed = Object.keys(was).filter(
      (part) => withNames(source, was[part]) !== withNames(copy, is[part]),
    );
    return [`the ${listOf(changed, 'and')} of ${owner}`];
  };
  return [
    ...compare('the story', partsOfStory({ ...source, ...heading }), partsOfStory(copy)),
    ...source.byId.flatMap((vertex) => {
      const twin = copy.vertices.get(vertex.name);
      if (!twin) return `the name ${quoted(vertex.name)}`;
      const was = partsOfVertex(source, vertex, reworded);
      return compare(quoted(vertex.name), was, partsOfVertex(copy, twin));
    }),
  ];
}

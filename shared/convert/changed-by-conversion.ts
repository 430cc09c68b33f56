import { vertexOf, type Story, type Vertex } from '../story/story';
import { listOf, quoted } from '../text/prose';
import { labelsOf } from './lettered-options';
import { visibleText, type Written } from './writer';

/** Each part of a story or a vertex, by what a message calls it. */
type Parts = Record<string, unknown>;

/** Numbers depend on the order of a file, so two stories are compared by their names. */
function withNames(story: Story, part: unknown): string {
  return JSON.stringify(part, (key, value: unknown) => {
    if (typeof value !== 'number') return value;
    if (key === 'item') return story.items[value]?.name;
    if (key === 'variable') return story.variables[value] ?? value;
    return key === 'vertex' ? story.byId[value]?.name : value;
  });
}

function partsOfStory(story: Story): Parts {
  return {
    title: story.title,
    author: story.author,
    description: story.description,
    start: vertexOf(story, story.start).name,
    controls: story.controls,
    'number of vertices': story.byId.length,
    map: story.map?.map((row) => row.map((scene) => scene?.name)),
    items: story.items.map((item) => JSON.stringify(item)).sort(),
    inventory: story.carried.map((item) => ({ item })),
    actions: story.actions,
    synonyms: [...story.synonyms].sort(),
    hero: story.hero,
    macros: story.hasMacros,
  };
}

function partsOfVertex(story: Story, vertex: Readonly<Vertex>, own?: Written['reworded']): Parts {
  const wording = own?.get(vertex.name);
  return {
    text: visibleText(wording?.text ?? vertex.text),
    labels: wording?.labels ?? labelsOf(vertex),
    links: vertex.adjacent.map(({ to, target, verb, condition, effects }) => {
      return [story.byId[to]?.name ?? { target }, verb, condition, effects];
    }),
    'short description': vertex.short,
    items: vertex.items.map((item) => ({ item })),
    floor: vertex.dirty,
    details: vertex.details,
    actions: vertex.actions,
    monsters: vertex.monsters,
    ending: vertex.ending,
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

import { EXIT, type Story, type Vertex } from '../story/story';
import { listOf, quoted } from '../text/prose';

function named(features: Record<string, boolean>): string {
  return listOf(
    Object.keys(features).filter((feature) => features[feature]),
    'and',
  );
}

function featuresOfStory(story: Story): string {
  const items = story.items.filter((_, id) => id !== story.potion).map(({ name }) => quoted(name));
  return named({
    [`items (${items.join(', ')})`]: items.length > 0,
    'a hero': story.hero !== null,
    'a map': story.map !== null,
    synonyms: story.synonyms.size > 0,
    actions: story.actions.length > 0,
    [`"${story.controls}" controls`]: story.controls !== 'choices',
  });
}

function featuresOfVertex(vertex: Readonly<Vertex>): string {
  const { adjacent } = vertex;
  return named({
    'a short description': vertex.short !== null,
    items: vertex.items.length > 0,
    'a dirty floor': vertex.dirty,
    details: vertex.details.length > 0,
    actions: vertex.actions.length > 0,
    'a monster': vertex.monsters.length > 0,
    [`an ending marked "${vertex.ending ?? ''}"`]: vertex.ending !== null,
    'a passage with a verb': adjacent.some(({ verb }) => verb !== null),
    'a link with a condition': adjacent.some(({ condition }) => condition !== null),
    'a link with effects': adjacent.some(({ effects }) => effects.length > 0),
    'a link that ends the game': adjacent.some(({ to }) => to === EXIT),
  });
}

/** Refuses all that a story has besides pages and plain links. */
export function beyondLinks(story: Story, format: string): string[] {
  const refusal = (owner: string, features: string): string[] =>
    features === '' ? [] : [`${owner} has ${features}, which ${format} cannot hold.`];
  return [
    ...refusal('The story', featuresOfStory(story)),
    ...story.byId.flatMap((vertex) => refusal(quoted(vertex.name), featuresOfVertex(vertex))),
  ];
}

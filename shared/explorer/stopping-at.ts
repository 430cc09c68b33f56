import { NONE, Vertex, vertexOf, type Story } from '../story/story';

/** The same story, except that the game ends on arriving at any of these vertices, before any fight there. */
export function storyStoppingAt(story: Story, ids: readonly number[]): Story {
  const [byId, vertices] = [[...story.byId], new Map(story.vertices)];
  for (const id of ids) {
    const old = vertexOf(story, id);
    const last = Object.assign(new Vertex(id, old.name), old);
    last.ending ??= 'win';
    last.monsters = NONE;
    delete last.playsAgain;
    if (old.staticLinks) last.staticLinks = { ...old.staticLinks, ends: 'always' };
    byId[id] = last;
    vertices.set(old.name, last);
  }
  return { ...story, byId, vertices, script: story.script && { ...story.script, stopsAt: ids } };
}

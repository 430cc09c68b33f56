import { FORCED, vertexOf, type Story } from '../../story/story';

/** Whether forced passages could go round in a circle, whatever their conditions. */
export function hasForcedCycle(story: Story): boolean {
  const onward = (id: number): number[] =>
    vertexOf(story, id).adjacent.flatMap(({ verb, to }) => (verb === FORCED && to >= 0 ? to : []));
  const waysIn = story.byId.map(() => 0);
  for (const { id } of story.byId) for (const to of onward(id)) waysIn[to] = (waysIn[to] ?? 0) + 1;

  const peeled = story.byId.flatMap(({ id }) => (waysIn[id] === 0 ? id : []));
  for (const id of peeled) {
    for (const to of onward(id)) {
      waysIn[to] = (waysIn[to] ?? 0) - 1;
      if (waysIn[to] === 0) peeled.push(to);
    }
  }
  return peeled.length < story.byId.length;
}

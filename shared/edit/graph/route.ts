import type { EndingReport } from '../../explorer/exploration';
import { Session } from '../../play/session/session';
import { vertexOf, type Story } from '../../story/story';
import { forEachChange } from '../../util/slots';

/** Plays the explorer's route to an ending, and gives the vertices that it passes through, in order. */
export function verticesOnRoute(story: Story, { commands, seed }: EndingReport): string[] {
  if (!commands) return [];
  const session = new Session(story, { newSeed: () => seed ?? 0 });
  const route = [story.start];
  let before: (typeof session.game.state)['visited'] = [];
  for (const command of [null, ...commands]) {
    if (command !== null) session.send(command);
    const { at, visited } = session.game.state;
    // A forced passage or a jump carries the player through vertices where no turn ends.
    forEachChange(before, visited, (id) => id !== at && id !== route.at(-1) && route.push(id));
    if (at !== route.at(-1)) route.push(at);
    before = visited;
  }
  return route.map((id) => vertexOf(story, id).name);
}

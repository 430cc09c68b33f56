import type { EndingReport } from '../explore/exploration';
import { Session } from '../session/session';
import type { Story } from '../story/story';
import { showTurn, type ShownTurn } from '../transcript/shown-turn';

/** The way to an ending or into a trap. */
type Route = Pick<EndingReport, 'commands' | 'seed'>;

/** What a player who followed the route would read, from the opening on. */
export function transcriptOf(story: Story, { commands, seed }: Route): ShownTurn[] {
  const session = new Session(story, { newSeed: () => seed ?? 0 });
  for (const command of commands ?? []) session.send(command);
  return session.turns.map(showTurn);
}

import { endingsOf, type Story } from './story';

/** Whether the game has come to an ending. At a page that offers to play again, it also goes on. */
export function isAtEnding(
  { byId }: Story,
  { status, at }: { status: string; at: number },
): boolean {
  return status === 'ended' || (status === 'playing' && byId[at]?.playsAgain === true);
}

/** The numbers of the endings marked `win`, else of all the endings. */
export function goalOf(story: Story): number[] {
  const endings = endingsOf(story);
  // If no page is always an ending, the goal is any scripted page that can run out of links.
  if (endings.length === 0)
    return story.byId.flatMap(({ id, staticLinks }) =>
      staticLinks?.ends === 'sometimes' ? id : [],
    );
  const wins = endings.filter(({ ending }) => ending === 'win');
  return (wins.length > 0 ? wins : endings).map(({ id }) => id);
}

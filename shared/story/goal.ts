import { endingsOf, type Story } from './story';

/** The numbers of the endings marked `win`, else of all the endings. */
export function goalOf(story: Story): number[] {
  const endings = endingsOf(story);
  const wins = endings.filter(({ ending }) => ending === 'win');
  return (wins.length > 0 ? wins : endings).map(({ id }) => id);
}

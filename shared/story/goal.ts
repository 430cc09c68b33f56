import { endingsOf, type Story } from './story';

/** The numbers of the endings marked `win`, else of all the endings. */
export function goalOf(story: Story): number[] {
  const endings = endingsOf(story);
  // With no page that is only an ending, it ends wherever it runs out of links.
  if (endings.length === 0)
    return story.byId.flatMap(({ id, sketch }) => (sketch?.ends === 'sometimes' ? id : []));
  const wins = endings.filter(({ ending }) => ending === 'win');
  return (wins.length > 0 ? wins : endings).map(({ id }) => id);
}

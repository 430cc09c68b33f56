import { placeName } from '../../game/narration/names';
import type { Story } from '../../story/story';
import { midSentence, quoted, spokenName, withThe } from '../../text/prose';
import type { Milestone } from './advice';

function whereIs(story: Story, { vertex: name }: Milestone, at: number | undefined): string {
  const vertex = story.vertices.get(name);
  if (!vertex || vertex.id === at) return 'here';
  const isNamed = vertex.short !== null || !/^\d+$/.test(name);
  return isNamed ? `at ${quoted(midSentence(placeName(vertex)))}` : 'somewhere else';
}

/** Points at the next thing worth doing, without giving the command. */
export function nudgeFor(story: Story, milestone: Milestone, at: number | undefined): string {
  const where = whereIs(story, milestone, at);
  const item = 'item' in milestone ? withThe(spokenName(milestone.item)) : '';
  switch (milestone.kind) {
    case 'take':
      return where === 'here' ? 'Something here is worth having.' : `Look for ${item} ${where}.`;
    case 'drop':
      return `Something that you carry will have to be left ${where}.`;
    case 'use':
      return `There is a use for ${item} ${where}.`;
    case 'fight':
      return `You will have to face ${withThe(milestone.monster)} ${where}.`;
    case 'sweep':
      return `The floor ${where} deserves some attention.`;
    case 'act':
      return `There is something to be done ${where}.`;
    case 'reach':
      return where.startsWith('at') ? `Try to arrive ${where}.` : 'It is time to move on.';
  }
}

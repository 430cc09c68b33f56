import { hides } from '../../../story/hidden-tools';
import { placeName } from '../../../engine/game/narration/names';
import { withValues } from '../../../engine/game/narration/values';
import { offersAt, type Offer } from '../../../engine/game/offers';
import { slot } from '../../../util/slots';
import type { GameState } from '../../../engine/game/state';
import type { Story } from '../../../story/story';
import { isQuiz } from '../../../story/traits';
import { countOf, midSentence, quoted, spokenName, withThe } from '../../../util/text/prose';
import { wordsOf } from '../../../util/text/words';
import { canBeNoun, SELF } from '../../../engine/vocabulary/words';
import type { Advice, Milestone } from './advice';

type Next = Extract<Advice, { kind: 'next' }>;

/** Where a milestone is, in words. An unread page is not named, since its title could be a spoiler. */
function whereIs(story: Story, state: GameState, { vertex: name }: Milestone): string {
  const vertex = story.vertices.get(name);
  if (!vertex || vertex.id === state.at) return 'here';
  if (story.controls === 'choices' && !(vertex.short && slot(state.visited, vertex.id))) {
    return 'on another page';
  }
  if (vertex.short === null && /^\d+$/.test(name)) return 'somewhere else';
  return `at ${quoted(midSentence(withValues(story, state, placeName(vertex))))}`;
}

function choiceOf(story: Story, state: GameState, { move }: Next): Offer | undefined {
  return offersAt(story, state).find(({ index }) => 'link' in move && index === move.link);
}

/** The longest word of a choice's label that no other choice on the page has. */
function clueTo(story: Story, state: GameState, choice: Offer): string | undefined {
  const others = offersAt(story, state).filter(({ index }) => index !== choice.index);
  const shared = new Set(others.flatMap(({ label }) => wordsOf(label)));
  const own = wordsOf(choice.label).filter(
    (word) => canBeNoun(word) && !SELF.has(word) && !shared.has(word),
  );
  const [longest] = own.reverse().sort((a, b) => b.length - a.length);
  if (others.length === 0 || longest === undefined) return undefined;
  const at = choice.label.toLowerCase().indexOf(longest);
  return at > 0 ? choice.label.slice(at, at + longest.length) : longest;
}

/** Points at the next thing worth doing, without giving the command or the ending. */
export function nudgeFor(story: Story, state: GameState, advice: Next): string | null {
  const { milestone, remaining } = advice;
  if (isQuiz(story)) return 'Read the question once more.';
  const where = whereIs(story, state, milestone);
  const item = 'item' in milestone ? withThe(spokenName(milestone.item)) : '';
  switch (milestone.kind) {
    case 'take':
      return where === 'here' ? 'Something here is worth having.' : `Look for ${item} ${where}.`;
    case 'drop':
      return `Something that you carry will have to be left ${where}.`;
    case 'use':
      return `There is a use for ${item} ${where}.`;
    case 'adjust':
      return `Something will have to be done with ${item} ${where}.`;
    case 'wait':
      return `Some time will have to pass ${where}.`;
    case 'fight':
      return `You will have to face ${withThe(milestone.monster)} ${where}.`;
    case 'sweep':
      return `The floor ${where} deserves some attention.`;
    case 'act':
      return `There is something to be done ${where}.`;
    case 'reach': {
      const choice = choiceOf(story, state, advice);
      if (!choice)
        return `You have all that you need, and are ${countOf(remaining, 'move')} from the end.`;
      const clue = clueTo(story, state, choice);
      return clue === undefined ? null : `Give some thought to the word ${quoted(clue)}.`;
    }
  }
}

/** The hint that gives the next command. For a choice, it quotes the label as well as the key. */
export function commandIn(story: Story, state: GameState, advice: Next): string {
  const label = choiceOf(story, state, advice)?.label.replace(/[.?!]+$/, '');
  if (label && hides(story, 'command box')) return `Try “${label}”.`;
  return `Try "${advice.command}".${label ? ` That is “${label}”.` : ''}`;
}

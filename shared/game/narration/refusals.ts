import { isCompassPoint, isDirection } from '../../story/directions';
import { capitalise, quoted } from '../../text/prose';
import type { Refusal } from '../moves';
import { theMonster } from './names';

const REASONS = {
  'game-over': 'The story is over.',
  'not-on-offer': 'That choice is not on offer.',
  'forced-loop': 'That way leads round a loop of forced passages, so you stay where you are.',
  'no-effect': 'Nothing happens.',
  'not-here': 'That is not here.',
  'not-carried': 'You are not carrying that.',
  'potions-stay': 'Your potions are too precious to drop.',
  'no-broom': 'You need to be carrying a broom to sweep.',
  'already-clean': 'The floor is already clean.',
  'no-monster': 'There is nothing here to fight.',
  'nowhere-to-run': 'You have only just begun, so there is nowhere to run back to.',
  'no-way-back': 'There is no open way back from here.',
  'no-potion': 'You have no potions.',
  'full-health': 'You are already at full health.',
};

export function explainRefusal(refusal: Refusal): string {
  switch (refusal.reason) {
    case 'broken-link':
      return `That leads to ${quoted(refusal.target)}, which is missing from the story. Try another way.`;
    case 'barred':
      return `${capitalise(theMonster(refusal.monster))} bars the way. Fight, or run back.`;
    case 'guarded':
      return `${capitalise(theMonster(refusal.monster))} is guarding it.`;
    case 'no-way':
    case 'shut':
      // As in a description, only a compass passage is admitted to exist while it is shut.
      if (refusal.reason === 'shut' && isCompassPoint(refusal.verb)) return 'That way is shut.';
      return isDirection(refusal.verb) ? "You can't go that way." : REASONS['no-effect'];
    default:
      return REASONS[refusal.reason];
  }
}

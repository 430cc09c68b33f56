import { letterAt } from '../../util/text/prose';
import { LETTERS } from '../vocabulary/words';
import { DIRECTIONS, type Direction } from '../../story/directions';
import type { Choice } from '../../story/labels';
import { type Story } from '../../story/story';
import { plainWords } from '../../util/text/markdown';
import { actionsFor, isPossible } from './actions';
import { holds } from './conditions';
import { openPassage, whyLocked, whyShut } from './movement';
import { withValues } from './narration/values';
import { choicesAt } from './script';
import type { GameState } from './state';

/** A choice with its label as it is shown now. */
export interface Offer extends Choice {
  /** What to type for the choice: its letter, or its number if the letter means something else. */
  readonly key: string;
}

function keyAt(story: Story, position: number): string {
  const letter = letterAt(position);
  const isTaken =
    letter === null ||
    (story.controls !== 'choices' &&
      (LETTERS[story.controls].has(letter) || story.synonyms.has(letter))) ||
    story.uses.passageVerbs.has(letter) ||
    story.uses.actionVerbs.has(letter);
  return isTaken ? String(position + 1) : letter;
}

/** Makes an offer of a choice. It copies each field, because a spread measurably slows every turn. */
export function offerOf(story: Story, state: GameState, choice: Choice): Offer {
  const { index, position, link, sign } = choice;
  const label = withValues(story, state, choice.label);
  return { index, position, link, label, sign, key: keyAt(story, position) };
}

/** The choices that the player can see now. */
export function offersAt(story: Story, state: GameState): Offer[] {
  if (state.status !== 'playing') return [];
  return choicesAt(story, state)
    .filter(({ link }) => holds(story, state, link.condition))
    .map((choice) => offerOf(story, state, choice));
}

export interface LockedOffer extends Offer {
  /** Why the choice is locked. `reason` is the author's text, and `why` is the plain words that are shown. */
  readonly reason: string;
  readonly why: string;
}

/** The choices that cannot be taken now, but are shown greyed out because the author gives a reason. */
export function lockedOffersAt(story: Story, state: GameState): LockedOffer[] {
  if (state.status !== 'playing') return [];
  const locked: LockedOffer[] = [];
  for (const choice of choicesAt(story, state)) {
    const reason = whyLocked(story, state, choice.link);
    if (reason === null) continue;
    locked.push({
      ...offerOf(story, state, choice),
      reason,
      why: withValues(story, state, story.isMarkdown ? plainWords(reason) : reason),
    });
  }
  return locked;
}

/** Directions in which something happens. A locked way with a message of its own is one of them. */
export function exitsAt(story: Story, state: GameState): Direction[] {
  return DIRECTIONS.filter(
    (direction) =>
      openPassage(story, state, direction) ??
      whyShut(story, state, direction) ??
      actionsFor(story, state, direction).some((action) => isPossible(story, state, action)),
  );
}

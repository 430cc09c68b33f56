import type { View } from '../../engine/game/view';

export interface ListedChoice {
  readonly key: string;
  /** The author's own marker, which is shown in place of the key and can be typed too. */
  readonly sign?: string;
  readonly label: string;
  /** Why the choice is locked, if it is. */
  readonly why?: string;
}

/** A key is the letter or the number of its choice's place in the list. */
function positionOf({ key }: ListedChoice): number {
  return Number(key) || key.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}

/** The open choices and the locked ones, in their author's order. */
export function listedChoices(
  view: Pick<View, 'choices' | 'locked' | 'signs'>,
): readonly ListedChoice[] {
  const { locked, signs } = view;
  const choices = signs
    ? view.choices.map((each) => ({ ...each, sign: signs[each.key] }))
    : view.choices;
  if (locked.length === 0) return choices;
  return [...choices, ...locked].sort((a, b) => positionOf(a) - positionOf(b));
}

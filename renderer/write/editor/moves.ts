import { invertedEffects } from '@codemirror/commands';
import { StateEffect } from '@codemirror/state';
import type { AcceptedEdit, StoryEdit } from '../../../shared/edit/story-edit';
import type { Point } from '../../../shared/util/geometry';

// Positions that a file cannot hold change no text. To share its undo history, they go through the
// text editor as effects.

/** A page with no position, before or after, is one that the canvas places by itself. */
export interface PageMove {
  readonly name: string;
  readonly before: Point | undefined;
  readonly after: Point | undefined;
}

export const movePages = StateEffect.define<readonly PageMove[]>();

const reversed = ({ name, before, after }: PageMove): PageMove => ({
  name,
  before: after,
  after: before,
});

export const undoableMoves = invertedEffects.of(({ effects }) =>
  effects.flatMap((effect) =>
    effect.is(movePages) ? movePages.of(effect.value.map(reversed)) : [],
  ),
);

/**
 * The moves that go with an edit. A name that is deleted or renamed keeps its position, since the
 * author may close the story without saving that change.
 */
export function movesFor(
  edit: StoryEdit,
  { positions = {}, page, renamed = [] }: AcceptedEdit,
  kept: ReadonlyMap<string, Point>,
): PageMove[] {
  const wanted = new Map<string, Point | undefined>();
  if (edit.type === 'add-page' && page !== undefined) wanted.set(page, undefined);
  if (edit.type === 'rename-page') wanted.set(page ?? edit.to.trim(), kept.get(edit.from));
  for (const [from, to] of renamed) wanted.set(to, kept.get(from));
  for (const [name, point] of Object.entries(positions)) wanted.set(name, point);
  return [...wanted]
    .map(([name, after]) => ({ name, before: kept.get(name), after }))
    .filter(({ before, after }) => before?.x !== after?.x || before?.y !== after?.y);
}

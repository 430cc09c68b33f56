import * as v from 'valibot';
import type { GameCommand } from '../commands/command';
import type { Outcome } from '../game/outcome';

const NOUN_TAKERS = ['go', 'examine', 'take', 'drop', 'sweep', 'fight', 'drink'] as const;
const wantsNoun = v.tupleWithRest([v.picklist(NOUN_TAKERS)], v.nullable(v.string()));

const nounQuestion = v.object({
  command: v.custom<GameCommand>((command) => v.is(wantsNoun, command) && command.length > 1),
  /** The names of the items that it might be, or none for any. */
  among: v.array(v.string()),
});

export const questionSchema = v.variant('about', [
  v.object({ about: v.literal('noun'), noun: nounQuestion }),
  /** A misspelt reply to a question about a noun leaves that question open too. */
  v.object({ about: v.literal('guess'), line: v.string(), noun: v.optional(nounQuestion) }),
  v.object({ about: v.literal('restart') }),
  v.object({ about: v.literal('goal') }),
  v.object({ about: v.literal('rewind'), turn: v.pipe(v.number(), v.integer()) }),
]);

export type NounQuestion = v.InferOutput<typeof nounQuestion>;

/** It is kept with the turn that asked it, so it is open whenever that turn is the last. */
export type Question = v.InferOutput<typeof questionSchema>;

export interface TurnOutcome extends Outcome {
  readonly asks?: Question;
}

import { Command, type InkCode } from './code';
import type { InkState } from './state';

/** All of a state but its text. The turn is left out of a story that never asks for it. */
export function exactKeyOf(code: InkCode, state: InkState): string {
  const { at, doubt, offers, globals, visits, lastTurns, turn, dealt, stack, seeded } = state;
  const hasClock = code.uses(Command.Turns) || code.uses(Command.TurnsSince);
  const stacks = offers.map(({ frames }) => frames);
  const clock = hasClock && [turn, lastTurns];
  const all = [at, doubt, stacks, globals, visits, clock, dealt, stack, seeded];
  return JSON.stringify(all);
}

import { COMMANDS } from '../game/command-table';
import type { GameCommand, Methods } from '../game/commands';
import type { Outcome } from '../game/outcome';

/** Calls the command's method on a `Game`. */
export function dispatch(game: Methods<Outcome>, [name, ...slots]: GameCommand): Outcome {
  return Reflect.apply(game[COMMANDS[name].method], game, slots) as Outcome;
}

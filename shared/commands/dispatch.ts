import type { Game } from '../game/game';
import type { Outcome } from '../game/outcome';
import type { GameCommand } from './command';

type Arguments<Name> =
  Extract<GameCommand, readonly [Name, ...unknown[]]> extends readonly [Name, ...infer Rest]
    ? Rest
    : never;

type Method<Name> = (game: Game, ...parts: Arguments<Name>) => Outcome;

const METHODS: { readonly [Name in GameCommand[0]]: Method<Name> } = {
  choice: (game, key) => game.choice(key),
  go: (game, verb, noun) => game.go(verb, noun),
  look: (game) => game.look(),
  examine: (game, noun) => game.examine(noun),
  inventory: (game) => game.inventoryList(),
  take: (game, noun) => game.take(noun),
  drop: (game, noun) => game.drop(noun),
  sweep: (game, place, tool) => game.sweep(place, tool),
  fight: (game, foe) => game.fight(foe),
  run: (game) => game.run(),
  drink: (game, noun) => game.drink(noun),
  stats: (game) => game.stats(),
  help: (game) => game.help(),
  quit: (game) => game.quit(),
};

export function dispatch(game: Game, [name, ...parts]: GameCommand): Outcome {
  const method = METHODS[name] as (game: Game, ...parts: (string | null)[]) => Outcome;
  return method(game, ...parts);
}

import { Game } from '../../shared/engine/game/game';
import { openPassage } from '../../shared/engine/game/movement';
import { itemsAt, monsterAt } from '../../shared/engine/game/state';
import { vertexOf, type Story } from '../../shared/story/story';

const KEYS = { north: 'w', west: 'a', south: 's', east: 'd' };

interface RamblersRoute {
  readonly to: number;
  readonly ways: readonly (keyof typeof KEYS)[];
}

export interface Policy {
  /** Ranks the monsters that can be reached; the lowest is fought next. */
  readonly rank: (monster: { level: number; row: number }) => number;
  readonly drinks: boolean;
}

/** Every scene that can be walked to without passing a monster, nearest first. */
function routesFrom({ story, state }: Game): RamblersRoute[] {
  const routes: RamblersRoute[] = [{ to: state.at, ways: [] }];
  for (const { to: at, ways } of routes) {
    if (monsterAt(story, state, at)) continue;
    for (const way of ['north', 'west', 'south', 'east'] as const) {
      const to = openPassage(story, { ...state, at }, way)?.to;
      if (to !== undefined && !routes.some((route) => route.to === to)) {
        routes.push({ to, ways: [...ways, way] });
      }
    }
  }
  return routes;
}

/** The way to the ending if it is clear, else to anything unguarded, else to the next fight. */
function nextRoute(game: Game, { rank }: Policy): RamblersRoute | undefined {
  const { story, state } = game;
  const routes = routesFrom(game);
  const fights = routes.flatMap((route) => {
    const monster = monsterAt(story, state, route.to);
    const row = story.map?.findIndex((scenes) => scenes.includes(vertexOf(story, route.to))) ?? 0;
    return monster ? { route, rank: rank({ level: monster.level, row }) } : [];
  });
  return (
    routes.find(({ to }) => vertexOf(story, to).ending === 'win') ??
    routes.find(({ to }) => !monsterAt(story, state, to) && itemsAt(story, state, to).length > 0) ??
    fights.sort((a, b) => a.rank - b.rank)[0]?.route
  );
}

/** Plays a monster map to its end, and gives the commands that a person would have typed. */
export function simulate(story: Story, seed: number, policy: Policy) {
  const game = new Game(story, { seed });
  const commands: string[] = [];
  while (game.state.status === 'playing') {
    const monster = monsterAt(story, game.state);
    const [thing] = monster ? [] : game.view().here;
    if (thing) {
      game.take(thing.name);
      commands.push(`take ${thing.name}`);
    } else if (monster) {
      const { hp, potions } = game.state;
      const drinks = policy.drinks && potions > 0 && hp <= monster.damage[1];
      if (drinks) game.drink();
      else game.fight();
      commands.push(drinks ? 'p' : 'f');
    } else {
      const route = nextRoute(game, policy);
      if (!route) throw new Error(`Nothing is left to do at ${game.view().at}.`);
      for (const way of route.ways) game.go(way);
      commands.push(...route.ways.map((way) => KEYS[way]));
    }
  }
  return { won: game.view().ending === 'win', commands };
}

export const SENSIBLE: Policy = { rank: ({ level }) => level, drinks: true };
/** Heads north, and fights whatever is in the way. */
export const HASTY: Policy = { rank: ({ row }) => row, drinks: true };
export const TEETOTAL: Policy = { ...SENSIBLE, drinks: false };

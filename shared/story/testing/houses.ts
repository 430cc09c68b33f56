import { fairDice } from '../../engine/game/dice';

export const PUZZLES = ['collect', 'use', 'lever', 'treasure', 'shop'] as const;
export type Puzzle = (typeof PUZZLES)[number];

export interface HousePlan {
  readonly rooms: number;
  readonly puzzles: number;
  /** The kinds take turns. */
  readonly kinds: readonly Puzzle[];
  /** Whether each puzzle opens the door to the next, rather than all of them the last. */
  readonly isChained?: boolean;
  /** What the last puzzle needs lies behind the last door, or the way to that door drops for good. */
  readonly flaw?: 'key behind its door' | 'one-way drop';
  /** Whether chained doors lock one way only. A key can then be left behind its door. */
  readonly hasLatches?: boolean;
  readonly seed?: number;
}

interface HouseRoom {
  readonly text: string;
  readonly adjacent: { verb: string; to: string; if?: string }[];
  readonly items: string[];
  readonly actions: object[];
}

/** A word of letters alone, different for each number. */
export function wordFor(prefix: string, number: number): string {
  return prefix + String(number).replaceAll(/\d/g, (digit) => 'bcdfghjklm'.charAt(Number(digit)));
}

/** Puts one puzzle's parts in place, and gives the condition that shows it solved. */
function lay(
  kind: Puzzle,
  index: number,
  [source, site, shop]: [HouseRoom, HouseRoom, HouseRoom],
  sold: number,
): string {
  const [item, flag, ware] = [wordFor('gem', index), `f${index}`, wordFor('ware', index)];
  if (kind === 'lever') {
    source.actions.push({ verb: wordFor('pull', index), if: `not ${flag}`, do: [`set ${flag}`] });
    return flag;
  }
  source.items.push(item);
  if (kind === 'collect') return `has ${item}`;
  if (kind === 'use') {
    site.actions.push({
      verb: 'use',
      item,
      if: `not ${flag}`,
      do: [`remove ${item}`, `set ${flag}`],
    });
    return flag;
  }
  if (kind === 'treasure') {
    shop.actions.push({ verb: 'deposit', item, do: [`remove ${item}`, 'score += 1'] });
    return `score >= ${sold}`;
  }
  shop.actions.push(
    { verb: 'sell', item, do: [`remove ${item}`, 'gold += 5'] },
    { verb: `buy ${ware}`, if: `gold >= 5 and not has ${ware}`, do: [`give ${ware}`, 'gold -= 5'] },
  );
  return `has ${ware}`;
}

/** A JSON story: a grid of rooms with puzzles about it, and a last door that needs them all. */
export function house({
  rooms: count,
  puzzles,
  kinds,
  isChained,
  flaw,
  hasLatches,
  seed = 0,
}: HousePlan): object {
  let random = seed;
  const below = (limit: number): number => {
    const rolled = fairDice(random, [0, limit - 1]);
    ({ random } = rolled);
    return rolled.roll;
  };
  const newRoom = (): HouseRoom => ({ text: 'A room.', adjacent: [], items: [], actions: [] });
  const nameOf = (index: number): string => (index === 0 ? 'START' : `R${index}`);
  const rooms = Array.from({ length: count }, newRoom);
  const [porch, vault] = [newRoom(), newRoom()];
  const roomAt = (index: number): HouseRoom => rooms[index] ?? vault;
  /** Chained rooms open in their order, a few with each puzzle. */
  const stageOf = (index: number): number =>
    isChained ? Math.floor((index * puzzles) / count) : 0;

  let treasures = 0;
  const solved = Array.from({ length: puzzles }, (_, index) => {
    const kind = kinds[index % kinds.length] ?? 'collect';
    const open = isChained ? Math.ceil(((index + 1) * count) / puzzles) : count;
    const isLost = flaw === 'key behind its door' && index === puzzles - 1;
    const places: [HouseRoom, HouseRoom, HouseRoom] = [
      isLost ? vault : roomAt(below(open)),
      roomAt(below(open)),
      roomAt(0),
    ];
    return lay(kind, index, places, kind === 'treasure' ? ++treasures : 0);
  });

  const width = Math.ceil(Math.sqrt(count));
  const join = (from: number, to: number, [there, back]: [string, string]): void => {
    const lock = stageOf(to) > stageOf(from) ? solved[stageOf(to) - 1] : undefined;
    roomAt(from).adjacent.push({ verb: there, to: nameOf(to), if: lock });
    roomAt(to).adjacent.push({ verb: back, to: nameOf(from), if: hasLatches ? undefined : lock });
  };
  for (let index = 0; index < count; index++) {
    if ((index + 1) % width !== 0 && index + 1 < count) join(index, index + 1, ['east', 'west']);
    if (index + width < count) join(index, index + width, ['south', 'north']);
  }
  roomAt(count - 1).adjacent.push({ verb: 'down', to: 'PORCH' });
  if (flaw !== 'one-way drop') porch.adjacent.push({ verb: 'up', to: nameOf(count - 1) });
  porch.adjacent.push({ verb: 'in', to: 'VAULT', if: solved.join(' and ') });
  vault.adjacent.push({ verb: 'out', to: 'WIN' });
  return {
    ...Object.fromEntries(rooms.map((room, index) => [nameOf(index), room])),
    PORCH: porch,
    VAULT: vault,
    WIN: { text: 'Won.', ending: 'win' },
  };
}

import { fairDice } from '../../engine/game/dice';
import { wordFor } from './houses';

// Houses of any size that use the world model: doors, chests, tables, a lamp, a coat, a walker and a
// deadline. The rooms form a tree, with a few more links between rooms that no door divides. Every
// door can be passed both ways and the lamp cannot be put down, so there is no trap but a planted one.

/** Where the key of a door is kept. */
export const HIDING_PLACES = ['table', 'chest', 'locked chest', 'dark room', 'nested box'] as const;
/** A key may also be kept by the walker, who hands it over when greeted. */
export type HidingPlace = (typeof HIDING_PLACES)[number] | 'walker';

export const PLANTED_TRAPS = ['one-way door', 'key used up', 'oil', 'lamp left behind'] as const;
export type PlantedTrap = (typeof PLANTED_TRAPS)[number];

interface ReportedTrap {
  readonly kind: string;
  readonly commands: string[];
  readonly item: string | null;
  readonly counter?: string;
  readonly others?: ReportedTrap[];
}

/** Picks out the planted trap from those of a report. */
export function plantedAmong(
  traps: ReportedTrap[],
  planted: PlantedTrap,
): ReportedTrap | undefined {
  const isPlanted = ({ kind, commands, item, counter }: ReportedTrap): boolean =>
    ({
      'one-way door': kind === 'move' && commands.at(-1) === 'down',
      'key used up': kind === 'move' && Boolean(commands.at(-1)?.startsWith('melt')),
      oil: counter === 'oil',
      'lamp left behind': kind === 'left-item' && item === 'lamp',
    })[planted];
  return traps.flatMap((trap) => [trap, ...(trap.others ?? [])]).find(isPlanted);
}

export interface FurnishedPlan {
  readonly rooms?: number;
  /** One puzzle is a windy passage that needs the coat. Each of the others is a locked door. */
  readonly puzzles?: number;
  /** The kinds take turns. */
  readonly kinds?: readonly HidingPlace[];
  readonly trap?: PlantedTrap;
  /** The deadline, as a multiple of the walkthrough's length. With `null` there is none. */
  readonly slack?: number | null;
  readonly seed?: number;
}

interface Room {
  readonly name: string;
  readonly cell: readonly [x: number, y: number];
  readonly parent: Room | null;
  /** The verbs that lead here from the parent, and back to it. */
  readonly verbs: readonly [there: string, back: string];
  readonly fields: { text: string; items: string[]; adjacent: object[]; [more: string]: unknown };
}

const STEPS = [
  [1, 0, 'east', 'west'],
  [-1, 0, 'west', 'east'],
  [0, 1, 'south', 'north'],
  [0, -1, 'north', 'south'],
] as const;

function newRoom(
  name: string,
  cell: Room['cell'],
  parent: Room | null,
  verbs: Room['verbs'],
): Room {
  return { name, cell, parent, verbs, fields: { text: 'A room.', items: [], adjacent: [] } };
}

/** Grows a tree of rooms on a grid, so that each room comes after the one that leads to it. */
function growRooms(start: Room, count: number, one: <T>(values: readonly T[]) => T): Room[] {
  const rooms = new Map([[String(start.cell), start]]);
  while (rooms.size < count) {
    const [parent, [x, y, there, back]] = [one([...rooms.values()]), one(STEPS)];
    const cell = [parent.cell[0] + x, parent.cell[1] + y] as const;
    if (!rooms.has(String(cell)))
      rooms.set(String(cell), newRoom(`R${rooms.size}`, cell, parent, [there, back]));
  }
  return [...rooms.values()];
}

const ancestry = (room: Room | null): Room[] => (room ? [room, ...ancestry(room.parent)] : []);

/** The verbs that lead from one room to another along the tree. */
function pathBetween(from: Room, to: Room): string[] {
  const [up, down] = [ancestry(from), ancestry(to)];
  return [
    ...up.filter((room) => !down.includes(room)).map(({ verbs }) => verbs[1]),
    ...down
      .filter((room) => !up.includes(room))
      .map(({ verbs }) => verbs[0])
      .reverse(),
  ];
}

/** What a player must do in one room. `needsLight` is false for a door, which can be found in the dark. */
interface Errand {
  readonly room: Room;
  readonly commands: readonly string[];
  readonly needsLight: boolean;
}

/** Runs the errands in order, with the lamp lit only where it is needed. */
function walkthroughOf(start: Room, errands: readonly Errand[]): string[] {
  return errands.flatMap(({ room, commands, needsLight }, index) => [
    ...pathBetween(errands[index - 1]?.room ?? start, room),
    ...(needsLight && room.fields.dark ? ['turn on lamp', ...commands, 'turn off lamp'] : commands),
  ]);
}

/** A JSON story, and a walkthrough that wins it by a sensible route, though not the shortest. */
export function furnishedHouse({
  rooms: count = 60,
  puzzles = 40,
  kinds = HIDING_PLACES,
  trap,
  slack = 2,
  seed = 0,
}: FurnishedPlan = {}): { source: object; walkthrough: string[] } {
  if (puzzles < 1 || count < Math.max(3, puzzles + 1)) throw new Error('There are too few rooms.');
  let random = seed;
  const one = <T>(values: readonly T[]): T => {
    const rolled = fairDice(random, [0, values.length - 1]);
    ({ random } = rolled);
    return values[rolled.roll] as T;
  };
  const start = newRoom('START', [0, 0], null, ['', '']);
  const rooms = growRooms(start, count, one);
  const last = rooms.at(-1) ?? start;
  const porch = newRoom('PORCH', [0, 0], last, ['down', 'up']);
  const items: Record<string, object> = {
    stand: { fixed: true, supporter: true, items: ['lamp'] },
    lamp: { light: true, on: false, droppable: trap === 'lamp left behind' },
    keeper: { route: ['START', 'START', 'R1'] },
  };
  start.fields.items.push('stand');
  const actions: object[] = [];
  const errands: Errand[] = [];
  const errand = (room: Room, ...commands: string[]): void =>
    void errands.push({ room, commands, needsLight: true });
  errand(start, 'take lamp');

  /** Puts a key in one of the rooms that the player can already reach. */
  const hide = (key: string, kind: HidingPlace, index: number, reached: readonly Room[]): void => {
    const named = (prefix: string): string => wordFor(prefix, index);
    const [table, chest, box, pin] = [named('table'), named('chest'), named('box'), named('pin')];
    const room = one(kind === 'dark room' ? reached.slice(1) : reached);
    const lid = { container: true, open: false };
    const furnish = (name: string, fields: object, ...commands: string[]): void => {
      items[name] = { fixed: true, ...fields };
      room.fields.items.push(name);
      errand(room, ...commands, `take ${key}`);
    };
    if (kind === 'walker') {
      actions.push({ verb: named('greet'), item: 'keeper', once: true, do: [`give ${key}`] });
      errand(start, `${named('greet')} keeper`);
    } else if (kind === 'dark room') {
      room.fields.dark = true;
      room.fields.items.push(key);
      errand(room, `take ${key}`);
    } else if (kind === 'table') furnish(table, { supporter: true, items: [key] });
    else if (kind === 'chest') furnish(chest, { ...lid, items: [key] }, `open ${chest}`);
    else if (kind === 'nested box') {
      items[box] = { ...lid, items: [key] };
      furnish(chest, { ...lid, items: [box] }, `open ${chest}`, `open ${box}`);
    } else {
      const other = one(reached);
      other.fields.items.push(pin);
      errand(other, `take ${pin}`);
      const fields = { ...lid, locked: true, key: pin, items: [key] };
      furnish(chest, fields, `unlock ${chest}`, `open ${chest}`);
    }
  };
  /** Makes a locked door, hides its key, and gives the fields of a link through it. */
  const lockedDoor = (index: number, kind: HidingPlace, room: Room, reached: readonly Room[]) => {
    const [door, key] = [wordFor('door', index), wordFor('key', index)];
    items[door] = { open: false, locked: true, key };
    hide(key, kind, index, reached);
    errands.push({ room, commands: [`unlock ${door}`], needsLight: false });
    return { through: door };
  };
  const kindOf = (index: number): HidingPlace => kinds[index % kinds.length] ?? 'table';

  // The last puzzle is the door of the porch. The others guard rooms, spread evenly through the house.
  const gates = new Map<Room, object>();
  for (let index = 0; index < puzzles - 1; index++) {
    const at = 2 + Math.floor((index * (count - 2)) / (puzzles - 1));
    const [room = last, reached] = [rooms[at], rooms.slice(0, at)];
    if (index === Math.floor(puzzles / 2)) {
      const wardrobe = one(reached);
      items.coat = { wearable: true };
      wardrobe.fields.items.push('coat');
      errand(wardrobe, 'take coat', 'wear coat');
      gates.set(room, { if: 'coat is worn' });
    } else gates.set(room, lockedDoor(index, kindOf(index), room.parent ?? start, reached));
  }
  const needsDark = trap === 'oil' || trap === 'lamp left behind';
  const exit = lockedDoor(puzzles - 1, needsDark ? 'dark room' : kindOf(puzzles - 1), porch, rooms);

  // A gate with nothing behind it gets a bell that must be rung, so that every puzzle is needed.
  const bells: string[] = [];
  const ending = errands.splice(-1);
  for (const room of [...gates.keys()].reverse()) {
    if ([...errands, ...ending].some((each) => ancestry(each.room).includes(room))) continue;
    const flag = wordFor('rung', bells.length);
    bells.push(flag);
    room.fields.actions = [{ verb: 'ring', if: `not ${flag}`, do: [`set ${flag}`] }];
    errands.push({ room, commands: ['ring'], needsLight: false });
  }
  errands.push(...ending);

  const zoneOf = (room: Room): Room => ancestry(room).find((each) => gates.has(each)) ?? start;
  for (const room of rooms) {
    for (const [x, y, verb] of STEPS) {
      const cell = String([room.cell[0] + x, room.cell[1] + y]);
      const next = rooms.find((each) => String(each.cell) === cell);
      if (!next) continue;
      const child = next.parent === room ? next : room.parent === next ? room : null;
      if (!child && zoneOf(next) !== zoneOf(room)) continue;
      // Without this, a player with no lamp could lock a door behind them and lose its key in the dark.
      const gate: { if?: string } = (child && gates.get(child)) ?? {};
      const needs = [gate.if ?? [], room === start ? 'has lamp' : []].flat().join(' and ');
      room.fields.adjacent.push({ verb, to: next.name, ...gate, if: needs || undefined });
    }
  }
  last.fields.adjacent.push({ verb: 'down', to: 'PORCH' });
  if (trap !== 'one-way door') porch.fields.adjacent.push({ verb: 'up', to: last.name });
  porch.fields.adjacent.push({
    verb: 'out',
    to: 'WIN',
    ...exit,
    if: bells.join(' and ') || undefined,
  });
  if (trap === 'key used up') {
    const key = wordFor('key', puzzles - 1);
    start.fields.actions = [{ verb: 'melt', item: key, do: [`remove ${key}`] }];
  }

  // The keeper is away from START on every third turn.
  const walkthrough: string[] = [];
  for (const command of [...walkthroughOf(start, errands), 'out']) {
    if (command.endsWith(' keeper') && walkthrough.length % 3 === 2) walkthrough.push('wait');
    walkthrough.push(command);
  }

  const counters: Record<string, object> = {};
  const everyTurn: object[] = [];
  if (trap === 'oil') {
    const inTheDark = errands.filter(({ room, needsLight }) => needsLight && room.fields.dark);
    const burnt = inTheDark.reduce((sum, { commands }) => sum + commands.length + 1, 0);
    counters.oil = { start: 2 * burnt, min: 0 };
    everyTurn.push(
      { if: 'lamp is on', do: ['oil -= 1'] },
      { if: 'lamp is on and oil == 0', say: 'The lamp dies.', do: ['switch lamp off'] },
    );
    actions.push({ verb: 'turn on', item: 'lamp', if: 'oil == 0', say: 'It is dry.' });
  }
  if (slack !== null) {
    const turns = Math.ceil(walkthrough.length * slack);
    counters.clock = { max: turns };
    everyTurn.push({ do: ['clock += 1'] }, { if: `clock == ${turns}`, to: 'LATE' });
  }
  const source = {
    $story: { everyTurn, actions },
    $counters: counters,
    $items: items,
    ...Object.fromEntries([...rooms, porch].map(({ name, fields }) => [name, fields])),
    WIN: { text: 'Won.', ending: 'win' },
    ...(slack !== null && { LATE: { text: 'Too late.', ending: 'lose' } }),
  };
  return { source, walkthrough };
}

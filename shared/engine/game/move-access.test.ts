import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HERE, HERO_DAMAGE, HERO_HP, HERO_LEVEL, HERO_POTIONS } from '../../story/rules/access';
import { isOfItem } from '../../story/rules/access';
import { isUnique } from '../../story/story';
import { randomStory, VERBS } from '../../story/testing/random-stories';
import { randomWorldStory } from '../../story/testing/random-worlds';
import { load } from '../../story/testing/stories';
import { MOVE_ROWS, rowOf } from './commands';
import { fairDice } from './dice';
import { isRefusal } from './events';
import { accessOfRule, forEachConsequence, rulesSetOff, standInsAt } from './move-access';
import { NO_SLOTS, slot, withSlot } from '../../util/slots';
import { contentsOf, itemsAt } from './state';
import { step } from './step';

// A state is taken apart into numbered cells, so that any of them can be compared or replaced.

const MARKS = ['visited', 'swept', 'beaten'];
const PLAIN = ['status', 'at', 'previous', 'wounds', 'level', 'hp', 'boost', 'random'];
const countOf = (list, item) => list.filter((each) => each === item).length;

function cellsOf(story, state) {
  const cells = Object.fromEntries(PLAIN.map((name) => [name, state[name]]));
  for (const id of story.variables.keys()) cells[`variable ${id}`] = slot(state.variables, id) ?? 0;
  for (const item of story.items.keys()) {
    cells[`carried ${item}`] = item === story.potion ? state.potions : countOf(state.carried, item);
  }
  for (const { id } of story.byId) {
    for (const mark of MARKS) cells[`${mark} ${id}`] = Number(slot(state[mark], id));
    for (const item of story.items.keys()) {
      cells[`lying ${item} at ${id}`] = countOf(itemsAt(story, state, id), item);
    }
  }
  for (const holder of story.holders) {
    for (const item of story.items.keys())
      cells[`${item} in ${holder}`] = countOf(contentsOf(story, state, holder), item);
  }
  return cells;
}

/** The cells that say where an item is. */
const whereaboutsOf = ({ byId, holders }, item) => [
  `carried ${item}`,
  ...byId.map(({ id }) => `lying ${item} at ${id}`),
  ...holders.map((holder) => `${item} in ${holder}`),
];

function stateOf(story, cells) {
  const table = (keys, valueOf) =>
    [...keys].reduce(
      (all, key) => (valueOf(key) ? withSlot(all, key, valueOf(key)) : all),
      NO_SLOTS,
    );
  const listOf = (name) => [...story.items.keys()].flatMap((id) => Array(cells[name(id)]).fill(id));
  const vertices = story.byId.map(({ id }) => id);
  return {
    ...Object.fromEntries(PLAIN.map((name) => [name, cells[name]])),
    ...Object.fromEntries(
      MARKS.map((mark) => [mark, table(vertices, (id) => cells[`${mark} ${id}`])]),
    ),
    variables: table(story.variables.keys(), (id) => cells[`variable ${id}`]),
    floors: table(vertices, (at) => listOf((id) => `lying ${id} at ${at}`)),
    contents: table(story.holders, (holder) => listOf((id) => `${id} in ${holder}`)),
    carried: listOf((id) => `carried ${id}`).filter((id) => id !== story.potion),
    potions: cells[`carried ${story.potion}`] ?? 0,
  };
}

function randomCells(story, random, at) {
  const roll = (low, high) => ({ random } = fairDice(random, [low, high])).roll;
  const blank = cellsOf(story, {
    carried: [],
    floors: [],
    contents: [],
    visited: [],
    swept: [],
    beaten: [],
    variables: [],
  });
  const cells = {
    ...Object.fromEntries(Object.keys(blank).map((name) => [name, Math.max(0, roll(-1, 2))])),
    ...{ status: 'playing', at, previous: roll(0, story.byId.length - 1), wounds: 0 },
    ...{ level: roll(1, 2), hp: roll(1, 6), random: roll(0, 999) },
  };
  for (const [item, thing] of story.items.entries()) {
    for (const variable of Object.values(thing.flags)) cells[`variable ${variable}`] = roll(0, 1);
    if (!isUnique(thing)) continue;
    // A unique thing is in one place, mostly within reach. It is in no later holder, so never in itself.
    const holders = story.holders.filter((holder) => holder < item || thing.holds === null);
    const places = whereaboutsOf({ ...story, holders }, item).concat(
      `carried ${item}`,
      `lying ${item} at ${at}`,
    );
    for (const name of whereaboutsOf(story, item)) cells[name] = 0;
    if (!thing.isDoor) cells[places[roll(0, places.length - 1)]] = 1;
  }
  return cells;
}

function declared(story, at, move) {
  const standIns = standInsAt(story, at, move).map((action) => ({ ...action, effects: [] }));
  const all = [rowOf(move).access(story, move), ...standIns.map((action) => accessOfRule(action))];
  forEachConsequence(story, at, rulesSetOff(story, at, move), {
    onRule: (rule) => all.push(accessOfRule(rule)),
    onArrival: (_vertex, access) => all.push(access),
  });
  const ofHero = {
    [HERO_LEVEL]: ['level'],
    [HERO_HP]: ['hp'],
    [HERO_DAMAGE]: ['boost'],
    [HERO_POTIONS]: [`carried ${story.potion}`],
  };
  const cellsIn = (each) => {
    const { part, key, vertex } = each;
    if (isOfItem(each) && story.holders.length > 0) return whereaboutsOf(story, key);
    if (part === 'dice') return ['random'];
    if (part === 'at') return ['at'];
    if (part === 'lying') {
      const vertices = vertex === undefined ? [...story.byId.keys()] : [vertex];
      return vertices.map((id) => `lying ${key} at ${id}`);
    }
    if (part === 'health') return ['hp', 'wounds', `carried ${story.potion}`];
    if (part === 'at-hand') return [`carried ${key}`, `lying ${key} at ${at}`];
    if (part === 'potions') return [`lying ${story.potion} at ${key}`, `carried ${story.potion}`];
    if (part === 'variable') return ofHero[key] ?? [`variable ${key}`];
    return [`${part} ${key === HERE ? at : key}`];
  };
  const named = (side) => all.flatMap((access) => access[side].flatMap(cellsIn));
  const writes = ['status', 'at', 'previous', 'wounds', ...named('writes')];
  // Whether an item is in reach also depends on the holders, their lids and where the walkers are.
  const hasItems = all.some(({ reads, writes }) => [...reads, ...writes].some(isOfItem));
  const reach = [
    ...story.holders.flatMap((holder) => whereaboutsOf(story, holder)),
    ...story.holders.map((holder) => `variable ${story.items[holder].flags.open}`),
    ...story.walkers.map((walker) => `variable ${story.items[walker].walk.variable}`),
  ];
  return { writes, reads: new Set([...writes, ...named('reads'), ...(hasItems ? reach : [])]) };
}

function everyMove(story, at) {
  const items = [...story.items.keys()];
  const links = [...story.byId[at].adjacent.keys()];
  const values = {
    link: links,
    verb: VERBS,
    item: items,
    words: [],
    'item if needed': [undefined, ...story.holders],
  };
  const combined = (type, slots) =>
    Object.entries(slots).reduce(
      (moves, [name, kind]) =>
        moves.flatMap((move) => values[kind].map((value) => ({ ...move, [name]: value }))),
      [{ type }],
    );
  // Nearly all mixtures of a verb, two things and a topic would fit no action.
  const acts = [...story.byId[at].actions, ...story.actions].flatMap(
    ({ verb, item, target, topics }) =>
      [null, ...topics].map((topic) => ({ type: 'act', verb, item, target, topic })),
  );
  return Object.entries(MOVE_ROWS).flatMap(([type, { slots, sort }]) =>
    sort === 'action' ? acts : combined(type, slots),
  );
}

const pick = (cells, isWanted) =>
  Object.fromEntries(Object.entries(cells).filter(([name]) => isWanted(name)));

it('declares all that step changes, and all that it depends on', { timeout: 60_000 }, () => {
  const made = new Set();
  const check = (source, seed) => {
    const { story } = load(source);
    for (const { id: at } of story.byId) {
      const [cells, others] = [0, 1].map((n) => randomCells(story, seed + 2 * at + n, at));
      const state = stateOf(story, cells);
      for (const move of everyMove(story, at)) {
        const stepped = step(story, state, move, fairDice);
        // Most verbs mean nothing at most places.
        if (isRefusal(stepped) && ('verb' in move || 'target' in move) && (seed + at) % 8 !== 0)
          continue;
        const { reads, writes } = declared(story, at, move);
        const isRead = (name) => reads.has(name);
        const alike = step(
          story,
          stateOf(story, { ...others, ...pick(cells, isRead) }),
          move,
          fairDice,
        );
        expect(isRefusal(alike), JSON.stringify(move)).toBe(isRefusal(stepped));
        if (isRefusal(stepped)) continue;

        made.add(move.type);
        const after = cellsOf(story, stepped.state);
        const strays = pick(after, (name) => after[name] !== cells[name] && !writes.includes(name));
        expect(strays, JSON.stringify(move)).toEqual({});
        expect(pick(cellsOf(story, alike.state), isRead), JSON.stringify(move)).toEqual(
          pick(after, isRead),
        );
      }
    }
  };
  fc.assert(fc.property(randomStory, fc.nat(), check), { seed: 1, numRuns: 50 });
  fc.assert(fc.property(randomWorldStory, fc.nat(), check), { seed: 1, numRuns: 15 });
  // A reply belongs to a story with Harlowe's macros, which has none of these rules.
  expect([...made].sort()).toEqual(
    Object.keys(MOVE_ROWS)
      .filter((type) => type !== 'reply')
      .sort(),
  );
});

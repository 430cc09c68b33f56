import { holds } from '../../engine/game/conditions';
import { fairDice } from '../../engine/game/dice';
import { begin } from '../../engine/game/step';
import { furnishedHouse, HIDING_PLACES, PLANTED_TRAPS } from '../../story/testing/furnished-houses';
import { load } from '../../story/testing/stories';
import { chances } from './chances';
import { byMoves } from './naive-search';
import { tinyStory } from './tiny-stories';

// Tiny stories that use the world model. Each has few things, so that a naive search can meet all its
// states, and rules that are all about those things, so that they get in one another's way.

const PORTABLES = ['key', 'key', 'coin', 'box', 'box', 'lamp', 'lamp', 'coat'];
const FIXTURES = ['chest', 'chest', 'table', 'door', 'door', 'cat'];
const THEMES = ['darkness', 'forced', 'monster', 'entering', 'gates', 'stand-ins', 'shared verbs'];
const WAYS = [
  ['north', 'south'],
  ['east', 'west'],
  ['up', 'down'],
];

/** The `$items` of a story, not yet put anywhere. */
function drawThings({ chance, one, some, maybe }, places, { portables, fixtures }) {
  const names = [
    ...new Set([
      ...some(...portables, () => one(PORTABLES)),
      ...some(...fixtures, () => one(FIXTURES)),
    ]),
  ];
  const tools = names.filter((name) => PORTABLES.includes(name));
  const lid = (percent) => chance(percent) && { open: chance(40) };
  const lock = (percent) =>
    chance(percent) && {
      open: false,
      locked: chance(65),
      key: maybe(tools.length > 0 ? 85 : 0, () => one(tools)),
    };
  const kinds = {
    key: () => ({}),
    coin: () => ({}),
    box: () => ({ container: true, ...lid(75), ...lock(20), light: maybe(8, () => true) }),
    lamp: () => ({ light: true, on: maybe(75, () => chance(35)) }),
    coat: () => ({ wearable: true, container: maybe(25, () => true) }),
    chest: () => ({ fixed: true, container: true, ...lid(85), ...lock(40) }),
    table: () => ({ fixed: chance(80), supporter: true, ...lid(8) }),
    door: () => ({ ...lid(90), ...lock(65) }),
    cat: () => ({
      route: some(2, 3, () => one(places)),
      light: maybe(35, () => true),
      container: maybe(25, () => true),
    }),
  };
  return Object.fromEntries(
    names.map((name) => [
      name,
      { ...kinds[name](), ...(tools.includes(name) && chance(20) && { droppable: false }) },
    ]),
  );
}

/** The tests and effects that can be written about the things, and the verbs that can be replaced. */
function wordsAbout({ one }, things, places) {
  const names = Object.keys(things);
  const holders = names.filter((name) => things[name].container || things[name].supporter);
  const [tests, changes, verbs] = [[], [], []];
  for (const [item, thing] of Object.entries(things)) {
    const add = (test, undoing, ...own) => {
      tests.push(test, test);
      changes.push(...undoing);
      verbs.push(...own.map((verb) => ({ verb, item })));
    };
    if (thing.open !== undefined)
      add(`${item} is open`, [`open ${item}`, `close ${item}`], 'open', 'close');
    if ('locked' in thing)
      add(`${item} is locked`, [`lock ${item}`, `unlock ${item}`], 'unlock', 'lock');
    if (thing.on !== undefined)
      add(`${item} is on`, [`switch ${item} on`, `switch ${item} off`], 'turn on', 'turn off');
    if (thing.wearable) add(`${item} is worn`, [], 'wear', 'take off', 'take off');
    if (item === 'door') continue;
    tests.push(`${item} at ${one(places)}`);
    changes.push(`remove ${item}`, one([`put ${item} here`, `put ${item} at ${one(places)}`]));
    if (thing.fixed || thing.route) continue;
    add(`has ${item}`, [`remove ${item}`], one(['take', 'drop']));
    // An endless supply of a plain item would make the states endless.
    changes.push(
      item === 'key' || item === 'coin'
        ? { if: `not gave`, do: ['set gave', `give ${item}`] }
        : `give ${item}`,
    );
    for (const target of holders.filter((each) => each !== item)) {
      tests.push(...Array(3).fill(`${item} in ${target}`));
      changes.push(`put ${item} in ${target}`);
      verbs.push({ verb: 'put', item, target });
    }
  }
  return { holders, tests, changes, verbs };
}

/** Some `everyTurn` rules and their counters: a deadline, something like one, oil, a tide or a clockwork. */
function drawTime({ between, chance, one, some, maybe }, { things, places, condition, effects }) {
  const [counters, rules, tests, changes, actions] = [{}, [], [], [], []];
  const deadline = (clock, to) => {
    const turns = between(2, 7);
    const isDown = chance(25);
    counters[clock] = isDown ? { start: turns, min: 0 } : { max: turns + one([0, 0, 1]) };
    const step = one(['1', '1', '1', '1', '1', '1', '2', things.box ? '1' : 'roll 1 to 2']);
    const tick = { do: [`${clock} ${isDown ? '-=' : '+='} ${step}`] };
    const end = {
      if: isDown ? `${clock} == 0` : `${clock} ${one(['==', '>='])} ${turns}`,
      to,
      once: maybe(15, () => true),
    };
    rules.push(...(chance(80) ? [tick, end] : [end, tick]));
    if (chance(35)) tests.push(`${clock} ${one(['==', '>=', '<', '!='])} ${between(1, turns)}`);
    return { tick, end };
  };
  const kinds = {
    deadline: () => deadline('clock', one(['LATE', 'LATE', 'LATE', 'LOSE'])),
    'two deadlines': () => [deadline('clock', 'LATE'), deadline('fuse', one(['LATE', 'LOSE']))],
    'nearly a deadline': () => {
      const { tick, end } = deadline('clock', 'LATE');
      one([
        () => (tick.if = condition(100)),
        () => (tick.do = [{ if: condition(100), do: tick.do }]),
        () => (end.if += ` and ${condition(100, 1)}`),
        () => (end.to = one([...places, 'WIN'])),
        () =>
          actions.push({ verb: 'wind', if: condition(50), do: [one(['clock = 1', 'clock -= 2'])] }),
        () => changes.push('clock += 1', 'clock = 2'),
      ])();
    },
    oil: () => {
      const full = between(1, 4);
      const isLamp = things.lamp?.on !== undefined;
      const burning = isLamp ? 'lamp is on' : condition(70, 1);
      counters.oil = { start: full, min: 0, max: full };
      rules.push({ if: burning, do: ['oil -= 1'] });
      if (isLamp) rules.push({ if: 'oil == 0', do: ['switch lamp off'] });
      if (isLamp && chance(60))
        actions.push({ verb: 'turn on', item: 'lamp', if: 'oil == 0', say: 'Dry.' });
      if (!isLamp || chance(40))
        tests.push(
          ...some(2, 3, () => one(['oil > 0', 'oil > 0', 'oil == 1', 'oil == 0', 'oil >= 2'])),
        );
      if (chance(35)) {
        const refill = one([`oil = ${full}`, 'oil += 1', 'oil += 2']);
        actions.push({ verb: 'fill', if: condition(60), once: chance(50), do: [refill] });
      }
    },
    tide: () => {
      const high = between(2, 3);
      counters.tide = { min: 0, max: high };
      rules.push({
        do: ['tide += 1', ...(chance(65) ? [{ if: `tide == ${high}`, do: ['tide = 0'] }] : [])],
      });
      tests.push(
        ...some(2, 3, () => `tide ${one(['==', '==', '<', '>='])} ${between(1, high - 1)}`),
      );
    },
    // The condition and the effects of a clockwork are drawn last, so that they can use the counters.
    clockwork: () => {},
  };
  const chosen = new Set(
    some(1, 2, () => one([...Object.keys(kinds), 'deadline', 'deadline', 'oil', 'oil'])),
  );
  const timed = [...chosen].filter((kind) => kind.includes('deadline'));
  for (const kind of chosen) if (!timed.slice(1).includes(kind)) kinds[kind]();
  const addClockwork = () => {
    for (
      let left = chosen.has('clockwork') ? between(1, 2) : Number(chance(20));
      left > 0;
      left--
    ) {
      const to = maybe(25, () => one([...places, ...places, 'LOSE', 'WIN']));
      const rule = {
        if: condition(to ? 100 : 85),
        do: effects(to ? 30 : 100),
        to,
        once: chance(35),
      };
      rules.splice(between(0, rules.length), 0, rule);
    }
  };
  return { counters, rules, tests, changes, actions, addClockwork };
}

/** Puts each thing in the player's hand, in a holder or on a floor. There may be two coins. */
function placeThings({ chance, one }, story, places, holders) {
  const things = story.$items;
  const placed = [];
  for (const name of [...holders, ...Object.keys(things).filter((each) => !holders.includes(each))]
    .sort((a, b) => Number(FIXTURES.includes(b)) - Number(FIXTURES.includes(a)))
    .flatMap((each) => (each === 'coin' && chance(60) ? [each, each] : [each]))) {
    const thing = things[name];
    const outer = holders.filter((each) => placed.includes(each));
    placed.push(name);
    if (name === 'door' || thing.route) continue;
    if (!thing.fixed && outer.length > 0 && chance(45))
      (things[one(outer)].items ??= []).push(name);
    else if (!thing.fixed && chance(40))
      Object.assign(thing, { carried: true }, thing.wearable && { worn: chance(50) });
    else story[one(places)].items.push(name);
  }
}

/**
 * A condition drawn at random is mostly met at once or never. So this plays at random for a while, and
 * gives the place where it stopped and some tests that have changed since the start, if any have.
 */
function goalAfterWalk({ between, one, some }, source, tests) {
  const details = tests.map((test) => ({ if: test, text: 'So.' }));
  const { story } = load({ ...source, LOSE: { ...source.LOSE, details } });
  const attempts = byMoves(story, fairDice);
  const first = begin(story, 0).state;
  let state = first;
  for (let left = between(6, 20); left > 0; left--) {
    const open = attempts
      .map((attempt) => attempt(state))
      .filter((next) => next.move && next.state.status === 'playing');
    // A win would seldom need these moves if they were no likelier than the rest.
    const rare = open.filter(({ move }) => ['put', 'close', 'lock'].includes(move.type));
    if (open.length > 0) ({ state } = one([...open, ...rare, ...rare, ...rare]));
  }
  const changed = story.vertices.get('LOSE').details.flatMap(({ condition }, index) => {
    const [before, after] = [first, state].map((each) => holds(story, each, condition));
    return before === after ? [] : (after ? '' : 'not ') + tests[index];
  });
  if (changed.length === 0 || state.status !== 'playing') return null;
  return [story.byId[state.at].name, [...new Set(some(2, 5, () => one(changed)))].join(' and ')];
}

function tinyWorld(random, { portables, fixtures, hasTime }) {
  const { between, chance, one, some, maybe } = random;
  const places = ['START', 'B', 'C'].slice(0, one([2, 2, 3]));
  const things = drawThings(random, places, { portables, fixtures });
  // Most stories have much more of one feature that is otherwise rare.
  const theme = one([...THEMES, null, null]);
  const odds = (feature, percent) => (feature === theme ? 65 : percent);
  const { holders, tests, changes, verbs } = wordsAbout(random, things, places);
  if (chance(30) || tests.length === 0) {
    tests.push('lit', 'lit');
    changes.push('set lit', 'set lit', 'clear lit');
  }
  const literal = () => (chance(30) ? 'not ' : '') + one(tests);
  const condition = (percent, most = 2) =>
    maybe(percent, () => some(1, most, literal).join(one([' and ', ' and ', ' or '])));
  const change = () => (chance(18) ? { if: literal(), do: [one(changes)] } : one(changes));
  const effects = (percent) => maybe(percent, () => some(1, one([1, 1, 2]), change));
  const time = hasTime ? drawTime(random, { things, places, condition, effects }) : null;
  tests.push(...(time?.tests ?? []));
  changes.push(...(time?.changes ?? []));
  time?.addClockwork();

  const names = Object.keys(things);
  const thing = (percent) => maybe(names.length > 0 ? percent : 0, () => one(names));
  const standIn = () =>
    one([
      ...verbs,
      ...verbs,
      { verb: '*', item: thing(85) },
      ...(hasTime ? [{ verb: 'wait' }] : []),
    ]);
  const action = () => ({
    ...(chance(odds('stand-ins', 45))
      ? standIn()
      : {
          verb: one(['rub', theme === 'shared verbs' ? one(WAYS[0]) : 'pull']),
          item: thing(60),
          target: thing(12),
        }),
    if: condition(60),
    say: 'So.',
    do: effects(70),
    to: maybe(12, () => one([...places, 'WIN', 'LOSE'])),
    once: maybe(20, () => true),
  });
  const door = (percent) => maybe(things.door ? percent : 0, () => 'door');
  const link = (verb, to, through) => ({
    verb,
    to,
    through,
    if: condition(odds('gates', 22), 1),
    do: effects(odds('gates', 10) / 2 + 5),
  });

  const story = {
    $story: {
      everyTurn: time?.rules,
      actions: [...(time?.actions ?? []), ...some(0, one([0, 1, 1]), action)],
    },
    $counters: time?.counters,
    $items: things,
    WIN: { text: 'Won.', ending: 'win' },
    LOSE: { text: 'Lost.', ending: 'lose' },
    ...(hasTime && { LATE: { text: 'Too late.', ending: 'lose' } }),
  };
  const hasLight = names.some((name) => things[name].light);
  for (const name of places) {
    story[name] = {
      text: 'A place.',
      adjacent: [],
      items: [],
      actions: some(0, theme === 'stand-ins' ? 3 : one([0, 1, 2]), action),
      dark: maybe(
        odds('darkness', hasLight ? 50 : 6),
        () => condition(hasLight ? odds('darkness', 20) : 90, 1) ?? true,
      ),
      do: effects(odds('entering', 6)),
    };
  }
  places.slice(1).forEach((to, index) => {
    const [from, [there, back]] = [one(places.slice(0, index + 1)), WAYS[index]];
    const through = door(index === 0 ? 75 : 30);
    story[from].adjacent.push(link(chance(88) ? there : undefined, to, through));
    if (chance(75)) story[to].adjacent.push(link(back, from, chance(85) ? through : undefined));
    // A place with no links would be an ending.
    else story[to].adjacent.push(link('around', one([to, to, one(places)])));
  });
  if (chance(15))
    story[one(places)].adjacent.push(link('jump', one([...places, 'LOSE']), door(30)));
  if (chance(odds('shared verbs', 4)))
    story[one(places)].adjacent.push(link(one([...WAYS[0], '*']), one(places), door(30)));
  const hasRolls = JSON.stringify(story.$story).includes('roll');
  if (chance(odds('forced', 6)) && !hasRolls) {
    const forced = { ...link('forced', one([...places, 'LOSE']), door(50)), if: condition(100) };
    story[one(places)].adjacent.unshift(forced);
  }
  if (chance(odds('monster', 0))) {
    story.$story.hero = { hp: 2, damage: [1, 1], potions: 0, levelUp: { hp: 0, damage: 0 } };
    const damage = between(0, 1);
    const rat = { name: 'rat', hp: between(1, 2), damage: [damage, damage], do: effects(50) };
    story[one(places)].monster = { ...rat, drops: maybe(things.coin ? 50 : 0, () => ['coin']) };
  }
  placeThings(random, story, places, holders);
  const [place, needs] = (chance(85) && goalAfterWalk(random, story, tests)) || [
    one(places),
    condition(100),
  ];
  story[place].adjacent.push({ verb: 'out', to: 'WIN', through: door(25), if: needs });
  return story;
}

/** Holders, doors, lights, clothes and walkers, with no `everyTurn` rules. */
export const tinyThings = (seed: number) =>
  tinyWorld(chances(seed, 0xc2b2ae35), { portables: [1, 3], fixtures: [0, 2], hasTime: false });

/** Deadlines, oil, tides and other `everyTurn` rules, with few things. */
export const tinyTurns = (seed: number) =>
  tinyWorld(chances(seed, 0x27d4eb2f), { portables: [0, 1], fixtures: [0, 1], hasTime: true });

export const tinyThingsAndTurns = (seed: number) =>
  tinyWorld(chances(seed, 0x165667b1), { portables: [1, 2], fixtures: [1, 2], hasTime: true });

/** A tiny story of the older kind, with its dice, fights and clashing verbs, and then turns or a thing added. */
export function tinyStoryWithWorld(seed: number) {
  const random = chances(seed, 0xfd7046c5);
  const { chance, one, some, maybe } = random;
  const story = tinyStory(seed);
  const places = ['START', 'B', 'C', 'D'].filter((name) => story[name]);
  const links = places.flatMap((name) => story[name].adjacent);
  const rules = [...links, ...places.flatMap((name) => story[name].actions)];
  const things = story.$items;
  const hasTime = chance(65);
  const added = drawThings(random, places, { portables: [0, 0], fixtures: [hasTime ? 0 : 1, 1] });
  if (chance(hasTime ? 10 : 40)) added.box = { container: true, open: maybe(60, () => chance(50)) };
  Object.assign(things, added);
  if (things.lamp && chance(60)) Object.assign(things.lamp, { light: true, on: chance(50) });
  for (const name of ['chest', 'table', 'box'].filter((each) => added[each])) {
    const { items } = story[one(places)];
    added[name].items = items.splice(0, one([0, 1, 1]));
    items.push(name);
  }
  for (const link of added.door ? some(1, 3, () => one(links)) : []) link.through = 'door';
  if (added.door?.locked !== undefined && things.key) added.door.key = 'key';

  const words = wordsAbout(random, things, places);
  const tests = ['lit', ...words.tests, ...rules.flatMap((rule) => rule.if ?? [])];
  // A roll on every turn would give the naive search too many outcomes.
  const changes = ['set lit', ...words.changes, ...rules.flatMap((rule) => rule.do ?? [])].filter(
    (change) => !JSON.stringify(change).includes('roll'),
  );
  const condition = (percent) =>
    maybe(percent, () => one([`(${one(tests)})`, `not (${one(tests)})`]));
  const effects = (percent) => maybe(percent, () => [one(changes)]);
  if (hasTime) {
    const time = drawTime(random, { things, places, condition, effects });
    tests.push(...time.tests, ...time.tests);
    changes.push(...time.changes);
    time.addClockwork();
    story.$story.everyTurn = time.rules;
    (story.$story.actions ??= []).push(...time.actions);
    story.$counters = { ...story.$counters, ...time.counters };
    story.LATE = { text: 'Too late.', ending: 'lose' };
  }
  for (const rule of some(1, 3, () => one(rules))) {
    if (chance(60)) rule.if = condition(100);
    else rule.do = [...(rule.do ?? []), { if: condition(100), do: effects(100) }];
  }
  return story;
}

/** A furnished house of three rooms, with a few changes that may or may not spoil it. */
export function tinyFurnishedHouse(seed: number) {
  const { chance, one, some, maybe } = chances(seed, 0xd3a2646d);
  const kind = one([...HIDING_PLACES, 'walker']);
  const trap = maybe(50, () => one(PLANTED_TRAPS));
  const { source: story } = furnishedHouse({
    rooms: 3,
    puzzles: 1,
    kinds: [kind],
    trap,
    slack: maybe(trap === 'oil' ? 0 : 15, () => one([0.7, 1, 1.2])) ?? null,
    seed,
  });
  const things = story.$items;
  const places = ['START', 'R1', 'R2', 'PORCH'];
  // Each thing that can be left about, or that walks, multiplies the states.
  if (kind !== 'walker') delete things.keeper;
  if (trap !== 'lamp left behind') {
    delete things.stand;
    story.START.items.shift();
    things.lamp.carried = true;
    if (!places.some((name) => story[name].dark)) delete things.lamp.on;
  }
  if (things.boxb) things.boxb.fixed = chance(70);
  if (kind === 'locked chest' && things.chestb) things.pinb = { droppable: false };
  things.keyb = {
    droppable: trap !== 'lamp left behind' && chance(story.$counters.clock ? 20 : 80),
  };

  const lidded = Object.keys(things).filter((name) => 'open' in things[name]);
  const test = () =>
    one(['', 'not ']) + one(['has keyb', `${one(lidded)} is open`, `keyb at ${one(places)}`]);
  const effect = () =>
    one([
      `close ${one(lidded)}`,
      'lock doorb',
      'unlock doorb',
      'remove keyb',
      `put keyb at ${one(places)}`,
    ]);
  const link = () => one(story[one(places)].adjacent);
  const twists = [
    () => Object.assign(link(), { if: test() }),
    () => Object.assign(link(), { do: [effect()] }),
    () => Object.assign(link(), { do: [{ if: test(), do: [effect()] }] }),
    () => Object.assign(link(), { through: 'doorb' }),
    () => (story[one(places)].dark = test()),
    () => story.$story.actions.push({ verb: 'open', item: one(lidded), if: test(), say: 'Stuck.' }),
    () => story.$story.everyTurn.push({ if: test(), once: chance(50), do: [effect()] }),
  ];
  some(0, 2, () => one(twists)());
  return story;
}

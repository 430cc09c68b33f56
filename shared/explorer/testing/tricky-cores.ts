import { chances } from './chances';

const page = (...adjacent) => ({ text: 'A place.', adjacent, actions: [], items: [] });

/**
 * A tiny story whose moves are nearly all harmless, with a few twists that may be traps. It has
 * few enough risky moves for the explorer to try to rule out each, which is what is under test.
 */
export function trickyCore(seed: number) {
  const { one, some, maybe, chance, between } = chances(seed, 0xc2b2ae35);
  const places = ['START', 'B', 'C'].slice(0, between(2, 3));
  // A story is about one or two things, so that its twists often meet.
  const about = some(1, 2, () => one(['flag', 'flag', 'gold', 'key', 'key', 'visit']));
  const subject = (choices) => one(choices[one(about)]);
  const test = () =>
    (chance(40) ? 'not ' : '') +
    subject({
      flag: ['lit'],
      gold: ['gold >= 1', 'gold >= 2', 'gold >= 2', 'gold == 1'],
      key: ['has key', 'has key', 'has key', 'has key', `key at ${one(places)}`],
      visit: [`visited ${one(places)}`, `at ${one(places)}`],
    });
  const effect = () =>
    subject({
      flag: ['set lit', 'set lit', 'clear lit'],
      gold: ['gold += 1', 'gold += 1', 'gold -= 1', 'gold = 1', 'gold = roll 0 to 2'],
      key: ['give key', 'give key', 'remove key', 'remove key', 'remove key', 'put key here'],
      visit: ['set lit'],
    });
  const rules = (percent) => ({
    if: maybe(percent, test),
    do: maybe(75, () => some(1, one([1, 1, 2]), effect)),
    once: maybe(50, () => true),
  });
  const hasKey = about.includes('key');
  const action = () => ({
    ...one([
      ...['pray', 'pray', 'wait', 'north', '*'].map((verb) => ({ verb })),
      ...(hasKey ? ['rub', 'rub', 'take', 'drop', '*'] : []).map((verb) => ({ verb, item: 'key' })),
    ]),
    ...rules(30),
    say: 'So.',
    to: maybe(30, () => one(places)),
  });

  const story = {
    $story: { actions: [] },
    $counters: { gold: { start: between(0, 1), min: 0, max: between(2, 3) } },
    $items: hasKey ? { key: { carried: chance(30), droppable: chance(40) } } : {},
    WIN: { text: 'Won.', ending: 'win' },
    ...Object.fromEntries(places.map((name) => [name, page()])),
  };
  const room = () => story[one(places)];
  for (const [at, name] of places.slice(1).entries()) {
    const isWorded = chance(50);
    story[places[at]].adjacent.push({ to: name, verb: isWorded ? 'north' : undefined });
    story[name].adjacent.push({ to: places[at], verb: isWorded ? 'south' : undefined });
  }
  const link = () => one(room().adjacent) ?? {};
  if (hasKey && chance(70)) room().items.push('key');
  const addNook = (inside) => {
    const [name, from] = [`NOOK${Object.keys(story).length}`, one(places)];
    story[from].adjacent.push({ to: name, if: maybe(40, test), once: maybe(30, () => true) });
    story[name] = { ...page(), do: maybe(70, () => [effect()]), ...inside(from) };
  };
  const needs = some(1, one([1, 1, 2]), test);
  const twists = [
    () => room().actions.push(action()),
    () => room().actions.push(action()),
    () => room().actions.unshift(action()),
    () => story.$story.actions.push(action()),
    () => story.$story.actions.push({ verb: 'pray', once: true, to: one(places) }),
    () => room().adjacent.push({ to: one(places), label: 'Wait', ...rules(40) }),
    () => room().adjacent.unshift({ verb: one(['north', '*']), to: one(places), ...rules(60) }),
    () => room().adjacent.unshift({ verb: 'forced', to: one(places), ...rules(80), once: true }),
    () => room().adjacent.unshift({ verb: 'forced', to: one(places), if: test() }),
    () => Object.assign(link(), rules(40)),
    () => (link().if = test()),
    () => (room().do = [effect()]),
    () => (room().dark = test()),
    () => hasKey && room().items.push('key'),
    () => addNook((from) => ({ adjacent: [{ to: from, verb: one(['forced', undefined]) }] })),
    () => addNook(() => ({ adjacent: [{ to: one(places), ...rules(30) }] })),
    () => addNook(() => ({ adjacent: [{ to: 'WIN', if: test() }], actions: [action()] })),
    // Only a teleport leads out of these.
    () => addNook(() => ({ adjacent: [{ to: 'WIN', if: 'never' }], do: undefined })),
    () => addNook(() => ({ adjacent: [{ to: 'WIN', if: 'never' }], do: ['set lit'] })),
    // A reply that comes first, and takes the command from the action once it is done, or too soon.
    () => {
      const item = maybe(hasKey ? 40 : 0, () => 'key');
      const reply = { verb: 'push', item: one([item, item, undefined]), say: 'Done already.' };
      const deed = { verb: 'push', item, do: [effect(), 'set pushed'] };
      one([room(), story.$story]).actions.push(
        { ...reply, if: one(['pushed', 'pushed', test()]) },
        deed,
      );
      if (chance(70)) needs.push('pushed');
    },
    // An effect that moves a thing, which may be wanted where it was, where it goes, or neither.
    () => {
      story.$items.key ??= { droppable: chance(40) };
      const where = one(['here', 'here', `at ${one(places)}`, 'at LIMBO']);
      story.LIMBO = page('START');
      const placing = { verb: 'set', item: maybe(60, () => 'key'), once: maybe(60, () => true) };
      const effects = [`put key ${where}`, ...one([[], ['set placed'], [effect()]])];
      one([room(), story.$story]).actions.push({ ...placing, do: effects });
      if (chance(60)) room().items.push('key');
      needs.push(one(['placed', 'has key', `key at ${one(places)}`, 'not has key']));
    },
  ];
  // Two steps whose order may matter. One of them has to be made.
  const hasSteps = chance(50);
  for (const [verb, ...more] of hasSteps ? [['beg'], ['dig', 'set dug']] : []) {
    const step = { ...rules(25), once: maybe(70, () => true), do: [effect(), ...more] };
    const [from, item] = [one(places), maybe(hasKey ? 25 : 0, () => 'key')];
    const through = `PASS${verb}`;
    if (chance(70)) one([story[from], story.$story]).actions.push({ verb, item, ...step });
    else {
      story[from].actions.push({
        verb,
        item,
        ...step,
        do: maybe(50, () => [effect()]),
        to: through,
      });
      story[through] = { ...page({ verb: 'forced', to: from }), do: step.do };
    }
  }
  if (hasSteps) needs.push('dug');
  for (let left = hasSteps ? between(0, 1) : between(1, 4); left > 0; left--) one(twists)();
  // A forced loop that rolls each time round has too many outcomes to be searched.
  const hasRoll = JSON.stringify(story).includes('roll');
  for (const each of places.flatMap((name) => story[name].adjacent)) {
    if (hasRoll && each.verb === 'forced') each.once = true;
  }
  room().adjacent.push({ to: 'WIN', if: needs.join(' and ') });
  return story;
}

/**
 * A tiny shop whose purse may cover everything, only what is needed, or that only after some work.
 * Its twists make a purchase a trap that looks safe, such as a ware that is needed to earn the rest.
 */
export function trickyShop(seed: number) {
  const { one, maybe, chance, between } = chances(seed, 0x165667b1);
  const wares = ['hat', 'map', 'oar'].slice(0, between(2, 3));
  const story = {
    $story: { droppable: chance(25), actions: [] },
    $counters: { gold: { start: between(1, 5), min: one([0, 0, 0, 1]), max: one([5, 9, 9]) } },
    START: page('YARD'),
    YARD: page('START'),
    WIN: { text: 'Won.', ending: 'win' },
  };
  const room = () => story[one(['START', 'START', 'YARD'])];
  const sales = wares.map((ware) => {
    const [price, isOnce] = [one([1, 1, 2]), chance(30)];
    const sale = {
      if: `gold >= ${price + one([0, 0, 0, 0, 0, 1, -1])}${isOnce ? '' : ` and not has ${ware}`}`,
      once: isOnce || undefined,
      do: [`give ${ware}`, `gold -= ${price}`],
    };
    if (chance(20)) story.START.adjacent.push(Object.assign(sale, { to: 'START', label: ware }));
    else one([story.START, room()]).actions.push(Object.assign(sale, { verb: `buy ${ware}` }));
    return sale;
  });
  const has = () => `has ${one(wares)}`;
  const needs = wares.filter(() => chance(70)).map((ware) => `has ${ware}`);
  const job = () => ({ verb: 'work', once: true, do: [`gold += ${between(1, 3)}`] });
  const twists = [
    () => room().actions.push(job()),
    () => room().actions.push(job()),
    () => room().actions.push({ ...job(), if: one([has(), `not ${has()}`, 'gold >= 1']) }),
    () =>
      room().actions.push({ verb: 'pawn', if: has(), do: [`remove ${one(wares)}`, 'gold += 1'] }),
    () => room().actions.push({ verb: 'bet', once: true, do: [one(['gold -= 1', 'gold = 2'])] }),
    () => (story.START.adjacent[0] = { to: 'YARD', if: one([has(), 'gold >= 1']) }),
    () => (one(sales).if += ` and ${one(['', 'not '])}${has()}`),
    () => needs.push(one(['gold >= 1', 'gold == 0', `(${has()} or ${has()})`])),
    () => {
      story.$counters.points = { max: 2 };
      one(sales).do.push('points += 1');
      needs.push('points >= 2');
    },
    () => room().actions.unshift({ verb: `buy ${one(wares)}`, if: one(['gold < 2', has()]) }),
  ];
  for (let left = between(0, 2); left > 0; left--) one(twists)();
  room().adjacent.push({ to: 'WIN', if: needs.join(' and ') || maybe(100, has) });
  return story;
}

/**
 * A tiny story with a lamp, a chest and a door, where nearly every move can be taken back. Its twists
 * are the near misses: a light that cannot be found again, and an action that replaces the move back.
 */
export function trickyCellar(seed: number) {
  const { one, maybe, chance, between } = chances(seed, 0x7feb352d);
  const [hall, cellar] = [page(), { ...page(), dark: true }];
  const things = {
    lamp: { light: true, on: maybe(80, () => chance(40)), droppable: chance(30) },
    key: { droppable: chance(60) },
    chest: { fixed: chance(80), droppable: false, container: true, open: chance(40), items: [] },
    door: { open: false, ...(chance(50) && { locked: chance(50), key: 'key' }) },
  };
  const story = {
    $story: { actions: [] },
    $items: things,
    START: hall,
    CELLAR: cellar,
    WIN: { text: 'Won.', ending: 'win' },
  };
  const room = () => one([hall, cellar]);
  room().items.push('chest');
  one([hall, hall, cellar, things.chest]).items.push('key');
  if (chance(40)) things.lamp.carried = true;
  else one([hall, hall, cellar, things.chest]).items.push('lamp');
  hall.adjacent.push({
    verb: 'down',
    to: 'CELLAR',
    through: 'door',
    if: maybe(30, () => 'has lamp'),
  });
  cellar.adjacent.push({ verb: 'up', to: 'START', through: maybe(85, () => 'door') });

  const isSwitched = things.lamp.on !== undefined;
  const test = () =>
    one(['', '', 'not ']) +
    one(['has key', 'key in chest', 'chest is open', 'door is open', 'done', 'key at CELLAR']);
  const effect = () =>
    one([
      ...['open chest', 'close chest', 'close door', 'put key in chest', 'put key here'],
      ...['remove key', 'remove chest', 'give chest', 'give lamp', 'put lamp in chest'],
      ...(isSwitched ? ['switch lamp on', 'switch lamp off'] : []),
      ...(things.door.key ? ['lock door', 'unlock door'] : []),
    ]);
  const needs = [one(['has key', 'has key', test()])];
  const step = () => {
    const change = chance(15) ? { if: test(), do: [effect()] } : effect();
    const item = maybe(40, () => one(['key', 'key', 'chest']));
    one([room(), story.$story]).actions.push({
      verb: 'pull',
      item,
      once: chance(80),
      do: [change, 'set done'],
    });
    if (chance(70)) needs.push('done');
  };
  const standIn = () => {
    const replaced = one([
      ...['open', 'close'].map((verb) => ({ verb, item: one(['chest', 'door']) })),
      ...['take', 'drop'].map((verb) => ({ verb, item: 'key' })),
      ...['turn on', 'turn off'].map((verb) => ({ verb, item: 'lamp' })),
      { verb: 'unlock', item: 'door' },
      { verb: 'put', item: 'key', target: 'chest' },
    ]);
    one([room(), story.$story]).actions.push({ ...replaced, if: maybe(70, test), say: 'No.' });
  };
  const twists = [
    step,
    step,
    step,
    standIn,
    standIn,
    () => (room().dark = test()),
    () => (one(room().adjacent).do = [effect()]),
    () => needs.push(test()),
  ];
  for (let left = between(0, 2); left > 0; left--) one(twists)();
  room().adjacent.push({ verb: 'out', to: 'WIN', if: needs.join(' and ') });
  return story;
}

/**
 * The core twice over, with an annex that has to be solved before any link leads to WIN. In the
 * `small` story the annex has one inner room and no puzzle. In the `large` one it has many of both,
 * but they are all easy and touch nothing in the core, so the two have the same answers and traps.
 */
export function hideCore(core, seed: number) {
  const { one, between } = chances(seed, 0x27d4eb2f);
  const small = structuredClone(core);
  const places = Object.keys(small).filter((name) => small[name].adjacent);
  for (const link of places.flatMap((name) => small[name].adjacent)) {
    if (link.to === 'WIN') link.if = `solved and (${link.if})`;
  }
  small.START.adjacent.push({ to: 'ANNEX' });
  const solve = { verb: 'solve', say: 'Solved.', do: ['set solved'] };
  small.ANNEX = { ...page('START', 'INNER'), actions: [solve] };
  small.INNER = page('ANNEX');

  const large = structuredClone(small);
  const rooms = ['INNER'];
  for (let left = between(2, 6); left > 0; left--) {
    const [name, from] = [`ROOM${left}`, one(rooms)];
    large[name] = page(from);
    large[from].adjacent.push(name);
    rooms.push(name);
  }
  // A `*` action that works anywhere would stop things from being picked up.
  const mayTake = !core.$story.actions.some(({ verb }) => verb === '*');
  const solved = Array.from({ length: between(20, 60) }, (_, index) => {
    const word = `zu${String(index).replaceAll(/\d/g, (digit) => 'bcdfghjklm'[digit])}`;
    const [flag, { actions }] = [`f${index}`, large[one(rooms)]];
    const kind = mayTake ? one(['lever', 'collect', 'use']) : 'lever';
    if (kind === 'lever') actions.push({ verb: word, once: true, do: [`set ${flag}`] });
    else {
      large.$items[word] = { droppable: false };
      large[one(rooms)].items.push(word);
    }
    if (kind === 'use')
      actions.push({ verb: 'use', item: word, do: [`remove ${word}`, `set ${flag}`] });
    return kind === 'collect' ? `has ${word}` : flag;
  });
  large.ANNEX.actions[0].if = solved.join(' and ');
  return { small, large };
}

import { fairDice } from '../../game/dice';

/** A JSON story small enough to search naively. Each seed mixes its own few features. */
export function tinyStory(seed: number) {
  let random = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const between = (low, high) => {
    const rolled = fairDice(random, [low, high]);
    random = rolled.random;
    return rolled.roll;
  };
  const chance = (percent) => between(0, 99) < percent;
  const one = (values) => values[between(0, values.length - 1)];
  const some = (low, high, make) => Array.from({ length: between(low, high) }, make);
  const maybe = (percent, make) => (chance(percent) ? make() : undefined);

  const has = {
    flags: chance(35),
    counters: chance(25),
    dirt: chance(15),
    fights: chance(22),
    forced: chance(45),
    actions: chance(45),
    gifts: chance(25),
    visits: chance(20),
  };
  const places = ['START', 'B', 'C', 'D'].slice(0, between(2, 4));
  const items = [has.dirt ? 'broom' : 'key', 'lamp'].slice(0, one([0, 1, 1, 1, 1, 2, 2]));
  const things = has.fights && chance(30) ? [...items, 'potion'] : items;
  const verbs = ['north', 'south', 'wave'];
  const operator = () => one(['>=', '<', '==', '!=', '>', '<=']);

  const tests = [
    ...things.flatMap((item) => [() => `has ${item}`, () => `has ${item}`]),
    ...(has.flags ? [() => 'lit', () => one(['lit', 'wet'])] : []),
    ...(has.counters ? [1, 2].map(() => () => `gold ${operator()} ${between(-1, 3)}`) : []),
    ...(has.dirt ? [() => `clean ${one(places)}`] : []),
    ...(has.visits ? [() => `visited ${one(places)}`] : []),
    ...(has.fights ? [() => one([`defeated ${one(places)}`, 'level > 1'])] : []),
    ...(has.fights && chance(25) ? [() => `hp ${operator()} 2`] : []),
  ];
  const literal = () => (chance(35) ? 'not ' : '') + one(tests)();
  const condition = (percent) =>
    maybe(tests.length > 0 ? percent : 0, () => some(1, 2, literal).join(one([' and ', ' or '])));
  const changes = [
    ...things.flatMap((item) => [`remove ${item}`, ...(has.gifts ? [`give ${item}`] : [])]),
    ...(has.flags ? ['set lit', 'set lit', 'clear lit', 'set wet'] : []),
    ...(has.counters
      ? ['gold += 1', 'gold += 2', one(['gold -= 1', 'gold -= 2', 'gold = 1'])]
      : []),
  ];
  const effects = (percent) =>
    maybe(changes.length > 0 ? percent : 0, () => some(1, 2, () => one(changes)));

  const target = () =>
    chance(76) ? one(places) : one(['WIN', 'WIN', 'WIN', 'LOSE', null, 'GONE']);
  const link = () => {
    const isForced = has.forced && chance(22);
    const verb = isForced ? 'forced' : maybe(60, () => (chance(8) ? '*' : one(verbs)));
    return { to: target(), verb, if: condition(isForced ? 85 : 45), do: effects(22) };
  };
  const action = () => ({
    verb: one([...verbs, 'rub', 'rub']),
    item: maybe(things.length > 0 ? 45 : 0, () => one(things)),
    if: condition(55),
    say: 'So.',
    do: effects(75),
  });
  const range = (low) => [low, low + between(0, 1)];
  const monster = () => ({ name: 'rat', hp: between(1, 4), damage: range(between(0, 2)) });

  const story = {
    $story: {
      controls: one(['choices', 'words', 'keys']),
      actions: maybe(has.actions ? 25 : 0, () => [action()]),
      hero: maybe(has.fights ? 100 : 0, () => ({
        hp: between(1, 4),
        damage: range(between(0, 1)),
        potions: between(0, 1),
        heal: 2,
        levelUp: { hp: 1, damage: between(0, 2) },
      })),
    },
    $items: Object.fromEntries(items.map((item) => [item, { carried: chance(45) }])),
    WIN: { text: 'Won.', ending: 'win' },
    LOSE: { text: 'Lost.', ending: 'lose' },
  };
  for (const name of places) {
    story[name] = {
      text: 'A place.',
      adjacent: some(2, 4, link),
      items: things.filter(() => chance(28)),
      dirty: has.dirt && chance(60),
      actions: some(0, has.actions ? 2 : 0, action),
      monster: maybe(has.fights ? 40 : 0, () => some(1, one([1, 1, 2]), monster)),
    };
  }
  return story;
}

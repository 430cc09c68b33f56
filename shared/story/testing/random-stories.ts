import fc from 'fast-check';

// Random stories that mix every feature. Names come from small pools, so that they collide: items
// with verbs, verbs with commands, and links with vertices that do not exist.

export const PLACES = ['START', 'B', 'C', 'D', 'E', 'F'];
export const ITEMS = ['broom', 'potion', 'water', 'brass key', 'iron key', 'lamp', 'down'];
export const VERBS = [
  ...['north', 'south', 'east', 'west', 'down', 'in'],
  ...['water', 'wave', 'run', 'sweep', 'drink', 'pick', 'examine', 'go', 'turn on', 'plover', 'f'],
];

const TOPICS = ['tide', 'lamp', 'full moon'];

export const one = (values) => fc.constantFrom(...values);
export const few = (arbitrary, maxLength, minLength = 0) =>
  fc.array(arbitrary, { minLength, maxLength });
export const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
/** Present one time in `odds`. */
export const rarely = (odds, arbitrary) =>
  weighted([odds - 1, fc.constant(undefined)], [1, arbitrary]);

const place = one(PLACES);
const item = one(ITEMS);
const range = fc.tuple(fc.nat(3), fc.nat(3)).map(([low, more]) => [low, low + more]);

const test = fc.oneof(
  item.map((name) => `has "${name}"`),
  fc.tuple(one(['clean', 'visited', 'defeated', 'at']), place).map((words) => words.join(' ')),
  fc.tuple(item, place).map(([name, where]) => `"${name}" at ${where}`),
  one(['lit', 'gold >= 2', 'gold < 3', 'level > 1', 'hp <= 4']),
  one(['gold >= toll', 'gold * 2 < toll + 3', 'die == 2', 'hero.damage > 2', 'hero.potions']),
);
export const condition = fc.oneof(
  test,
  test.map((part) => `not ${part}`),
  fc.tuple(test, one(['and', 'or']), test).map((words) => words.join(' ')),
);
export const effects = few(
  fc.oneof(
    fc.tuple(one(['give', 'remove']), item).map(([verb, name]) => `${verb} "${name}"`),
    fc
      .tuple(item, rarely(2, place))
      .map(([name, where]) => `put "${name}" ${where ? `at ${where}` : 'here'}`),
    one(['set lit', 'clear lit', 'gold += 1', 'gold -= 1', 'gold = 2']),
    one([
      ...['gold -= toll', 'toll = (gold + 3) / 2', 'die = roll 1 to 3', 'gold += roll 0 to toll'],
      ...['hp -= 1', 'hp += gold', 'hero.damage += 1', 'hero.damage = 2', 'hero.potions += 1'],
    ]),
  ),
  2,
);

const once = rarely(6, fc.constant(true));
const intended = rarely(8, fc.constant(true));

const link = fc.record({
  to: weighted([30, place], [1, one([null, 'NOWHERE'])]),
  verb: weighted(
    [7, fc.constant(undefined)],
    [7, one(VERBS)],
    [1, one(['forced'])],
    [1, one(['*'])],
  ),
  label: rarely(2, one(['Onward', 'Aside', 'Pay {toll}'])),
  if: rarely(3, condition),
  do: rarely(4, effects),
  once,
  intended,
  say: rarely(6, fc.constant('On you go.')),
  locked: rarely(4, fc.constant('Not yet.')),
});

const wording = weighted(
  [
    8,
    fc.record({
      verb: weighted([5, one(VERBS)], [1, few(one(VERBS), 3, 1)]),
      item: rarely(2, item),
      target: rarely(5, item),
      topic: rarely(5, fc.oneof(one(TOPICS), few(one(TOPICS), 2, 1))),
    }),
  ],
  [2, fc.record({ verb: one(['take', 'drop']), item })],
  [1, fc.record({ verb: fc.constant('*'), item: rarely(3, item) })],
);
const outcome = fc.record({
  if: rarely(3, condition),
  say: fc.constant('Something stirs.'),
  do: effects,
  to: rarely(6, place),
  once,
  intended,
});
const action = fc.tuple(wording, outcome).map((parts) => Object.assign({}, ...parts));

const monster = fc.record({
  name: one(['rat', 'iron crab', 'Morag']),
  hp: fc.integer({ min: 1, max: 6 }),
  damage: range,
  text: rarely(3, fc.constant('It glares.')),
  drops: rarely(2, few(item, 2, 1)),
  do: rarely(2, effects),
});

const vertex = (ending) =>
  fc.record({
    text: fc.constant('A place.'),
    short: rarely(2, fc.constant('Here')),
    do: rarely(4, effects),
    adjacent: few(link, 5, 2),
    items: few(item, 4),
    dirty: fc.boolean(),
    dark: rarely(5, fc.oneof(condition, fc.constant(true))),
    details: few(fc.record({ if: condition, text: fc.constant('A detail.'), once }), 1),
    actions: few(action, 2),
    monster: rarely(3, few(monster, 2, 1)),
    ending,
  });

const description = one(['a rusty thing', 'a jug of water', 'a rod with a star', 'a floor tile']);

const counter = fc.record({
  start: rarely(2, fc.nat(3)),
  min: rarely(2, one([-1, 0])),
  max: rarely(2, one([3, 9])),
  show: rarely(2, one([true, 'Score'])),
});

/** The source of a JSON story. */
export const randomStory = fc.record({
  $story: fc.record({
    controls: rarely(2, one(['choices', 'words', 'keys'])),
    synonyms: rarely(3, one([{ lamp: 'water', water: 'lamp' }, { back: 'south' }, { b: 'look' }])),
    hero: rarely(
      2,
      fc.record({ hp: fc.integer({ min: 1, max: 12 }), damage: range, potions: fc.nat(2) }),
    ),
    actions: few(action, 2),
    droppable: rarely(10, fc.constant(false)),
  }),
  $counters: rarely(2, fc.record({ gold: counter, toll: counter })),
  $items: fc.dictionary(
    item,
    fc.record({
      description,
      aliases: few(one(['light', 'key']), 1),
      carried: fc.boolean(),
      text: rarely(3, fc.constant('It is old.')),
      fixed: rarely(5, fc.constant(true)),
      droppable: rarely(5, fc.boolean()),
    }),
  ),
  $map: rarely(3, fc.constant([PLACES.slice(0, 3), PLACES.slice(3)])),
  ...Object.fromEntries(PLACES.map((name) => [name, vertex(fc.constant(undefined))])),
  F: vertex(one(['win', 'lose'])),
});

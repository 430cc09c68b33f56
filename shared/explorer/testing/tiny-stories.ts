import { chances } from './chances';

const SUMS = [
  'gold -= toll',
  'gold = gold + toll',
  'gold = gold / 2',
  'gold = 2 - gold',
  'toll = gold',
  'toll += 1',
  'toll = 2',
  'toll = fee',
  'fee += 1',
  'seen = gold * 2',
];
const HERO_CHANGES = [
  'hp -= 1',
  'hp -= 2',
  'hp += 1',
  'hp = 1',
  'hp = 3 - hp',
  'hp -= roll 0 to 1',
  'gold = hp',
  'hero.potions = 1',
  'hero.potions -= 1',
  'hero.damage += 1',
  'hero.damage -= 1',
  'hero.damage = 2',
];

const LABELS = [
  'Wait',
  'Wait',
  'Go north',
  'Wave',
  'Rub the lamp',
  'Take the key',
  'Examine the key',
];

const hasRoll = (effects) => effects?.some((effect) => effect.includes('roll'));

/** A JSON story small enough to search naively. Each seed mixes its own few features. */
export function tinyStory(seed: number) {
  const { between, chance, one, some, maybe } = chances(seed, 0x9e3779b1);

  const has = {
    flags: chance(35),
    counters: chance(25),
    dirt: chance(15),
    fights: chance(22),
    forced: chance(45),
    actions: chance(45),
    gifts: chance(25),
    visits: chance(20),
    placing: chance(25),
    dark: chance(15),
    scenery: chance(20),
    standIns: chance(22),
    sentences: chance(25),
    once: chance(15),
    rolls: chance(15),
    entries: chance(30),
    declared: chance(50),
    sums: chance(15),
    hero: chance(15),
    spoils: chance(50),
    intended: chance(30),
    labels: chance(30),
    teleports: chance(15),
  };
  has.counters ||= has.sums;
  const hasHero = has.fights || has.hero;
  const places = ['START', 'B', 'C', 'D'].slice(0, between(2, 4));
  const items = [has.dirt ? 'broom' : 'key', 'lamp'].slice(0, one([0, 1, 1, 1, 1, 2, 2]));
  const scenery = has.scenery ? ['hook'] : [];
  const things = [...items, ...scenery, ...(hasHero && chance(30) ? ['potion'] : [])];
  const hasActions = has.actions || has.standIns || has.sentences;
  const verbs = ['north', 'south', one(['wave', 'wave', 'wait'])];
  const operator = () => one(['>=', '<', '==', '!=', '>', '<=']);

  const tests = [
    ...things.flatMap((item) => [() => `has ${item}`, () => `has ${item}`]),
    ...(has.placing ? things.map((item) => () => `${item} at ${one(places)}`) : []),
    ...(has.placing ? [() => `at ${one(places)}`] : []),
    ...(has.flags ? [() => 'lit', () => one(['lit', 'wet'])] : []),
    ...(has.counters ? [1, 2].map(() => () => `gold ${operator()} ${between(-1, 3)}`) : []),
    ...(has.rolls ? [1, 2].map(() => () => `die ${operator()} 1`) : []),
    ...(has.dirt ? [() => `clean ${one(places)}`] : []),
    ...(has.visits ? [() => `visited ${one(places)}`] : []),
    ...(has.fights ? [() => one([`defeated ${one(places)}`, 'level > 1'])] : []),
    ...(has.fights && chance(25) ? [() => `hp ${operator()} 2`] : []),
    ...(has.hero && chance(40)
      ? [() => `${one(['hp', 'hero.damage', 'hero.potions'])} ${operator()} ${between(1, 2)}`]
      : []),
    ...(has.sums
      ? [() => `${one(['gold', 'gold - 1', '2'])} ${operator()} ${one(['toll', 'toll * 2'])}`]
      : []),
  ];
  const literal = () => (chance(35) ? 'not ' : '') + one(tests)();
  const condition = (percent) =>
    maybe(tests.length > 0 ? percent : 0, () => some(1, 2, literal).join(one([' and ', ' or '])));
  const changes = [
    ...things.flatMap((item) => [`remove ${item}`, ...(has.gifts ? [`give ${item}`] : [])]),
    ...(has.placing && chance(70) ? things : []).flatMap((item) => [
      `put ${item} here`,
      `put ${item} at ${one(places)}`,
    ]),
    ...(has.rolls
      ? ['die = roll 0 to 2', one(['seen += roll 1 to 2', 'gold -= roll 0 to 1', 'gold = die'])]
      : []),
    ...(has.sums ? some(2, 3, () => one(SUMS)) : []),
    ...(has.hero ? some(2, 3, () => one(HERO_CHANGES)) : []),
    ...(has.flags ? ['set lit', 'set lit', 'clear lit', 'set wet'] : []),
    ...(has.counters
      ? ['gold += 1', 'gold += 2', one(['gold -= 1', 'gold -= 2', 'gold = 1'])]
      : []),
  ];
  const effects = (percent) =>
    maybe(changes.length > 0 ? percent : 0, () => some(1, 2, () => one(changes)));

  const target = () =>
    chance(76) ? one(places) : one(['WIN', 'WIN', 'WIN', 'LOSE', null, 'GONE']);
  const once = () => maybe(has.once ? 25 : 0, () => true);
  const intended = () => maybe(has.intended ? 40 : 0, () => true);
  const link = () => {
    const isForced = has.forced && chance(22);
    const verb = isForced ? 'forced' : maybe(60, () => (chance(8) ? '*' : one(verbs)));
    const rules = {
      if: condition(isForced ? 85 : 45),
      do: effects(22),
      once: once(),
      intended: intended(),
    };
    // A forced loop that rolls each time round has too many outcomes for the naive search.
    if (isForced && hasRoll(rules.do)) rules.once = true;
    // The command box takes a choice by its words, which may be those of some other move.
    const label = maybe(has.labels && !verb ? 70 : 0, () => one(LABELS));
    return {
      to: target(),
      verb,
      label,
      ...rules,
      ...(chance(10) && { say: 'On.', locked: 'Shut.' }),
    };
  };
  const thing = (percent) => maybe(things.length > 0 ? percent : 0, () => one(things));
  const standIn = () => {
    const verb = things.length > 0 ? one(['take', 'drop', '*']) : '*';
    return { verb, item: thing(verb === '*' ? 25 : 100) };
  };
  const sentence = () => ({
    verb: one(['rub', 'rub', 'wave', ['rub', 'wave'], ['north', 'rub']]),
    item: thing(60),
    target: thing(35),
    topic: maybe(35, () => one(['tide', 'moon', ['tide', 'moon']])),
  });
  const wording = () => {
    if (has.standIns && chance(60)) return standIn();
    if (has.sentences) return sentence();
    return { verb: one([...verbs, 'rub', 'rub']), item: thing(45) };
  };
  const action = () => ({
    ...wording(),
    if: condition(55),
    say: 'So.',
    do: effects(75),
    to: maybe(has.standIns || has.sentences ? 25 : 0, () => target() ?? 'WIN'),
    once: once(),
    intended: intended(),
  });
  const range = (low) => [low, low + between(0, 1)];
  const monster = () => ({
    name: 'rat',
    hp: between(1, 4),
    damage: range(between(0, 2)),
    ...(has.spoils && { drops: things.filter(() => chance(40)), do: effects(50) }),
  });
  const counter = () => ({
    start: between(0, 2),
    min: maybe(85, () => between(-1, 0)),
    max: maybe(85, () => between(2, 4)),
  });

  const story = {
    $story: {
      controls: one(['choices', 'words', 'keys']),
      actions: maybe(hasActions ? 25 : 0, () => [action()]),
      hero: maybe(hasHero ? 100 : 0, () => ({
        hp: between(1, 4),
        damage: range(between(0, 1)),
        potions: between(0, 1),
        heal: 2,
        levelUp: { hp: 1, damage: between(0, 2) },
      })),
    },
    $counters: maybe(has.declared || has.sums ? 100 : 0, () => ({
      gold: counter(),
      toll: counter(),
      fee: { start: 1, max: 2 },
      seen: { min: 0, max: 2, show: true },
    })),
    $items: Object.fromEntries([
      ...items.map((item) => [item, { carried: chance(45), droppable: chance(90) }]),
      ...scenery.map((item) => [item, { fixed: true, carried: chance(10) }]),
    ]),
    WIN: { text: 'Won.', ending: 'win' },
    LOSE: { text: 'Lost.', ending: 'lose' },
  };
  for (const name of places) {
    story[name] = {
      text: 'A place.',
      adjacent: some(2, 4, link),
      do: effects(has.entries ? 45 : 0),
      items: things.filter(() => chance(28)),
      dirty: has.dirt && chance(60),
      dark: has.dark ? condition(60) : undefined,
      actions: some(0, has.sentences ? 3 : hasActions ? 2 : 0, action),
      monster: maybe(has.fights ? 40 : 0, () => some(1, one([1, 1, 2]), monster)),
    };
  }
  if (has.teleports) {
    const pray = { verb: 'pray', once: true, if: condition(30), to: one(places), do: effects(20) };
    (story.$story.actions ??= []).push(pray);
  }
  if (has.rolls && chance(60)) {
    story.START.adjacent.unshift({
      to: one(places),
      verb: 'forced',
      once: true,
      do: ['die = roll 0 to 2'],
    });
  }
  for (const { verb, to, once } of places.flatMap((name) => story[name].adjacent)) {
    if (verb === 'forced' && !once && hasRoll(story[to]?.do)) delete story[to].do;
  }
  return story;
}

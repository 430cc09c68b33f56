import { chances } from './chances';
import { tinyThings, tinyThingsAndTurns, tinyTurns } from './tiny-worlds';

// The tiny worlds keep each thing to its usual part: one lamp, one door, a cat that only walks.
// An author need not, so these stories give things a second part, and rules the rarer tests.

const TRAITS = [
  { light: true },
  { light: true, on: true },
  { on: false },
  { wearable: true },
  { open: true },
  { open: false },
  { fixed: true },
  { fixed: false },
  { droppable: false },
];

const hero = () => ({ hp: 2, damage: [1, 1], potions: 0, levelUp: { hp: 0, damage: 0 } });

/** A tiny world with a few changes that its generator would never make. */
export function twistedWorld(seed: number) {
  const { between, chance, one, some, maybe } = chances(seed, 0x85ebca6b);
  const story = one([tinyThings, tinyTurns, tinyTurns, tinyThingsAndTurns])(seed);
  const { $story: settings, $items: things } = story;
  const places = ['START', 'B', 'C'].filter((name) => story[name]);
  const counters = Object.keys(story.$counters ?? {});
  const listed = (field) => places.flatMap((name) => story[name][field]);
  const link = () => one(listed('adjacent'));
  const rule = () =>
    one([...listed('adjacent'), ...listed('actions'), ...settings.actions, ...turnRules]);
  const turnRules = settings.everyTurn ?? [];
  const name = () => one(Object.keys(things)) ?? lay('coin', {});
  const lay = (item, thing) => {
    things[item] = thing;
    story[one(places)].items.push(item);
    return item;
  };
  const holder = () =>
    one(Object.keys(things).filter((each) => things[each].container || things[each].supporter)) ??
    lay('bag', { container: true, open: maybe(50, () => chance(50)) });
  const tests = () => [
    `at ${one(places)}`,
    `visited ${one(places)}`,
    `has ${name()}`,
    `${name()} at ${one(places)}`,
    ...counters.map((each) => `${each} ${one(['<', '==', '>='])} ${one([...counters, 1, 2])}`),
  ];
  const changes = () => [
    ...['give', 'remove', 'open', 'close', 'lock', 'unlock'].map((verb) => `${verb} ${name()}`),
    `switch ${name()} ${one(['on', 'off'])}`,
    `put ${name()} ${one(['here', `at ${one(places)}`])}`,
    ...counters.map((each) => `${each} ${one(['+=', '-=', '='])} 1`),
  ];
  const require = (test, target = rule()) => {
    const literal = (chance(30) ? 'not ' : '') + test;
    target.if = target.if ? `(${target.if}) ${one(['and', 'or'])} ${literal}` : literal;
  };
  const cause = (effect, target = rule()) => (target.do = [...(target.do ?? []), effect]);
  const addTurnRule = (fields) => {
    settings.everyTurn = turnRules;
    turnRules.splice(between(0, turnRules.length), 0, { if: one(tests()), ...fields });
  };

  const twists = [
    () => require(one(tests())),
    () => require(one(tests()), one(turnRules)),
    () => Object.assign(things[name()], one(TRAITS)),
    () => Object.assign(things[name()], one(TRAITS), one(TRAITS)),
    () => (things[name()][one(['container', 'supporter'])] = true),
    () => Object.assign(things[name()], { locked: chance(60), open: false, key: name() }),
    () => (things[name()].route = some(2, 3, () => one(places))),
    () => (link().through = name()),
    () => (link().once = true),
    () => (rule().intended = true),
    () => (story[one(places)].dark = chance(50) || one(tests())),
    () => cause(`${one(['give', 'remove'])} ${name()}`),
    () => cause(`put ${name()} ${one(['here', `at ${one(places)}`, `in ${holder()}`])}`),
    () => require(`${name()} in ${holder()}`),
    () => addTurnRule({ to: one([...places, 'LOSE', 'WIN']), once: chance(50) }),
    () => addTurnRule({ do: [`put ${name()} ${one(['here', `in ${holder()}`])}`] }),
    () => counters.length > 0 && cause(`${one(counters)} = ${one(counters)}`),
    () => delete link().verb,
    () => (link().to = null),
    () => story[one(places)].items.push(name()),
    () => (things.dog = { route: some(2, 3, () => one(places)), [one(['light', 'fixed'])]: true }),
    () => cause(one(changes()), story[one(places)]),
    () => cause({ if: one(tests()), do: [one(changes())] }),
    () => addTurnRule({ do: [one(changes())], once: chance(50) }),
    () => {
      const forced = { verb: 'forced', to: one([...places, 'LOSE']), if: one(tests()) };
      story[one(places)].adjacent.unshift(forced);
    },
    () => {
      const verb = one(['take', 'drop', 'open', 'close', 'wear', 'take off', 'turn on', 'put']);
      const action = { verb, item: name(), target: verb === 'put' ? holder() : undefined };
      const outcome = { if: maybe(50, () => one(tests())), do: maybe(50, () => [one(changes())]) };
      one([settings, story[one(places)]]).actions.push({ ...action, ...outcome, say: 'So.' });
    },
    () => {
      settings.hero ??= hero();
      story[one(places)].monster = { name: 'rat', hp: between(1, 2), damage: between(0, 1) };
    },
    () => {
      lay('candle', { light: true, on: maybe(60, () => chance(50)) });
      story[one(places)].dark = true;
    },
    () => {
      things.gate = { open: false, locked: chance(60), key: name() };
      some(1, 2, () => (link().through = 'gate'));
    },
    () => {
      story[one(places)].dirty = true;
      lay('broom', {});
      require(`clean ${places.find((each) => story[each].dirty)}`);
    },
    () => {
      settings.hero ??= hero();
      cause(one(['hp -= 1', 'hp -= 1', 'hp += 1']));
      if (chance(50)) (chance(50) ? story[one(places)] : things[holder()]).items = ['potion'];
    },
  ];
  some(2, 4, () => one(twists)());
  return story;
}

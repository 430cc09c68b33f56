import fc from 'fast-check';
import {
  condition,
  effects,
  few,
  one,
  PLACES,
  randomStory,
  rarely,
  weighted,
} from './random-stories';

// Random stories with the world model added: holders, a door, a light, a coat, a walker and turns.

const HOLDERS = ['box', 'chest', 'shelf', 'coat'];
const PORTABLES = ['box', 'coat', 'torch', 'brass key', 'broom', 'potion'];
const LIDDED = ['box', 'chest', 'gate'];

/** Lines that make the moves of the world model, in these stories. */
export const THING_LINES = [
  ...LIDDED.flatMap((name) => ['open', 'close', 'lock', 'unlock'].map((verb) => `${verb} ${name}`)),
  ...['box', 'coat', 'torch', 'brass key'].flatMap((name) => [
    `take ${name}`,
    `drop ${name}`,
    ...HOLDERS.map((holder) => `put ${name} ${holder === 'shelf' ? 'on' : 'in'} ${holder}`),
  ]),
  ...[
    'wear coat',
    'wear coat',
    'take off coat',
    'take off coat',
    'turn on torch',
    'turn off torch',
  ],
  ...['wait', 'take all', 'drop all', 'take torch from box', 'put all in chest'],
];

const words = (...parts) =>
  fc.tuple(...parts.map((part) => one([part].flat()))).map((all) => all.join(' '));
const quoted = (names) => names.map((name) => `"${name}"`);

const test = fc.oneof(
  condition,
  words(['', 'not'], LIDDED, 'is open'),
  words(['chest', 'gate'], 'is locked'),
  one(['torch is on', 'not torch is on', 'coat is worn', 'has torch', 'not has box', 'clock == 2']),
  words(quoted(PORTABLES), 'in', HOLDERS),
  words(['cat', 'torch', 'box'], 'at', PLACES),
);
const change = fc.oneof(
  words(['open', 'close'], LIDDED),
  words(['lock', 'unlock'], ['chest', 'gate']),
  words('switch torch', ['on', 'off']),
  words('put', quoted(PORTABLES), 'in', HOLDERS),
  words(['give', 'remove'], ['box', 'coat', 'torch', 'cat']),
  words('put', ['box', 'coat', 'torch', 'cat'], ['here', 'at B']),
);
const changes = few(
  weighted([3, change], [1, fc.record({ if: test, say: one(['Click.']), do: effects })]),
  2,
);
const outcome = { if: rarely(2, test), say: one(['Something shifts.']), do: changes };

const action = fc
  .tuple(
    fc.oneof(
      fc.record({ verb: one(['open', 'shut', 'lock', 'unlock', '*']), item: one(LIDDED) }),
      fc.record({ verb: one(['wear', 'take off', 'drop']), item: one(['coat']) }),
      fc.record({ verb: one(['light', 'turn off', 'take']), item: one(['torch']) }),
      fc.record({ verb: one(['put']), item: one(PORTABLES), target: one(HOLDERS) }),
      fc.record({ verb: one(['wait', 'wave']) }),
    ),
    fc.record(outcome),
  )
  .map((parts) => Object.assign({}, ...parts));

const turnRule = weighted(
  [1, fc.constant({ do: ['clock += 1'] })],
  [3, fc.record({ ...outcome, if: test, to: rarely(6, one(PLACES)), once: fc.boolean() })],
);

const lock = { open: fc.boolean(), locked: fc.boolean(), key: one(['brass key']) };
const yes = fc.constant(true);
const things = fc.record({
  chest: fc.record({ fixed: yes, container: yes, ...lock }),
  shelf: fc.record({ fixed: yes, supporter: yes }),
  box: fc.record({ container: yes, open: fc.boolean() }),
  coat: fc.record({ wearable: yes, container: yes }),
  torch: fc.record({ light: yes, on: fc.boolean() }),
  gate: fc.record(lock),
  cat: fc.record({ route: few(one(PLACES), 3, 2), light: fc.boolean() }),
});

/** Most things begin near the player, so that a short game meets them. None begins inside itself. */
const near = (...holders) => one(['START', 'START', 'B', 'hand', 'hand', ...holders]);
const places = fc.record({
  chest: one(['START', 'START', 'B']),
  shelf: one(['START', 'C']),
  box: near('chest', 'shelf'),
  coat: near('box', 'shelf'),
  torch: near('box', 'chest', 'coat'),
  'brass key': one(['hand', 'hand', 'hand', 'box', 'coat']),
});

const additions = fc.record({
  things,
  places,
  everyTurn: few(turnRule, 3),
  actions: few(action, 3),
  /** The vertices whose first link goes through the gate. */
  gated: few(one(PLACES), 2).map((more) => ['START', ...more]),
});

/** The source of a JSON story. */
export const randomWorldStory = fc.tuple(randomStory, additions).map((drawn) => {
  const [story, { things, places, everyTurn, actions, gated }] = JSON.parse(JSON.stringify(drawn));
  const items = Object.assign(story.$items, things);
  for (const [name, place] of Object.entries(places)) {
    if (place === 'hand') items[name] = { ...items[name], carried: true };
    else ((story[place] ?? items[place]).items ??= []).push(name);
  }
  for (const lid of [things.chest, things.gate]) lid.open &&= !lid.locked;
  for (const name of gated) story[name].adjacent[0].through = 'gate';
  story.$story.everyTurn = everyTurn;
  story.$story.actions.push(...actions);
  return story;
});

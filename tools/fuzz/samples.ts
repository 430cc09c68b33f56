// Valid inputs that between them use every feature. The fuzzer damages these.

export const PIPE = `Title
=====

START| A, B, C| Do you a) go or (b) stay? "Mr. X" waits (or not).
A|| One
two | three.

B, C| START, a| x`;

export const ROOMS = `The Mill

Hut
A hut
Warm.

And dry.
-----
UP: 2/KEY
WAVE 2 CAP
*: Hut

2
-
Cold.
-----
FORCED 0 KEY
FORCED Hut`;
export const OBJECTS = 'KEY\na key\nHut\n\nCAP\na cap\nPLAYER';
export const SYNONYMS = 'U=UP\nHAT CAP';

export const TWEE = `:: StoryTitle
Tide

:: StoryData
{ "start": "Slip", "ifid": "0A0A0A0A-0A0A-4A0A-8A0A-0A0A0A0A0A0A" }

:: Slip [wet dark] {"position":"1,1"}
A [[boat->Boat \\[2\\]]] and [[a map|https://example.invalid]].

* [[Wait|Dusk]]

:: Boat \\[2\\]
\\:: [[Slip<-Out]] [[Dusk]]

:: Look [stylesheet]
p {}

:: Dusk
Night.`;

export const HARLOWE = `:: Setup [startup]
(set: $bag to (a: "rope"), $who to (dm: "hp", 3), $n to 0)
:: Top [header]
{(if: $who's hp <= 0 and (passage:)'s name is not "End")[(goto: "End")]}
:: Start
# The *Mill* <b>&amp;</b> <!-- [[End]] --> |door>[a door] |key)[[[Take it->End]]]
(set: $n to it + (random: 1, 2))(for: each _x, ...$bag)[_x, ](print: $bag's length * 2)
(link-repeat: "Dig")[(set: $bag to it + (a: (either: 1, "b")))(replace: ?door)[$n]]
(click: ?door)[(show: ?key)](display: "Ask")(after: 2s)[Late.]
(if: visits > 2 or "Ask" is in (history:))[[[End]]](else:)[(link-goto: "Again", "Start")]
:: Ask
(link: "Speak")[(set: $word to (prompt: "Well?", "no"))(unless: $word is "no")[(goto: $word)]]
(cycling-link: bind $mood, "calm", "cross")(live: 1s)[(set: $who's hp to it - 0)(stop:)]
:: End
Done in $n.`;

export const PUBLISHED = `<!DOCTYPE html><html><script>$("<tw-storydata>")</script>
<tw-storydata name="Mill" startnode="1" format="Harlowe"><style>p {}</style>
<tw-passagedata pid="1" name="Hut " tags="a">(set: $n to 1)&lt;i&gt;Hi&lt;/i&gt; [[On-&gt;End]]</tw-passagedata>
<tw-passagedata pid="2" name="End">&lt;img src="data:image/png;base64,AA"&gt; $n</tw-passagedata>
</tw-storydata></html>`;

export const STORY = {
  $story: {
    start: 'A',
    synonyms: { nab: 'take' },
    hero: { damage: [1, 2], potions: 1, levelUp: { hp: 1 } },
    droppable: true,
    actions: [
      { verb: 'hum', do: ['give broom'] },
      { verb: 'say', topic: ['home', 'back door'], if: 'not at A', to: 'A' },
    ],
  },
  $items: {
    key: { description: 'a key with a star', aliases: ['iron'], carried: true },
    hook: { text: 'Bent.', fixed: true, droppable: false },
  },
  $counters: { gold: { start: 2, min: 0, max: 9, show: 'Gold' }, die: {} },
  $map: [['A', 'B']],
  A: {
    text: 'a) go with {gold}',
    do: ['die = roll 1 to 3'],
    items: ['key', 'broom', 'potion', 'hook'],
    dirty: true,
    details: [
      { if: 'not (lit or gold > 1)', text: 'Dark.' },
      { once: true, text: 'New.' },
    ],
    adjacent: [
      'B',
      { to: null, verb: 'out', if: 'has key and clean A', do: ['gold += 1'] },
      { to: 'C', verb: 'down', if: 'lit', locked: 'Not yet.', say: 'Down.', once: true },
      {
        to: 'C',
        verb: 'in',
        if: 'gold >= die * 2',
        do: ['gold -= die', 'hp -= 1'],
        intended: true,
      },
    ],
    actions: [
      { verb: 'rub', item: 'key', say: 'Ooh.', do: ['set lit'] },
      { verb: ['hang', 'put'], item: 'key', target: 'hook', once: true, do: ['put key here'] },
      { verb: 'drop', item: 'broom', do: ['put broom at C'] },
    ],
  },
  B: {
    short: 'Den',
    monster: [
      {
        name: 'rat',
        hp: 2,
        damage: [1, 2],
        text: 'Fat.',
        drops: ['key'],
        do: ['hero.damage += 1'],
      },
    ],
    ending: 'win',
  },
  C: {
    dark: 'not key at C',
    actions: [{ verb: '*', say: 'Bump.' }],
    adjacent: [{ to: 'A', verb: 'up' }],
  },
};

/** The commands of one game of `STORY`. */
export const GAME = ['take all', 'rub key', 'sweep', 'drop iron', 'undo', 'tkae', 'east', 'fight'];

export const COMMANDS = [
  ...GAME,
  ...'a b 1 2 up u north out run again yes no hint restart help look i ? quit'.split(' '),
  'take the key, broom and potion then drop all but it',
  'pick the key with a star up',
  'sweep up the floor with the broom',
  'look at the rat',
  'go to the east',
  'drink potion',
  'wave cap',
  'hang the key on the hook',
  'say back door',
  'down',
];

export const RULES = [
  'has key and not (lit or gold >= 3)',
  'visited "A" or clean A and defeated “B”',
  "level <> 2 or hp < -1 or 'a b'",
  'gold += 2',
  'gold = -999999999999999',
  'give "a \\"lamp\\""',
  'remove key',
  'clear lit',
  'at A or not key at "B"',
  'put key here',
  'put key at A',
  '(gold + 1) * 2 >= hp / die - 3',
  'gold -= roll 1 to (die + 1)',
  'hero.potions = gold * gold',
];

/** Scraps of syntax from every format, which the fuzzer inserts at random. */
export const SCRAPS = [
  ...Array.from('|,:/"\'\\{}[]()*=$0-.#? \n\r\t\0\x1b\x1a\x85\ufeff\u202e\u0301\u2028éİß“😀'),
  ...'\ud800 // /* */ :: [[ ]] -> <- ][ a) (b) += != \\u001b \\ud800 \\r \\n 1e999 -1'.split(' '),
  ...'null __proto__ constructor toString $story $map START EXIT PLAYER FORCED forced'.split(' '),
  ...[
    ' and ',
    ' or ',
    'not ',
    'has ',
    ' at ',
    ' here',
    'roll ',
    ' to ',
    ' * ',
    'put ',
    ' then ',
    ' with ',
    ' the ',
    ' all ',
    ' it ',
  ],
  ...['', '\n\n', '\r\n', '\n-----\n', '\n:: ', '\n--\n', '<<set $a to 1>>', '(if: $a)['],
];

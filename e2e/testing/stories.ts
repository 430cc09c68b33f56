import { published } from '../../shared/formats/twine/testing/published';

export const CROSSROADS = `Crossroads
START| MILL, MARSH| A signpost leans in the wind. Do you a) walk to the mill or b) cross the marsh?
MILL| LOFT, START| The wheel is still. Do you a) climb to the loft or b) go back?
MARSH|| You sink to the knees and think better of it.
LOFT|| The miller has left you supper.
`;

export const SHED = {
  $story: { title: 'The Shed' },
  $items: {
    key: { description: 'an iron key' },
    lantern: { description: 'a storm lantern' },
    café: { description: 'a flask of coffee' },
    kettle: { description: 'a copper kettle' },
  },
  START: {
    short: 'Garden',
    text: 'You are in a walled garden. A shed stands to the north.',
    items: ['key', 'lantern', 'café'],
    adjacent: [
      { verb: 'north', to: 'SHED' },
      { verb: 'in', to: 'SHED' },
      { verb: 'kazam', to: 'VAULT' },
    ],
  },
  SHED: {
    short: 'Shed',
    text: 'The shed smells of creosote. There is a hatch in the boards.',
    items: ['kettle'],
    adjacent: [
      { verb: 'south', to: 'START' },
      { verb: 'down', to: 'VAULT', if: 'has key' },
    ],
  },
  VAULT: { short: 'Vault', text: 'The seed vault is yours.', ending: 'win' },
};

export const LODGE = {
  $story: { title: 'The Lodge' },
  $items: {
    gate: { text: 'Wrought iron, and taller than you.', fixed: true },
    porter: { text: 'He is asleep on his feet.', fixed: true },
  },
  START: {
    short: "You're at the lodge.",
    text: 'A porter leans on the gate. A path runs north.',
    items: ['gate', 'porter', 'lantern'],
    adjacent: [
      { to: 'PARK', label: 'Open the gate', if: 'has key', locked: 'It needs a key.' },
      { to: 'START', label: 'Ring the bell' },
      { verb: 'north', to: 'PATH' },
    ],
  },
  PATH: {
    short: 'Gravel path',
    text: 'Gravel crunches. An ice house stands to the east.',
    adjacent: [
      { verb: 'south', to: 'START' },
      { verb: 'east', to: 'ICE' },
    ],
  },
  ICE: {
    short: 'Ice house',
    text: 'Straw covers the floor.',
    dark: 'not has lantern',
    items: ['key'],
    adjacent: [{ verb: 'west', to: 'PATH' }],
  },
  PARK: { text: 'Deer look up.', ending: 'win' },
};

/**
 * The app's dice are not seeded, so a test must hold for every roll: the badger outlasts three blows
 * and falls to twelve, which the hero outlasts. A test that counts blows fixes the damage.
 */
export const DEN = {
  $story: { title: 'The Den', hero: { hp: 40, damage: [1, 3], potions: 1, heal: 5 } },
  $map: [['START', 'DEN', 'HOME']],
  START: { short: 'The lane', text: 'A lane runs east.' },
  DEN: {
    short: 'The den',
    text: 'Bones lie about.',
    monster: { name: 'badger', level: 1, hp: 12, damage: [1, 2] },
  },
  HOME: { short: 'Home', text: 'The kettle is on.', ending: 'win' },
};

/** A picture whose script must never run. */
export const drawing = (width: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="400"><script>top.ran = true</script><rect width="100%" height="100%" style="fill: #8ab"/><circle cx="200" cy="200" r="120" fill="#fd8"/></svg>`;

export const ILLUSTRATED = {
  $story: { title: 'The Toll', markdown: true, cover: 'art/toll bridge.svg' },
  START: {
    text: [
      '# The bridge',
      '![A toll bridge](art/toll bridge.svg)',
      'The keeper wants **three** coins, *[today](https://example.com)*. <b>No</b> credit.',
      '> Carts pay double.\n>\n> By order',
      '9) Walk\n10) Ride\n    - slowly\n    - or not at all',
      '---',
      '![A far shore](https://example.com/shore.png)',
      'a) *Pay* or b) **swim**?',
    ].join('\n\n'),
    adjacent: ['FAR', 'FAR'],
  },
  FAR: { text: '## Over\n\n![A gull](gull.svg)\n\nYou are across.' },
};

/** A page as Twine publishes it, with a question, a link inside a passage, and things to leave out. */
export const FERRY = published('The Ferry', {
  Quay: `(set: $name to (prompt: "What is your name?", "Stranger"))(set: $fare to false)
<img alt="A ferry" src="data:image/svg+xml,${encodeURIComponent(drawing(300))}">
<img alt="A gull" src="https://example.com/gull.png"><script>document.title = 'ran'</script>
The ferry is //about// to leave. You have a (link-reveal: "purse")[(set: $fare to true) with one coin, and can [[board->Deck]]].
<b onclick="alert(1)" style="color: red">Or</b> you can [[go home->Home]].`,
  Deck: '(if: $fare)[Welcome aboard, $name.]',
  Home: 'You stay dry.',
});

/** It reads from right to left, though it starts with a name in Latin letters. */
export const BRIDGE =
  'الجسر\nSTART| جسر، غابة| Sam يقف عند مفترق الطرق. هل تريد أ) عبور الجسر، أم ب) دخول الغابة؟\nجسر|| وصلت.\nغابة|| ضعت في الغابة.';

// Small stories for the tests of play, one for each kind of controls.

/** Choices, a hidden one among them, and things to carry. */
export const COTTAGE = {
  $story: { synonyms: { mop: 'sweep', scrub: 'mop' } },
  $items: {
    lamp: { description: 'a tin lamp', aliases: ['lantern'] },
    oil: { description: 'some lamp oil' },
    mat: { description: 'a floor mat' },
  },
  START: {
    text: 'The porch. Do you a) try the cupboard, or b) go to the kitchen?',
    adjacent: ['CUPBOARD', 'KITCHEN'],
    items: ['lamp', 'oil', 'mat'],
  },
  CUPBOARD: {
    text: 'A cupboard. Do you a) back out?',
    adjacent: ['START'],
    items: ['broom', 'brass key', 'iron key', 'coin', 'coin'],
  },
  KITCHEN: {
    text: 'The kitchen.',
    dirty: true,
    details: [{ if: 'clean KITCHEN', text: 'A hatch shows.' }],
    adjacent: [
      { to: 'START', label: 'Leave' },
      { to: 'CELLAR', label: 'Lift the hatch', if: 'clean KITCHEN' },
      { to: 'ATTIC', label: 'Climb' },
    ],
  },
  CELLAR: { text: 'Jam, shelves of it.', ending: 'win' },
};

/** Passages: locked, forced, magic and deadly. */
export const MINE = {
  $story: {
    start: 'GATE',
    synonyms: { gold: 'nugget', bottle: 'water', left: 'west', west: 'east' },
    actions: [{ verb: 'frotz', item: 'rod', say: 'The rod hums.' }],
  },
  $items: {
    keys: { description: 'a ring of keys' },
    water: { description: 'a bottle of water', carried: true },
    rod: { description: 'a black rod with a bent tip' },
    nugget: { description: 'a nugget of gold' },
  },
  GATE: {
    short: 'At the gate',
    text: 'You stand at the gate of a mine.',
    adjacent: [
      { verb: 'in', to: 'HUT' },
      { verb: 'north', to: 'HUT' },
      { verb: 'east', to: 'DARK' },
      { verb: 'down', to: 'SHAFT', if: 'has keys' },
      { verb: 'down', to: 'LOCKED' },
      { verb: 'zorple', to: 'SHAFT' },
      { verb: 'leave', to: null },
    ],
  },
  HUT: {
    short: 'In the hut',
    text: 'A hut, with a bean in a pot.',
    items: ['keys', 'rod'],
    actions: [
      { verb: 'polish', item: 'rod', if: 'not shiny', say: 'It gleams.', do: ['set shiny'] },
    ],
    adjacent: [
      { verb: 'out', to: 'GATE' },
      { verb: 'run', to: 'SHAFT' },
      { verb: 'water', to: 'BEAN', if: 'has water' },
      { verb: 'wave', to: 'SHAFT', if: 'has rod' },
    ],
  },
  LOCKED: { short: 'Locked', text: 'It is locked.', adjacent: [{ verb: 'forced', to: 'RATTLE' }] },
  RATTLE: { text: 'The chain rattles.', adjacent: [{ verb: 'forced', to: 'GATE' }] },
  BEAN: { text: 'The bean drinks.', adjacent: [{ verb: 'forced', to: 'HUT' }] },
  SHAFT: {
    text: 'A shaft. Someone has chalked ZORPLE here.',
    items: ['nugget'],
    adjacent: [
      { verb: 'forced', to: 'RICH', if: 'has nugget' },
      { verb: 'up', to: 'GATE' },
    ],
  },
  DARK: {
    text: 'It is dark.',
    adjacent: [
      { verb: 'out', to: 'GATE' },
      { verb: '*', to: 'PIT' },
    ],
  },
  PIT: { text: 'You fall.', adjacent: [{ verb: 'forced', to: null }] },
  RICH: { text: 'You are rich.', ending: 'win' },
};

/** A map with a locked door. Every blow is a fixed amount, so its fights need no seed. */
export const MOOR = {
  $story: {
    start: 'CAMP',
    hero: { hp: 10, damage: 2, potions: 1, heal: 5, levelUp: { hp: 4, damage: 1 } },
  },
  $map: [
    ['CAMP', 'BOG'],
    ['FORT', 'LAIR'],
  ],
  CAMP: {
    short: 'The camp',
    text: 'Your camp.',
    adjacent: [{ verb: 'south', to: 'FORT', if: 'has key' }],
  },
  BOG: {
    short: 'A bog',
    text: 'Mud.',
    items: ['potion', 'key'],
    monster: { name: 'toad', level: 1, hp: 3, damage: 3 },
  },
  FORT: {
    short: 'The fort',
    text: 'Old walls.',
    ending: 'win',
    monster: [
      { name: 'rat', hp: 1, damage: 1 },
      { name: 'Morag', level: 2, hp: 5, damage: 1 },
    ],
  },
  LAIR: {
    short: 'The lair',
    text: 'Bones.',
    monster: { name: 'wyrm', level: 9, hp: 99, damage: 50 },
  },
};

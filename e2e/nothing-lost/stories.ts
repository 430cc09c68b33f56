import type { Part } from '../../shared/formats/texts';

// Every edit adds a numbered note to a file, so a text holds an earlier one if it has all its notes.
// An edit may also close one way. None opens a new way, so any game replays in the whole story.

export interface StoryFile {
  part: Part;
  name: string;
  text: (notes: string[], isWhole: boolean) => string;
  isMadeLater?: boolean;
}

export interface TestStory {
  kind: string;
  /** The page whose text has the notes of the main file. */
  home: string;
  files: StoryFile[];
  /** How its games can end. */
  fates: string[];
}

export const notesIn = (text: string): string[] => text.match(/note\d+/g) ?? [];

const ferry = (notes: string[], isWhole: boolean) => `The Ferry
START| QUAY, INN| The last bus has gone. Do you a) walk to the quay or b) try the inn?
INN| START, QUAY| The chalkboard says ${notes.join(' ')}. Do you a) step outside or b) take the back lane?
${
  isWhole
    ? 'QUAY| INN, START, BOAT| The tide is in. Do you a) seek a bed, b) turn back or c) go aboard?'
    : 'QUAY| START, BOAT| The tide is in. Do you a) turn back or b) go aboard?'
}
BOAT|| The ferry carries you home.
`;

const millRooms = (notes: string[], isWhole: boolean) => `Yard
In the yard
The gatepost says ${notes.join(' ')}.
-----
NORTH: Mill
${isWhole ? 'EAST: Barn\n' : ''}
Barn
In the barn
Swallows come and go.
-----
WEST: Yard
NORTH: Mill

Mill
In the mill
The stones are still.
-----
SOUTH: Yard
EAST: Barn
`;

const millObjects = (notes: string[], isWhole: boolean) => `SACK
a sack marked ${notes.join(' ')}
Mill
${isWhole ? '\nRAKE\na wooden rake\nYard\n' : ''}`;

const millSynonyms = (notes: string[]) => notes.map((note) => `${note}=NORTH\n`).join('');

// Each blow does a fixed harm, so that a seed plays the same way whatever the app's dice do.
const moor = (notes: string[], isWhole: boolean) =>
  JSON.stringify(
    {
      $story: { title: 'The Moor', hero: { hp: 6, damage: [2, 2], potions: 0 } },
      $map: [
        ['LAIR', 'START', 'DEN'],
        [null, isWhole ? 'FORD' : null, 'HOME'],
      ],
      START: { short: 'The cairn', text: `The stones say ${notes.join(' ')}.` },
      LAIR: {
        short: 'The lair',
        text: 'The heather is scorched.',
        monster: { name: 'wyrm', level: 1, hp: 90, damage: [9, 9] },
      },
      DEN: {
        short: 'The den',
        text: 'Feathers lie about.',
        monster: { name: 'stoat', level: 1, hp: 3, damage: [1, 1] },
      },
      FORD: { short: 'The ford', text: 'The water is low.' },
      HOME: { short: 'Home', text: 'The fire is lit.', ending: 'win' },
    },
    null,
    2,
  );

export const STORIES: TestStory[] = [
  {
    kind: 'a choice story',
    home: 'INN',
    files: [{ part: 'main', name: 'ferry.txt', text: ferry }],
    fates: ['ended'],
  },
  {
    kind: 'a rooms world',
    home: 'Yard',
    files: [
      { part: 'main', name: 'MillRooms.txt', text: millRooms },
      { part: 'objects', name: 'MillObjects.txt', text: millObjects },
      { part: 'synonyms', name: 'MillSynonyms.txt', text: millSynonyms, isMadeLater: true },
    ],
    fates: [],
  },
  {
    kind: 'a monster map',
    home: 'START',
    files: [{ part: 'main', name: 'moor.json', text: moor }],
    fates: ['ended', 'dead'],
  },
];

const tower = (notes: string[]) => `:: StoryData
{ "format": "Harlowe", "start": "Gate" }

:: Gate {"position":"100,100"}
The arch says ${notes.join(' ')}. [[Climb->Roof]]

:: Roof {"position":"100,250"}
The whole valley lies below.
`;

/** A story so long that its edits are worked out more slowly than they are typed. */
function road(notes: string[]) {
  const pages = Array.from({ length: 2000 }, (_, at) => [
    `P${at}`,
    { text: 'The road goes on. '.repeat(15).trim(), adjacent: at < 1999 ? [`P${at + 1}`] : [] },
  ]);
  const START = { text: `The milestone says ${notes.join(' ')}.`, adjacent: ['P0'] };
  return JSON.stringify({ START, ...Object.fromEntries(pages) }, null, 2);
}

export const CANVAS_STORIES: Omit<TestStory, 'fates'>[] = [
  ...STORIES,
  { kind: 'a Twine story', home: 'Gate', files: [{ part: 'main', name: 'a.twee', text: tower }] },
  { kind: '2,000 pages', home: 'START', files: [{ part: 'main', name: 'road.json', text: road }] },
];

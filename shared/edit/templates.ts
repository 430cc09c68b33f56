import type { Texts } from '../formats/texts';

export interface Template {
  readonly title: string;
  readonly blurb: string;
  /** The main file's name. The other files of a room adventure take the same prefix. */
  readonly fileName: string;
  readonly texts: Texts;
}

const CHOICES = `The Parcel

Put your own introduction here. Below it, each page is its name, the pages that its choices lead to, and its text, with bars between them.

START| SHAKE, NEXT DOOR| A parcel sits on your step, addressed to the house next door. It is ticking. Do you a) shake it or b) carry it round?

SHAKE| NEXT DOOR, HEDGE| The ticking stops, and something inside says "cuckoo". Do you a) carry it round or b) hide it in the hedge?

NEXT DOOR|| Your neighbour unwraps a clock, and asks you in for cake. The end.

HEDGE|| The hedge calls the hours all summer, and you cannot look at it. The end.
`;

const ITEMS = `{
  "$story": { "title": "Locked Out" },
  "$items": {
    "key": { "description": "a spare key" }
  },

  // Play begins at START. Choice a follows the first link, and b the second.
  "START": {
    "text": "The door has blown shut behind you. Do you a) try the greenhouse or b) give up?",
    "adjacent": [
      "GREENHOUSE",
      "BENCH",
      // This choice is hidden until its condition holds.
      { "to": "KITCHEN", "label": "Unlock the door", "if": "has key" }
    ]
  },
  "GREENHOUSE": {
    "text": "It smells of tomato leaves. Take what you need, then a) go back.",
    "items": ["key"],
    "adjacent": [{ "to": "START", "do": ["trips += 1"] }],
    "details": [{ "if": "trips >= 1", "text": "The cat watches you come in again." }]
  },
  "BENCH": {
    "text": "You sit down to wait, and it starts to rain.",
    "ending": "lose"
  },
  "KITCHEN": {
    "text": "You reach the toast just before it burns.",
    "ending": "win"
  }
}
`;

const SHOP = `{
  // With "markdown", texts can have *emphasis*, and ![a picture](file.png) from the story's folder.
  "$story": { "title": "Last Ride", "markdown": true },
  "$counters": {
    "tokens": { "start": 2, "min": 0, "max": 9, "show": "Tokens" },
    "fare": { "start": 6 },
    "die": {}
  },

  "START": {
    "text": "The fair is closing. The big wheel costs **{fare} tokens**, and you have {tokens}.",
    "adjacent": [
      {
        "to": "WHEEL",
        "label": "Pay {fare} and ride",
        // While the condition fails, the choice is greyed and gives this reason.
        "if": "tokens >= fare",
        "locked": "You have only {tokens}.",
        "do": ["tokens -= fare"]
      },
      {
        "to": "START",
        "label": "Buy a toffee apple for 1",
        "if": "tokens >= 1 and not has apple",
        "locked": "One is enough, and it is not free.",
        "do": ["tokens -= 1", "give apple"]
      },
      { "to": "SHY", "label": "Throw at the coconuts" }
    ]
  },
  "SHY": {
    // These run each time that the page is entered, before it is shown.
    "do": ["die = roll 0 to 3", "tokens += die"],
    "text": "You knock down {die}, at a token each.",
    "details": [{ "if": "die == 0", "text": "They *must* be glued on." }],
    "adjacent": ["START"]
  },
  "WHEEL": {
    "text": "It stops with you at the top, and one by one the lights go out below.",
    "details": [{ "if": "has apple", "text": "At least you have brought supper." }],
    "ending": "win"
  }
}
`;

const ROOMS = `The Lake

Put your own introduction here. Below it, each room is its name, a short and a long description, dashes, and its passages. A slash names the object that a passage needs.

Jetty
On the jetty
You are on a jetty at dusk. A boathouse stands to the north, and a dinghy is tied up below.
-----
NORTH: Boathouse
DOWN: Island/OARS
DOWN: Adrift

Boathouse
In the boathouse
Nets hang from the rafters. The jetty is to the south.
-----
SOUTH: Jetty

Adrift
-
With nothing to row with, you turn one slow circle and climb out again.
-----
FORCED: Jetty

Island
-
You pull across the lake to the island, where a fire is already lit.
-----
FORCED: EXIT
`;

const OBJECTS = `OARS
a pair of oars
Boathouse

APPLE
a windfall apple
PLAYER
`;

const SYNONYMS = `BOARD=DOWN
PADDLES=OARS
`;

const MONSTERS = `{
  "$story": {
    "title": "The Orchard Wall",
    "start": "STILE",
    "hero": { "hp": 16, "damage": [2, 3], "potions": 1 }
  },

  // North is at the top. Neighbours are joined, and null leaves a gap.
  "$map": [
    [null, "PEAR TREE"],
    ["NETTLES", "PADDOCK"],
    ["STILE", null]
  ],

  "STILE": {
    "short": "The stile",
    "text": "The best pears in the county grow somewhere past this stile."
  },
  "NETTLES": {
    "short": "The nettles",
    "text": "A bottle lies among the stalks.",
    // A potion is picked up once nothing guards it.
    "items": ["potion"],
    "monster": { "name": "hornet", "level": 1, "hp": 3, "damage": [1, 2] }
  },
  "PADDOCK": {
    "short": "The paddock",
    "text": "The grass is cropped short, and the fence is full of dents.",
    "monster": { "name": "ram", "level": 2, "hp": 8, "damage": [1, 3] }
  },
  "PEAR TREE": {
    "short": "The pear tree",
    "text": "You eat the first one sitting on the wall.",
    "ending": "win"
  }
}
`;

const TWEE = `:: StoryTitle
The Thirteenth Button

:: StoryData
{ "format": "Harlowe", "format-version": "3.3.9", "start": "Start" }

:: Setup [startup]
(set: $apple to false)

:: Start
The lift has a button that was *not* there yesterday.

[[Press it->Orchard]]
[[Take the stairs->Office]]

:: Orchard
(set: $apple to true)
The doors open on long grass, and an apple rolls in. You could still go [[back down->Start]].

[[Step out]]

:: Step out
You leave your shoes in the lift. The end.

:: Office
You are at your desk by nine.

(if: $apple)[You eat the apple slowly, and tell nobody.](else:)[You wonder all day.]

The end.
`;

export const TEMPLATES = {
  choices: {
    title: 'Choice story',
    blurb: 'Pages and lettered choices, a line each. The simplest way to start.',
    fileName: 'The Parcel.txt',
    texts: { main: CHOICES },
  },
  items: {
    title: 'Choice story with items',
    blurb: 'Things to carry, and choices that depend on them, in JSON.',
    fileName: 'Locked Out.json',
    texts: { main: ITEMS },
  },
  shop: {
    title: 'Story with counters and dice',
    blurb: 'Money to spend, luck to try and text with emphasis, in JSON.',
    fileName: 'Last Ride.json',
    texts: { main: SHOP },
  },
  rooms: {
    title: 'Room adventure',
    blurb: 'Places to explore with typed commands, in files of rooms, objects and synonyms.',
    fileName: 'LakeRooms.txt',
    texts: { main: ROOMS, objects: OBJECTS, synonyms: SYNONYMS },
  },
  monsters: {
    title: 'Monster map',
    blurb: 'A grid of places, a hero and things to fight, in JSON.',
    fileName: 'The Orchard Wall.json',
    texts: { main: MONSTERS },
  },
  twee: {
    title: 'Twee story',
    blurb: "Prose with [[links]], variables and conditions, in Twine's text format.",
    fileName: 'The Thirteenth Button.twee',
    texts: { main: TWEE },
  },
} as const satisfies Record<string, Template>;

/** The stories that a new one can start from. `fileName` is the main file in `stories/templates`. */
export const TEMPLATES = {
  assignment: {
    title: 'Choice story assignment',
    blurb: 'For a course: files that your program can load, and a checklist.',
    fileName: 'story.txt',
    view: 'text' as const,
  },
  choices: {
    title: 'Choice story',
    blurb: 'Pages and lettered choices, a line each, in plain text.',
    fileName: 'The Parcel.txt',
  },
  items: {
    title: 'Choice story with items',
    blurb: 'Things to carry, and choices that depend on them, in JSON.',
    fileName: 'Locked Out.json',
  },
  shop: {
    title: 'Story with counters and dice',
    blurb: 'Money to spend, luck to try and text with emphasis, in JSON.',
    fileName: 'Last Ride.json',
  },
  rooms: {
    title: 'Room adventure',
    blurb: 'Places to explore with typed commands, in files of rooms, objects and synonyms.',
    fileName: 'LakeRooms.txt',
  },
  parser: {
    title: 'Parser game',
    blurb: 'Containers, a locked door, a light, a person who walks and a deadline, in JSON.',
    fileName: 'The Swarm.json',
  },
  monsters: {
    title: 'Monster map',
    blurb: 'A grid of places, a hero and things to fight, in JSON.',
    fileName: 'The Orchard Wall.json',
  },
  twee: {
    title: 'Twee story',
    blurb: "Prose with [[links]], variables and conditions, in Twine's text format.",
    fileName: 'The Thirteenth Button.twee',
  },
  ink: {
    title: 'ink story',
    blurb: "Knots, choices and variables, in inkle's scripting language.",
    fileName: 'The Last Ferry.ink',
    view: 'text' as const,
  },
};

/** What the New Story dialog offers. The blank story has no template, since it takes its file's name. */
export const NEW_STORIES = {
  blank: {
    title: 'Blank story',
    blurb:
      'One empty page on the canvas. For a course, export it as plain JSON, as convert --plain does.',
  },
  ...TEMPLATES,
};

export function blankStory(title: string): string {
  return `${JSON.stringify({ $story: { title }, START: { text: '' } }, null, 2)}\n`;
}

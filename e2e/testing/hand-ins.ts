// Hand-ins for the choice-story assignment, made so that each student's story is their own.

type Pages = Record<string, { text: string; adjacent: string[] }>;

const FORKS = {
  START: ['HARBOUR', 'MARKET', 'TOWER'],
  HARBOUR: ['FERRY', 'REEF'],
  MARKET: ['BAKERY', 'FOUNTAIN'],
  TOWER: ['ROOF', 'CELLAR'],
  CELLAR: ['TUNNEL', 'VAULT'],
};

function storyBy(student: string): Pages {
  const pages: Pages = {};
  for (const name of ['START', ...Object.values(FORKS).flat()]) {
    const adjacent: string[] = [...(FORKS[name] ?? [])];
    const options = adjacent.map((to, at) => `${'abc'[at]}) go to the ${to.toLowerCase()}`);
    const ending = options.length > 0 ? `Do you ${options.join(' or ')}?` : 'The end.';
    pages[name] = { text: `${student} is at the ${name.toLowerCase()}. ${ending}`, adjacent };
  }
  return pages;
}

/** All the files that the scheme asks for. The program does nothing. */
export function handIn(student: string, spoil?: (pages: Pages) => unknown) {
  const pages = storyBy(student);
  spoil?.(pages);
  const lines = Object.entries(pages).map(
    ([name, { text, adjacent }]) => `${name} | ${adjacent.join(', ')} | ${text}\n`,
  );
  return {
    [`${student}/story.txt`]: lines.join(''),
    [`${student}/story.json`]: JSON.stringify(pages, null, 2),
    [`${student}/adventure.py`]: '',
    [`${student}/screenshot.png`]: student,
  };
}

/** Ann's is right. Bob has a byte order mark, Cy swapped options, Dee a broken link and Eve no program. */
export function classFiles(): Record<string, string> {
  const files = {
    ...handIn('ann'),
    ...handIn('bob'),
    ...handIn('cy', ({ MARKET }) => MARKET.adjacent.reverse()),
    ...handIn('dee', ({ HARBOUR }) => (HARBOUR.adjacent[1] = 'NOWHERE')),
    ...handIn('eve'),
  };
  files['bob/story.txt'] = `\ufeff${files['bob/story.txt']}`;
  delete files['eve/adventure.py'];
  return files;
}

/** The assignment's program, in JavaScript. */
export const RIGHT_PROGRAM = `
const pages = require('./story.json');
let page = pages.START;
console.log(page.text);
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  page = pages[page.adjacent['abc'.indexOf(line)]];
  console.log(page.text);
  if (page.adjacent.length === 0) process.exit();
});
`;

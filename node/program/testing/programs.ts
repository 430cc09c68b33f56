// Small students' programs, in JavaScript so that they run wherever the tests do.

export const STORY = `START| WOOD, BRIDGE| You stand at a well-worn fork. Do you a) enter the wood or b) cross the bridge?
WOOD| START, BEAR| The wood is dark. Do you a) turn back or b) go on?
BRIDGE| HOME, TROLL| A troll wants a coin. Do you a) pay or b) refuse?
BEAR|| A bear eats you.
HOME|| You are home by tea-time.
TROLL|| The troll throws you in the river.
`;

export const COMMAND = `"${process.execPath}" adventure.js`;

/** A correct player of story.txt, with any of its parts replaced. */
export const programWith = ({
  load = '',
  show = 'say(page.text + "\\n")',
  ask = 'ask("> ")',
  pick = 'line.charCodeAt(0) - 97',
  last = show,
  end = '',
}: Record<string, string | undefined> = {}): string => `
const fs = require('fs');
const pages = {};
let say = (text) => fs.writeSync(1, text);
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
function ask(prompt) {
  say(prompt);
  const byte = Buffer.alloc(1);
  for (let line = ''; ; line += byte) {
    if (fs.readSync(0, byte) === 0) throw new Error('end of input');
    if (byte[0] === 10) return line;
  }
}
for (const line of fs.readFileSync('story.txt', 'utf8').split('\\n')) {
  const [name, next, text] = line.split('|').map((part) => part.trim());
  if (text) pages[name] = { text, next: next.split(',').map((each) => each.trim()).filter(Boolean) };
}
${load};
let page = pages.START;
while (page.next.length > 0) {
  ${show};
  const line = ${ask};
  page = pages[page.next[${pick}]];
}
${last};
${end};
`;

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../../node/class-set/testing/class-sets';
import { readStory } from '../../../node/files/read-story';
import { Session } from '../../play/session/session';
import { textOf } from '../../engine/game/outcome';
import { findMismatch } from './match';
import { inputsOf } from './moves';
import { planGames } from './plan';

const planOf = (files) => planGames(readStory(path.join(folderOf(files), Object.keys(files)[0])));
const linesOf = ({ games }) => games.map(({ turns }) => inputsOf(turns).join(', '));

describe('the games for a choice story', () => {
  it('take every link, and say which cannot be taken', () => {
    const plan = planOf({
      'story.txt':
        'START| START, END, GONE, PIT| Go.\nPIT| PIT| Deep.\nEND|| Fin.\nLOST| END| Lost.',
    });
    expect(linesOf(plan)).toEqual(['a, b', 'd, a']);
    expect(plan.games.map(({ stops }) => stops)).toEqual([true, false]);
    expect(plan.untested).toEqual([
      'Choice c from START was not tested, because there is no GONE.',
      'Choice a from LOST was not tested, because nothing leads to LOST.',
    ]);
  });

  it("expect only as much of a page as the assignment's loader reads", () => {
    const [{ turns }] = planOf({ 'story.txt': 'START|| One line,\nand another.' }).games;
    expect(turns[0].expected[0].texts).toEqual(['One line,']);
  });

  it('walk a long way only once', () => {
    const pages = Array.from({ length: 500 }, (_, at) => `${at || 'START'}| ${at + 1}| On.`);
    expect(planOf({ 'story.txt': `${pages.join('\n')}\n500|| Fin.` }).games).toHaveLength(1);
  });

  it('are limited in number, which is said', () => {
    const names = Array.from({ length: 600 }, (_, at) => (at ? `P${at}` : 'START'));
    const text = names.map((name, at) => `${name}| ${names.slice(2 * at + 1, 2 * at + 3)}| Text.`);
    const { games, untested } = planOf({ 'story.txt': text.join('\n') });
    expect([games.length, untested[0]]).toEqual([200, expect.stringContaining('too large')]);
  });
});

describe('the games for rooms', () => {
  const plan = () =>
    planOf({
      'MillRooms.txt': `Yard\nThe yard\nYou are in a wide yard.\n-----\nN: Mill/KEY\nN: Shut\nEAST: Shed\n
Shed\nThe shed\nYou are in a low shed.\n-----\nWEST: Yard\nDOWN: Yard/GHOST\n
Shut\n-\nThe door is locked.\n-----\nFORCED: Yard\n
Mill\n-\nYou have won.\n-----\nFORCED: EXIT\n`,
      'MillObjects.txt': 'KEY\na brass key\nShed\n',
    });

  it('fetch a key, spell a verb as the file does, and use all six action verbs', () => {
    expect(linesOf(plan())).toEqual([
      'N, EAST, WEST, QUIT',
      'EAST, TAKE KEY, WEST, N',
      'HELP, LOOK, INVENTORY, EAST, TAKE KEY, LOOK, INVENTORY, WEST, DROP KEY, LOOK, INVENTORY, QUIT',
    ]);
    expect(plan().untested).toEqual([expect.stringMatching(/^DOWN from Shed.*no way to take it/)]);
  });

  it('allow a short description only on a return', () => {
    const turns = plan().games[0].turns.slice(0, 3);
    const start = 'You are in a wide yard. The door is locked. The yard';
    expect(findMismatch(turns, `${start} You are in a low shed.`)).toBeNull();
    expect(findMismatch(turns, `${start} The shed`)).toMatchObject({ turn: 2, got: 'The shed' });
  });
});

const corpus = process.env.WAYFORK_CORPUS;

it.skipIf(!corpus)(
  "takes every link of the corpus's stories, in games that Wayfork itself passes",
  () => {
    const files = readdirSync(corpus, { recursive: true }).filter((name) =>
      /^pipe.|Rooms\.txt$/.test(name),
    );
    expect(files.length).toBeGreaterThan(10);
    for (const file of files) {
      const loaded = readStory(path.join(corpus, file));
      const { games, untested } = planGames(loaded);
      expect(untested.filter((why) => !why.includes('there is no'))).toEqual([]);
      for (const { turns } of games) {
        const session = new Session(loaded.story);
        for (const { input, expected } of turns) {
          const said = (input ? session.send(input) : session).turns.map(
            ({ paragraphs }) => `${paragraphs.map(({ title }) => title)} ${textOf(paragraphs)}`,
          );
          expect(
            findMismatch([{ input, expected }], said.join(' ')),
            `${file}: ${input}`,
          ).toBeNull();
        }
      }
    }
  },
);

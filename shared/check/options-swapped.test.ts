import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { diagnosticsOf, filesOf } from '../formats/testing/readers';

const swapsIn = (source) =>
  diagnosticsOf(filesOf(source)).filter(({ code }) => code === 'options-swapped');
const fork = (names, text) =>
  [`START| ${names}| ${text}`, ...names.split(', ').map((name) => `${name}|| The end.`)].join('\n');

describe('options-swapped', () => {
  it('names both options, and where each leads', () => {
    const [{ line, message }] = swapsIn(
      fork('TREE, POND', 'Do you a) go to the pond or b) go to the tree?'),
    );
    expect(line).toBe(1);
    expect(message).toMatch(
      /"a\) go to the pond" leads to "TREE", and "b\) go to the tree" leads to "POND"/i,
    );
  });

  it.each([
    ['SHOP, HALL, GARDEN', 'a) the garden, b) the hall or c) the shop'],
    ['AT_THE_BANK, AT_HOME', 'Would you (a) go home or (b) visit the Bank?'],
    ['RED_DOOR, BLUE_DOOR', 'a) open the blue door or b) open the red door'],
  ])('is raised for %s in "%s"', (names, text) => {
    expect(swapsIn(fork(names, text))).toHaveLength(1);
  });

  it.each([
    ['POND, TREE', 'a) go to the pond or b) go to the tree'],
    ['TREE, POND', 'a) go to the pond or b) go home'],
    ['TREE, POND', 'a) take the tree by the pond or b) take the pond by the tree'],
    ['TREE, POND', 'a) run away from the pond or b) avoid the tree'],
    ['SHIELD, SWORD', 'a) drop the sword or b) drop the shield'],
    ['BOB, ANN', 'a) betray Ann or b) betray Bob'],
    ['B, A', 'a) row a boat or b) take plan b'],
    ['FIGHT, NO_FIGHT', "a) fight or b) don't fight"],
  ])('is not raised for %s in "%s"', (names, text) => {
    expect(swapsIn(fork(names, text))).toEqual([]);
  });

  const corpus = process.env.WAYFORK_CORPUS;
  it.skipIf(!corpus)(
    "raises no alarm on real students' stories, until their links are reversed",
    () => {
      const folder = path.join(corpus, 'pipe');
      const stories = readdirSync(folder).map((name) =>
        readFileSync(path.join(folder, name), 'utf8'),
      );
      expect(stories.flatMap(swapsIn)).toEqual([]);
      const reversed = stories.map((story) =>
        story.replace(/\|(.*)\|/g, (_, links) => `|${links.split(',').reverse().join()}|`),
      );
      expect(reversed.flatMap(swapsIn).length).toBeGreaterThan(5);
    },
  );
});

import { expect, it } from 'vitest';
import { fileAt, partsOf, type Texts } from '../../formats/texts';
import { open } from '../../formats/testing/readers';
import { createVertex, renameVertex } from './refactorings';
import { edited } from './testing/texts';

function load(texts: Texts) {
  const files = partsOf(texts).map(([part, text]) => [
    part,
    { name: fileAt(part) ?? 'main.twee', bytes: new TextEncoder().encode(text) },
  ]);
  return open(Object.fromEntries(files));
}

const PROJECT: Texts = {
  main: ':: StoryIncludes\nacts/cave.twee\nend.twee\n\n:: Start\n[[In->Cave]]\n',
  './acts/cave.twee': ':: Cave\n[[On->End]] [[Down-> pit]]\n',
  './end.twee':
    ':: End\n(if: (history:) contains "Cave")[Wet.] [[Dig->Pit ]]\n(set: $a to "Cave")\n',
};

it('renames in every file, and names the file of each doubt', () => {
  const result = renameVertex(PROJECT, load(PROJECT), 'Cave', 'Grotto');
  expect(edited(PROJECT, result)).toEqual({
    main: PROJECT.main.replace('Cave', 'Grotto'),
    './acts/cave.twee': PROJECT['./acts/cave.twee'].replace('Cave', 'Grotto'),
    './end.twee': PROJECT['./end.twee'].replace('Cave', 'Grotto'),
  });
  expect(result.doubts).toEqual([{ file: 'end.twee', line: 3, source: '(set: $a to "Cave")' }]);
});

it.each([
  ['the main file', ':: StoryIncludes\na.twee', ':: Start\nEnd.\n', 'main'],
  [
    'the file that has StoryData',
    ':: StoryIncludes\na.twee',
    ':: StoryData\n{}\n\n:: Start\n',
    './a.twee',
  ],
])('declares a renamed start in %s', (_, main, other, part) => {
  const texts = { main, './a.twee': other };
  const after = edited(texts, renameVertex(texts, load(texts), 'Start', 'Dawn'));
  expect(after[part]).toContain('"start": "Dawn"');
  expect(after.main).toContain(main);
});

it('creates a page in the file that links to it, and mends the links in the others', () => {
  const result = createVertex(PROJECT, load(PROJECT), 'Pit');
  const cave = ':: Cave\n[[On->End]] [[Down->Pit]]\n\n:: Pit\n';
  expect(result).toMatchObject({ cursor: ['./acts/cave.twee', cave.length] });
  expect(edited(PROJECT, result)).toEqual({
    main: PROJECT.main,
    './acts/cave.twee': `${cave}\n`,
    './end.twee': PROJECT['./end.twee'].replace('Pit ', 'Pit'),
  });
});

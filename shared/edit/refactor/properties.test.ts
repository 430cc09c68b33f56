import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkStory } from '../../check/check-story';
import { Session } from '../../play/session/session';
import { lineFor } from '../../engine/testing/random-commands';
import { randomStory } from '../../story/testing/random-stories';
import { randomWorldStory } from '../../story/testing/random-worlds';
import { spanReader } from '../../formats/editing';
import { tokensOf } from '../../formats/token';
import { renameVertex } from './refactorings';
import { edited, loadTexts } from './testing/texts';

const NAMES = ['Start', 'Mill', 'Mill pond', 'Café', '7'];
const NEW_NAMES = [
  'Weir',
  'The (old) weir',
  'Say "when"',
  'not',
  '42',
  'Ünder {it}',
  'a\\b',
  "It's",
];

/** For each name, the names that it links to. Every text mentions them all. */
const graphs = fc.tuple(
  ...NAMES.map(() => fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 3 })),
);
const PROSE = `Signs say ${NAMES.join(', ')}.`;
const WAYS = ['NORTH', 'EAST', 'UP'];
const written = (vertex) =>
  graphs.map((graph) => graph.map((links, at) => vertex(NAMES[at], links)).join('\n'));

const STORIES = {
  pipe: written(
    (name, links) => `${name}| ${links}| ${PROSE} ${links.map((_, at) => `${'abc'[at]}) go`)}`,
  ).map((main) => ({ main })),
  twee: written(
    (name, [a, b, c]) =>
      `:: ${name}\n${PROSE} [[${a}]] ${b ? `[[Go->${b}]]` : ''} ${c ? `[[${c}<-On]]` : ''}`,
  ).map((main) => ({ main })),
  rooms: fc.record({
    main: written(
      (name, links) =>
        `${name}\nA place\n${PROSE}\n-----\n${links.map((to, at) => `${WAYS[at]}: ${to}${at === 1 ? '/KEY' : ''}\n`).join('')}`,
    ),
    objects: fc.constantFrom(...NAMES).map((room) => `KEY\na key\n${room}`),
  }),
  json: fc
    .oneof(randomStory, randomWorldStory)
    .map((story) => ({ main: JSON.stringify(story, null, 1) })),
};

/** Where each move leads. Vertices go by number, and labels are left out: some are made from names. */
function playthrough({ story }, inputs) {
  const session = new Session(story, { seed: 1 });
  return inputs.map((input) => {
    const { result } = session.send(lineFor(input, session.view()));
    const { at, status, choices, here, inventory, hero } = session.view();
    const { id, text } = story.vertices.get(at);
    return [result, id, text, status, choices.map(({ key }) => key), here, inventory, hero];
  });
}

test.each(Object.keys(STORIES))('a renamed %s story plays the same', (format) => {
  const inputs = fc.array(fc.noBias(fc.nat(999)), { minLength: 15, maxLength: 15 });
  const property = fc.property(
    STORIES[format],
    fc.nat(),
    fc.constantFrom(...NEW_NAMES),
    inputs,
    (texts, pick, name, moves) => {
      const before = loadTexts(texts);
      const { id, name: old } = before.story.byId[pick % before.story.byId.length];
      fc.pre(format !== 'pipe' || id !== before.story.start);
      const after = loadTexts(edited(texts, renameVertex(texts, before, old, name)));
      const problems = (loaded) =>
        checkStory(loaded)
          .map(({ code }) => code)
          .sort();

      expect(after.format).toBe(format);
      expect(after.story.byId[id].name).toBe(name);
      expect(problems(after)).toEqual(problems(before));
      expect(playthrough(after, moves)).toEqual(playthrough(before, moves));
    },
  );
  fc.assert(property, { seed: 1, numRuns: format === 'json' ? 50 : 25 });
});

test('tokens stay in order and inside the text, whatever is typed', () => {
  const pieces = [
    ...'|,"\\{}[]:/ \n\n',
    '[[',
    ']]',
    '->',
    '<-',
    '::',
    '/*',
    '-----',
    '"if":',
    'clean ',
    'A',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));
  const readers = [
    ...Object.keys(STORIES).map((id) => spanReader(id)),
    spanReader('rooms', 'objects'),
    spanReader('rooms', 'synonyms'),
  ];
  const property = fc.property(texts, (text) => {
    for (const reader of readers) {
      const edges = tokensOf(text, reader, (name) => name === 'A').flatMap(({ from, to }) => [
        from,
        to,
      ]);
      expect([0, ...edges, text.length]).toEqual([0, ...edges, text.length].sort((a, b) => a - b));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

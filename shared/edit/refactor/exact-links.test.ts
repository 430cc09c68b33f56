import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseTwee } from 'extwee';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkStory } from '../../check/check-story';
import { spanReader } from '../../formats/editing';
import { loadStory } from '../../formats/load-story';
import { mendLinks } from '../../formats/respell';
import { applyChanges } from '../../formats/texts';
import { tokensOf } from '../../formats/token';
import { orThrow } from '../../story/diagnostics';
import { createVertex, renameVertex } from './refactorings';
import { edited, loadTexts } from './testing/texts';

/** For each link, the number of the passage that Twine would go to, or -1. Uses none of our code. */
function destinations(twee: string): number[] {
  // extwee trims a header before it reads escapes, which would lose a space that ends a name.
  const { passages } = parseTwee(twee.replace(/^(::.*?)\\ (?= [[{]|$)/gm, '$1\ue000'));
  const names = passages.map(({ name }) => name.replace('\ue000', ' '));
  return passages.flatMap(({ text }) =>
    Array.from(text.replace(/<!--[^]*?-->/g, '').matchAll(/\[\[(?!\[)(.*?)\]\]/g), ([, link]) => {
      const inside = link.split('][')[0];
      const [, target] =
        /^.*->(.*)/.exec(inside) ?? /^(.*?)<-/.exec(inside) ?? /([^|]*)$/.exec(inside);
      return names.lastIndexOf(target);
    }),
  );
}

/** Gives the edited text, or `null` for a refusal. */
function expectLinksKept(main, result) {
  if ('refused' in result) {
    expect(result.refused).toMatch(/\w+ \w+.*\.$/);
    return null;
  }
  const after = edited({ main }, result).main;
  const [was, is] = [destinations(main), destinations(after)];
  expect(is.map((to, at) => (was[at] < 0 ? -1 : to))).toEqual(was);
  return after;
}

const mended = (main) =>
  applyChanges(main, mendLinks(main, tokensOf(main, spanReader('twee'), Boolean)));

const SIGNS = ['->', '<-', '|', ']', '[', '"', "'", ' ', '\\', '{', '-', '>', '<', '*', '$', 'é'];
const newNames = fc.oneof(
  fc.constantFrom('Weir', ' Old  weir ', 'Say "when"'),
  fc.string({ unit: fc.constantFrom(...SIGNS, 'a', 'B', 'Weir'), minLength: 1, maxLength: 4 }),
);

describe('in random stories', () => {
  const NAMES = ['Start', 'Mill', ' Pond', 'Old road'];
  const target = fc
    .tuple(
      fc.constantFrom('', '', ' '),
      fc.constantFrom('Start', 'Mill', 'mill', 'Pond', 'Old road', 'Gone', 'gone'),
      fc.constantFrom('', '', ' '),
    )
    .map((parts) => parts.join(''));
  const link = fc
    .tuple(fc.constantFrom('[[@]]', '[[go ->@]]', '[[@<- go]]', '[[go|@]]'), target)
    .map(([form, to]) => form.replace('@', to));
  const stories = fc
    .tuple(
      fc.constantFrom('', 'Harlowe', 'SugarCube', 'Chapbook'),
      fc.constantFrom('', '(set: $a to 1)'),
      ...NAMES.map(() => fc.array(link, { maxLength: 4 })),
    )
    .map(([format, macro, ...links]) =>
      [
        `:: StoryData\n{"format": "${format}", "start": "Start"}\n`,
        ...NAMES.map(
          (name, at) => `:: ${name.replace(/^ /, '\\ ')}\n${macro}Text. ${links[at].join(' ')}\n`,
        ),
      ].join('\n'),
    );

  test('Rename breaks no link, and every link that it writes works in Twine', () => {
    let done = 0;
    const property = fc.property(stories, fc.nat(3), newNames, (main, id, name) => {
      const result = renameVertex({ main }, loadTexts({ main }), NAMES[id], name);
      const after = expectLinksKept(main, result);
      if (name === 'Weir') expect(after).not.toBeNull();
      if (after === null) return;
      done++;
      const links = loadTexts({ main: after }).story.byId.flatMap(({ adjacent }) => adjacent);
      expect(destinations(after).filter((to) => to === id)).toHaveLength(
        links.filter(({ to }) => to === id).length,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(done).toBeGreaterThan(150);
  });

  test('Create breaks no link, and each link to the new passage works in Twine', () => {
    const property = fc.property(stories, fc.oneof(fc.constant('Gone'), newNames), (main, name) => {
      const after = expectLinksKept(main, createVertex({ main }, loadTexts({ main }), name));
      if (name !== 'Gone') return;
      expect(destinations(after).filter((to) => to === NAMES.length)).toHaveLength(
        main.match(/gone/gi)?.length ?? 0,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('mending leaves broken only the links to a passage that is not there', () => {
    const property = fc.property(stories, (main) => {
      const after = expectLinksKept(main, {
        edits: { main: [{ from: 0, to: main.length, insert: mended(main) }] },
      });
      expect(destinations(after).filter((to) => to < 0)).toHaveLength(
        main.match(/gone/gi)?.length ?? 0,
      );
      const codes = checkStory(loadTexts({ main: after })).map(({ code }) => code);
      expect(codes.filter((code) => /inexact-link|name-case/.test(code))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test('Create leaves the cursor in the new passage, past the links that it mended', () => {
  const main = ':: Start\n[[go -> Pipe ]] [[pipe]]\n';
  const result = createVertex({ main }, loadTexts({ main }), 'Pipe');
  expect(edited({ main }, result).main.slice(0, result.cursor[1])).toBe(
    ':: Start\n[[go ->Pipe]] [[pipe->Pipe]]\n\n:: Pipe\n',
  );
});

const corpus = process.env.WAYFORK_CORPUS ?? '';
const realStories = ['../targets/twine', 'twee']
  .map((folder) => path.join(corpus, folder))
  .filter((folder) => corpus !== '' && existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => [name, folder]))
  .filter(([name]) => /\.(html|twee)$/.test(name));

describe.skipIf(realStories.length === 0)('in real stories', () => {
  test.each(realStories)('Rename and Create break no link of %s', (name, folder) => {
    const bytes = readFileSync(path.join(folder, name));
    const main = name.endsWith('.twee')
      ? bytes.toString().replaceAll('\r\n', '\n')
      : orThrow(loadStory({ main: { name, bytes } })).draft.twine.asTwee().text;
    const loaded = loadTexts({ main });
    const names = fc.constantFrom(...loaded.story.vertices.keys());
    const property = fc.property(names, newNames, (from, to) => {
      expectLinksKept(main, renameVertex({ main }, loaded, from, to));
      expectLinksKept(main, createVertex({ main }, loaded, to));
    });
    fc.assert(property, { seed: 1, numRuns: 3 });
  });
});

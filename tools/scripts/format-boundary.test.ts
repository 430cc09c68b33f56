import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../../node/launch/folders';
import { FORMATS } from '../../shared/formats/formats';

const ROOTS = ['shared', 'node', 'electron', 'renderer', 'cli'];
/** Each rewriter is for one format. The assignment that the rubric marks asks for two by name. */
const MAY_KNOW =
  /^shared\/(formats\/|edit\/rewrite\/|check\/marking\/scheme\.ts|check\/report\/(copies|course-loader)\.ts)|\.test\.ts$|\/testing\//;

const ID = `(?:${Object.keys(FORMATS).join('|')})`;
const COMPARISON = `(?<!extensionOf\\(\\w+\\) )(?:[=!]== |case )'${ID}'|'${ID}' [=!]==`;
const LOOKUP = `'${ID}'\\]\\.includes\\(|\\b(?:FORMATS|EDITING)\\.${ID}\\b`;
const KNOWS_A_FORMAT = new RegExp(`${COMPARISON}|${LOOKUP}|from '.*formats/${ID}/`);

it.each([
  "if (loaded.format === 'rooms') return;",
  "case 'twee':",
  "['pipe', 'json'].includes(format)",
  'FORMATS.rooms.companions',
  "import { worldTitle } from '../../shared/formats/rooms/world-files';",
])('sees that this knows a format: %s', (line) => {
  expect(line).toMatch(KNOWS_A_FORMAT);
});

it("leaves it to a format's row to say what is special about it", () => {
  const lines = ROOTS.flatMap((root) =>
    readdirSync(path.join(packageRoot, root), { recursive: true, encoding: 'utf8' })
      .map((name) => `${root}/${name.replaceAll(path.sep, '/')}`)
      .filter((file) => /\.(ts|svelte)$/.test(file) && !MAY_KNOW.test(file))
      .flatMap((file) =>
        readFileSync(path.join(packageRoot, file), 'utf8')
          .split('\n')
          .map((line) => `${file}: ${line}`),
      ),
  );
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter((line) => KNOWS_A_FORMAT.test(line))).toEqual([]);
});

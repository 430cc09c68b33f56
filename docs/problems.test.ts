import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DEFINITIONS } from '../shared/story/diagnostic-definitions';

it('problems.md lists every diagnostic code once, with its severity', () => {
  const page = readFileSync(new URL('problems.md', import.meta.url), 'utf8');
  const listed = Array.from(page.matchAll(/^\| `([\w-]+)` +\| (\w+)/gm), (row) => row.slice(1));
  const defined = Object.entries(DEFINITIONS).map(([code, { severity }]) => [code, severity]);
  expect(listed.sort()).toEqual(defined.sort());
});

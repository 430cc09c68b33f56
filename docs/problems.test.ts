import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ERRORS, MESSAGES } from '../shared/story/diagnostic-definitions';
import { NOTES } from '../shared/story/reading-definitions';

it('problems.md lists every diagnostic code once, with its severity', () => {
  const page = readFileSync(new URL('problems.md', import.meta.url), 'utf8');
  const listed = Array.from(page.matchAll(/^\| `([\w-]+)` +\| (\w+)/gm), (row) => row.slice(1));
  const severityOf = (code) => (code in ERRORS ? 'error' : code in NOTES ? 'note' : 'warning');
  const defined = Object.keys(MESSAGES).map((code) => [code, severityOf(code)]);
  expect(listed.sort()).toEqual(defined.sort());
});

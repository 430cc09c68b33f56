import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { reportLines } from '../cli/check/report-lines';
import { reportOn } from '../shared/check/report/report';
import { load } from '../shared/story/testing/stories';

const page = readFileSync(new URL('explorer.md', import.meta.url), 'utf8').replaceAll('\r', '');
const [story, output] = Array.from(page.matchAll(/```\w+\n(.*?)\n```/gs), ([, block]) => block);

it('shows the real report on its example', () => {
  const report = reportOn(load(story));
  expect(reportLines(report).join('\n')).toContain(output.replace(/^/gm, '  '));
  expect(report.complete).toBe(true);
});

it('maps only files that exist', () => {
  const map = page.slice(page.indexOf('| File or folder'), page.indexOf('## An example'));
  const names = Array.from(map.matchAll(/`([\w-]+(?:\.ts|\/))`/g), ([, name]) => name);
  const exists = (name) => existsSync(new URL(`../shared/explorer/${name}`, import.meta.url));
  expect(names).toContain('decide.ts');
  expect(names.filter((name) => !exists(name))).toEqual([]);
});

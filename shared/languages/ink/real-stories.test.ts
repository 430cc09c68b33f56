import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../../node/files/read-story';
import { explore } from '../../explorer/explore';
import { orThrow } from '../../story/diagnostics';
import { checkKeys } from './testing/check-keys';
import { compareWithNaive } from './testing/naive-search';

// Other people's stories are not ours to ship, so they are read where they lie. Their table has what
// an independent search found in each.
const targets = path.join(process.env.WAYFORK_CORPUS ?? '', '../targets');
const table = path.join(targets, 'ink/trial.tsv');
const hasStories = Boolean(process.env.WAYFORK_CORPUS) && existsSync(table);
const rows = (hasStories ? (readFileSync(table, 'utf8').match(/^ink\/.*/gm) ?? []) : [])
  .map((row) => row.split('\t'))
  .map(([file, , , , search, , unreached, errors]) => ({ file, search, unreached, errors }));
const storyIn = (file: string) => orThrow(readStory(path.join(targets, file))).story;

// The deep run goes much further into each story, and also takes those whose turns are slow.
// Each of its batches tries other games.
const isDeep = Boolean(process.env.WAYFORK_INK_STORIES);
const [KEY_STATES, NAIVE_STATES] = isDeep ? [400, 1000] : [150, 200];
const SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 0);

describe.skipIf(!hasStories)('the real ink stories', () => {
  it('have equal successors wherever keys are equal', () => {
    const tried = isDeep ? rows : rows.filter(({ search }) => search !== 'incomplete');
    const compared = tried.map(({ file }) => checkKeys(storyIn(file), KEY_STATES, SEED));
    const wellTried = compared.filter((count) => count > KEY_STATES / 20);
    expect(wellTried.length, compared.join()).toBeGreaterThanOrEqual(tried.length / 2);
  });

  it.each(rows.filter(({ search }) => search === 'complete on inkjs'))(
    'prove all of $file, as the table and a naive search on inkjs have it',
    ({ file, unreached, errors }) => {
      const story = storyIn(file);
      const findings = explore(story);
      expect(findings.complete).toBe(true);
      expect(findings.unreached.map((id) => story.byId[id].name).sort()).toEqual(
        (unreached.match(/\S+/g) ?? []).sort(),
      );
      expect(findings.runtimeErrors).toHaveLength(errors.match(/@/g)?.length ?? 0);
      compareWithNaive(story, findings, NAIVE_STATES);
    },
  );
});

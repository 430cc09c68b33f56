import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { convert } from '../../shared/edit/convert/convert';
import { reportOn } from '../../shared/check/report/report';
import { orThrow } from '../../shared/story/diagnostics';
import { load } from '../../shared/story/testing/stories';
import { readStory } from './read-story';

const folder = path.join(process.env.WAYFORK_CORPUS ?? '', '../targets/courses');

describe.skipIf(!process.env.WAYFORK_CORPUS || !existsSync(folder))(
  'the courses’ files beside the corpus',
  () => {
    it.each([
      ['Python.txt', 'quiz', 9, []],
      ['SmallAdv.dat', 'table', 13, []],
      ['questions.html', 'markup', 7, []],
      ['rooms.html', 'markup', 6, ['missing-vertex']],
    ])('include %s, which opens, is proved and converts', (name, format, vertices, codes) => {
      const loaded = orThrow(readStory(path.join(folder, name)));
      const report = reportOn(loaded);
      expect(report).toMatchObject({ format, vertices, goalReachable: 'yes' });
      expect(report.diagnostics.map(({ code }) => code)).toEqual(codes);
      expect(reportOn(load(convert(loaded, 'json').text)).endings).toEqual(report.endings);
    });
  },
);

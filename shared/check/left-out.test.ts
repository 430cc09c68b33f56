import { expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { reportOn } from './report/report';
import { summaryOf } from './report/summary';

const check = (text) => reportOn(load(text, 't.twee'));

it('names all that is left out in one note, which is not counted', () => {
  const report = check(`:: Start\n(t8n: "fade")[Hello.] [[End]]
:: End\n<img src="https://example.com/a.png"> <img src="//example.com/b.png"> Bye.
<audio src="a.mp3"></audio>\n:: Style [stylesheet]\np { margin: 0 }`);
  const message = expect.stringMatching(/2 pictures on the web; sound; transitions.*stylesheet/);
  expect(report.notes).toMatchObject([{ code: 'left-out', severity: 'note', line: 3, message }]);
  expect(report.diagnostics).toEqual([]);
  expect(summaryOf(report)).toMatchObject({ errors: 0, warnings: 0 });
});

it('says nothing of a story that is shown whole', () => {
  expect(check(':: Start\n(text-colour: red)[The sound of a track: none.]').notes).toEqual([]);
});

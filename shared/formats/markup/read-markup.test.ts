import { expect, it } from 'vitest';
import { reportOn } from '../../check/report/report';
import { load, say, sessionOf } from '../../story/testing/stories';

const PAGE = `<!DOCTYPE html>
<html lang="en"><head><title>The Quay</title><script>alert('<room name="Decoy">')</script></head>
<body><div hidden>
  <object name="LAMP" description="a storm lamp" location="Quay" />
  <room name="Quay" short="On the quay">
    Gulls &amp; <b>terns</b>
    wheel.<p>A hatch leads down.</p>
    <!-- <passage dir="UP" room="Sky" /> -->
    <passage dir="DOWN" room="Hold" key="LAMP" />
  </room>
  <room name="Hold">Water, 2 < 3 feet deep.<passage dir="FORCED" room="EXIT" /></room>
  <synonym word="LIGHT" definition="LAMP" />
</div><p>A footer.</p></body></html>`;

it.each([
  ['as written', PAGE],
  ['with no tag closed', PAGE.replaceAll(' />', '>').replaceAll('</room>', '')],
  [
    'with a description inside its object',
    PAGE.replace(/description="(.*?)" (location="Quay") \/>/, '$2>$1</object>'),
  ],
  [
    'with an object inside its room',
    PAGE.replace(/(<object.*) location="Quay" \/>(\s+<room.*)/, '$2$1 />'),
  ],
  [
    'in capitals and single quotes',
    PAGE.replace(/<\/?(room|passage)| dir=/g, (tag) => tag.toUpperCase()).replace(
      /"(LAMP|Hold)"/g,
      "'$1'",
    ),
  ],
])('reads the rooms of a page %s', (_name, text) => {
  const loaded = load(text, 'index.html');
  expect(loaded).toMatchObject({
    format: 'markup',
    story: { title: 'The Quay', items: [{ description: 'a storm lamp' }] },
  });
  expect(loaded.story.byId).toMatchObject([
    { short: 'On the quay', text: 'Gulls & terns wheel.\n\nA hatch leads down.' },
    { text: 'Water, 2 < 3 feet deep.' },
  ]);
  expect(reportOn(loaded)).toMatchObject({
    diagnostics: [],
    endings: [{ commands: ['take lamp', 'down'] }],
  });
  expect(say(sessionOf(text), 'take light').result).toBe('done');
});

it('keeps a question’s sums and code', () => {
  const { story } = load(
    '<question id="A">Is 2<sup>3</sup> in <pre>for (i=0;i<n;i++)</pre> if a<b is true?\n<answer response="a<b" nextQuestion="EXIT"></question>',
  );
  expect(story.byId).toMatchObject([
    { text: 'Is 2^3 in\n\nfor (i=0;i<n;i++)\n\nif a<b is true?', adjacent: [{ verb: 'a<b' }] },
  ]);
});

it('reads questions as a quiz', () => {
  const session = sessionOf(`<question id="A">Which is "and"?
    <answer response="&&" nextQuestion="EXIT"><answer response="*" nextQuestion="B"></question>
    <question id="B">No.<answer response="*" nextQuestion="A" /></question>`);
  expect(say(session, '&').text).toBe('No.');
  say(session, 'oh', '&&');
  expect(session.view().status).toBe('ended');
});

it.each([
  [PAGE.replace(' room="Hold"', ''), 'bad-passage', 9],
  [PAGE.replace('room="Hold"', 'room="Hole"'), 'missing-vertex', 9],
  [PAGE.replace('key=', 'requires='), 'unknown-field', 9],
  [PAGE.replace(' location="Quay"', ''), 'bad-object', 4],
])('gives a problem its line', (text, code, line) => {
  expect(reportOn(load(text)).diagnostics).toContainEqual(expect.objectContaining({ code, line }));
});

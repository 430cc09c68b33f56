import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sessionOf } from '../../story/testing/stories';
import { readMarkedUpPage, readPage } from './read-page';

const DIALECTS = ['common', 'harlowe', 'sugarcube', 'markdown'] as const;

it.each(DIALECTS)('leaves only the words of tags, comments and scripts in %s', (dialect) => {
  const body =
    '<b onclick="x()">Bold</b> &amp; <!-- [[Attic]] -->plain<script>x()</script><style>b{}</style>.<br>[[<i>Go</i>->On]] now';
  expect(readPage(body, dialect)).toMatchObject({
    text: 'Bold & plain.\nGo now',
    links: [{ to: 'On', label: 'Go' }],
  });
});

it.each([
  ['Harlowe', "''a'' //b// **c** *d*", ['strong', 'emphasis', 'strong', 'emphasis']],
  ['Harlowe', '#a\n* b\n---', ['heading', 'list', 'rule']],
  ['SugarCube', "!a\n*b\n''c'' @@color:red;d@@", ['heading', 'list', 'strong']],
  ['Chapbook', '# a\n_b_ snake_case_name', ['heading', 'emphasis']],
  ['Snowman', '> a\n<img src="b.png" alt="c">', ['quote', 'picture']],
])('shows the markup of %s in %j', (format, body, kinds) => {
  const [{ paragraphs }] = sessionOf(
    `:: StoryData\n{ "format": "${format}" }\n:: Start\n${body}`,
  ).turns;
  const shown = JSON.stringify(paragraphs).match(
    /strong|emphasis|heading|list|rule|quote|picture/g,
  );
  expect(shown).toEqual(kinds);
});

it('neither shows a comment nor follows a link in it', () => {
  const page = readPage('A landing.\n<!-- cut: [[Attic]] -->\n/% [[Loft]] %/\n[[Garden]]');
  expect(page).toMatchObject({ text: 'A landing.', links: [{ to: 'Garden' }], linkLines: [3] });
});

it.each(DIALECTS)('reads plain pages by its short cut as the parser does in %s', (dialect) => {
  const pieces = fc.constantFrom(
    'a',
    'b c',
    ' ',
    '\n',
    '\n\n',
    '[[A]]',
    '[[x->B]]',
    '[[B<-y]]',
    '[[z|C]]',
    '[[',
    ']]',
    '-',
    '.',
    '(',
    ':',
    '1.',
    '$',
    "'",
    '/',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (all) => {
      expect(readPage(all.join(''), dialect)).toEqual(readMarkedUpPage(all.join(''), dialect));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

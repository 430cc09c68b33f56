import { describe, expect, it } from 'vitest';
import { LIMITS } from '../util/limits';
import { reportOn } from '../check/report/report';
import { loadStory } from '../formats/load-story';
import { diagnosticsOf, filesOf, open, worldOf } from '../formats/testing/readers';
import { MESSAGES } from './diagnostic-definitions';
import { failure, formatDiagnostic, MOST_OF_A_KIND, orThrow } from './diagnostics';

const HUT = 'Hut\n-\nWarm.\n-----\nOUT: EXIT';
const start = (fields) => filesOf({ START: { text: 'x', ...fields } });
const things = ($items, items = []) => filesOf({ $items, START: { items } });

/** For each code, files that have that problem and no other, and words from its message. */
const EXAMPLES = {
  'unreadable-file': [
    { ...worldOf(HUT), objects: failure('unreadable-file', { file: 'x' }, 'it is locked') },
    'it is locked',
  ],
  'empty-file': [filesOf(''), 'empty'],
  'not-plain-text': [filesOf('%PDF-1.4'), 'a PDF'],
  'file-too-large': [filesOf(new Uint8Array(LIMITS.fileBytes + 1)), '64 MB'],
  'too-many-vertices': [filesOf('A||\n'.repeat(LIMITS.vertices + 1)), '200,000'],
  'too-many-parts': [filesOf(`START|${'A,'.repeat(100_001)}|`), '100,000 links from one page'],
  'too-deep': [filesOf(`{"START":${'['.repeat(50)}`), '50 levels'],
  'broken-json': [filesOf('{"START" {}}'), 'colon'],
  'exported-page': [
    filesOf('<!doctype html><meta name="generator" content="Wayfork">'),
    'exported',
  ],
  'several-stories': [
    filesOf('<tw-storydata name="A"></tw-storydata><tw-storydata name="B">'),
    '"A" and "B"',
  ],
  'harlowe-error': [filesOf(':: Start\n(set: $gold += 1)'), 'to it + 1'],
  'ink-syntax': [filesOf('-> nowhere', 'a.ink'), 'nowhere'],
  'ink-warning': [filesOf('* [Stop] -> END\n* [Go] -> a\n=== a ===\nHi.', 'a.ink'), 'loose end'],
  'bad-compiled-ink': [filesOf('{"inkVersion":17,"root":[]}'), 'too old'],
  'links-elsewhere': [filesOf('{"A": {"text": "x", "next": "B"}, "B": {}}'), '"adjacent": ["B"]'],
  'no-short-descriptions': [
    filesOf('Hut\nIt is warm.\nA fire burns.\n-----\nOUT: EXIT'),
    'part of the text',
  ],
  'no-story': [filesOf('Hello.'), 'No story'],
  'unreadable-bytes': [
    filesOf(Buffer.from([...Buffer.from('\ufeffSTART|| Déjà vu\n'), 0xff])),
    'UTF-8',
  ],
  'one-bar': [filesOf('START|| x\nEND| y'), 'Line 2'],
  'unnamed-vertex': [filesOf('START|| x\n|| y'), 'no name'],
  'unknown-field': [start({ itmes: [] }), 'Did you mean "items"?'],
  'duplicate-field': [filesOf('{"START": {"text": "x", "text": "y"}}'), '"text"'],
  'missing-field': [start({ adjacent: [{}] }), '"to"'],
  'wrong-type': [start({ dirty: 'yes' }), 'true or false'],
  'not-a-list': [start({ items: 'key' }), '"items"'],
  'missing-dashes': [worldOf(HUT.replace('-----\n', '')), '"Hut"'],
  'stray-line': [worldOf(`${HUT}\n\n# The end`), '"# The end"'],
  'bad-passage': [worldOf(`${HUT}\nUP`), '"UP"'],
  'bad-object': [worldOf(HUT, 'KEY'), '"KEY"'],
  'bad-synonym': [worldOf(HUT, '', 'N'), '"N"'],
  'stray-text': [filesOf('Draft two\n:: Start'), '"Draft two"'],
  'bad-header': [filesOf(':: Start [dark'), '"[dark"'],
  'bad-link': [filesOf(':: Start\n[[Start]'), 'no link'],
  'bad-include': [filesOf(':: StoryIncludes\ngone.twee\n:: Start'), 'gone.twee'],
  'circular-include': [filesOf(':: StoryIncludes\na.twee\n:: Start', 'a.twee'), 'circle'],
  'bad-story-data': [filesOf(':: StoryData\n{start}\n:: Start'), 'JSON'],
  'bad-story-wayfork': [filesOf(':: StoryWayfork\n{cover}\n:: Start'), 'JSON'],
  'unknown-variable': [
    filesOf(':: StoryWayfork\n{"inventory": "$bga"}\n:: Start\n(set: $bag to (a:))x'),
    '"$bag"',
  ],
  'passed-ending': [filesOf(':: Start [win]\n(goto: "End")\n:: End\nx'), '"win"'],
  'inexact-link': [filesOf(':: Start\n[[go -> Pipe]]\n:: Pipe\nx'), 'asks for " Pipe"'],
  'unused-passage': [filesOf(':: Start\n:: Look [widget]\np {}'), '"Look"'],
  'uses-macros': [filesOf(':: Start\n<<set $lit to 1>>'), '"<<set $lit to 1>>"'],
  'bad-condition': [start({ details: [{ if: 'not', text: 'y' }] }), '"not"'],
  'bad-effect': [start({ actions: [{ verb: 'hum', do: ['win'] }] }), '"win"'],
  'no-start': [filesOf('GATE|| x'), '"GATE"'],
  'missing-vertex': [filesOf('START| STRAT| x'), 'Did you mean "START"?'],
  'duplicate-vertex': [filesOf('START|| x\nSTART|| y'), 'line 1'],
  'duplicate-item': [
    filesOf({ $items: { key: {}, KEY: { description: 'a key' } }, START: {} }),
    '"KEY"',
  ],
  'unreachable-vertex': [filesOf('START|| x\nISLE|| y'), '"ISLE"'],
  'name-case': [filesOf('START| start, END| x\nEND|| y'), '"start" is taken to mean "START"'],
  'unknown-item': [
    start({ items: ['lamp'], actions: [{ verb: 'rub', item: 'lmap' }] }),
    'Did you mean "lamp"?',
  ],
  'no-such-state': [start({ items: ['cup'], do: ['open cup'] }), '"cup" cannot be open'],
  'not-a-holder': [start({ items: ['cup', 'pea'], do: ['put pea in cup'] }), 'in or on "cup"'],
  'inside-itself': [things({ bag: { container: true, items: ['bag'] } }), 'inside itself'],
  'placed-twice': [things({ lamp: { on: true } }, ['lamp', 'lamp']), 'only one "lamp"'],
  'unclear-item': [things({ box: { open: true, locked: true } }), 'starts closed'],
  'placed-by-itself': [things({ cat: { route: ['START'] } }, ['cat']), '"route"'],
  'key-locked-in': [
    things({ box: { container: true, locked: true, key: 'pin', items: ['pin'] } }, ['box']),
    '"pin" starts locked inside it',
  ],
  'flag-never-set': [start({ details: [{ if: 'lit', text: 'y' }] }), '"lit"'],
  'option-mismatch': [filesOf('START| END| a) Row or b) swim?\nEND|| x'), 'a) b), but it has 1'],
  'options-swapped': [
    filesOf('START| TREE, POND| a) See the pond or b) climb the tree?\nTREE|| x\nPOND|| x'),
    'leads to "TREE"',
  ],
  'no-ending': [filesOf('START| START| x'), 'no ending'],
  'no-way-out': [filesOf('START| END, A| x\nA| B| x\nB| A| x\nEND|| x'), '"A" and "B"'],
  'item-never-found': [
    filesOf({ $items: { key: {} }, START: { details: [{ if: 'has key', text: 'y' }] } }),
    '"key"',
  ],
  'item-is-fixed': [
    filesOf({
      $items: { hook: { fixed: true } },
      START: { items: ['hook'], details: [{ if: 'has hook', text: 'y' }] },
    }),
    '"hook" must be carried',
  ],
  'item-out-of-reach': [
    filesOf({
      $items: { hook: { fixed: true } },
      START: { adjacent: ['END'], actions: [{ verb: 'pull', item: 'hook' }] },
      END: { items: ['hook'] },
    }),
    '"hook" is fixed somewhere else',
  ],
  'action-shadowed': [start({ actions: [{ verb: 'hum' }, { verb: 'hum' }] }), 'no "if"'],
  'action-untypable': [
    filesOf({ $story: { synonyms: { yodel: 'roar' }, actions: [{ verb: 'yodel' }] }, START: {} }),
    'turns "yodel" into "roar"',
  ],
  'already-visited': [start({ details: [{ if: 'not visited START', text: 'y' }] }), '"once": true'],
  'never-locked': [start({ adjacent: [{ to: null, locked: 'Shut.' }] }), 'no "if"'],
  'no-broom': [start({ dirty: true }), '"START" is dirty'],
  'sweeping-changes-nothing': [start({ dirty: true, items: ['broom'] }), '"clean START"'],
  'reserved-verb': [start({ actions: [{ verb: 'take' }] }), '"take"'],
  'forced-loop': [worldOf('Hut\n-\nx\n-----\nFORCED: Hut'), 'Hut → Hut'],
  'effects-in-loop': [
    filesOf({
      START: {
        do: ['n += 1'],
        adjacent: [{ to: 'START', verb: 'forced', if: 'n > 0' }, { to: null }],
      },
    }),
    'returning to "START"',
  ],
  'ragged-map': [filesOf({ $map: [['START', null], [null]], START: {} }), 'Row 2'],
  'repeated-scene': [filesOf({ $map: [['START', 'START']], START: {} }), 'twice'],
  'reversed-bounds': [filesOf({ $counters: { gold: { min: 9, max: 1 } }, START: {} }), '1 to 9'],
  'start-out-of-bounds': [filesOf({ $counters: { x: { start: 9, max: 3 } }, START: {} }), '3 is'],
  'counter-is-heros': [filesOf({ $counters: { hp: {} }, START: { monster: {} } }), '"hp"'],
  'reversed-roll': [start({ do: ['die = roll 6 to 1'] }), 'roll 6 to 1'],
  'roll-in-condition': [start({ details: [{ if: 'roll 1 to 6 > 3', text: 'y' }] }), 'cannot roll'],
  'number-overflows': [start({ do: ['x = 999999999999 * 999999999999'] }), 'largest number'],
  'unknown-counter': [filesOf({ $counters: { gold: {} }, START: { text: '{glod}' } }), '"gold"?'],
  'bad-picture': [filesOf({ $story: { cover: '../a.png' }, START: {} }), 'outside'],
  'bad-font': [filesOf({ $story: { look: { font: 'Georgia' } }, START: {} }), '.woff2'],
  'bad-colour': [filesOf({ $story: { look: { text: 'dusk' } }, START: {} }), '"dusk"'],
  'low-contrast': [
    filesOf({ $story: { look: { background: 'navy', text: 'black' } }, START: {} }),
    'text colour',
  ],
  'reversed-damage': [start({ monster: { damage: [3, 1] } }), '[1, 3]'],
  'bad-health': [start({ monster: { hp: 0 } }), 'not 0'],
};

const LOCKED = { to: 'VAULT', if: 'visited VAULT' };
const fork = (adjacent, VAULT) => ({ START: { adjacent }, END: {}, VAULT });

/** The same for the codes that take a search: a story, words from the message, and a goal. */
const EXPLORED = {
  trap: [
    fork(['END', 'VAULT'], { adjacent: [{ to: 'END', if: 'visited END' }] }),
    'Choosing "Vault"',
  ],
  'goal-out-of-reach': [fork(['END', LOCKED], { ending: 'win' }), 'reaches "VAULT"'],
  'ending-out-of-reach': [fork(['END', LOCKED], {}), 'ends at "VAULT"'],
  'never-offered': [
    fork(['VAULT'], { adjacent: ['END', { to: 'START', if: 'visited END' }] }),
    '"Start" on offer',
  ],
  'never-reached': [
    fork(
      [
        { to: 'END', do: ['n = 1'] },
        { to: 'VAULT', verb: 'forced', if: 'n > 1' },
      ],
      { adjacent: ['END'] },
    ),
    'lead to "VAULT"',
  ],
  'forced-limit': [
    fork(['END', 'VAULT'], {
      adjacent: [{ verb: 'forced', to: 'VAULT', if: 'n < 5000', do: ['n += 1'] }, 'END'],
    }),
    '1,000 times',
  ],
  'item-untypable': [
    { START: { items: ['???'], adjacent: [{ to: 'END', if: 'has "???"' }] }, END: {} },
    'name "???"',
  ],
  'dead-end': [
    ':: Start\n(set: $a to visits > 1)[[Hall]] [[Start]]\n:: Hall\n(if: $a)[[[End]]]\n:: End',
    'after "Hall"',
  ],
  'ink-error': [
    '-> a\n=== a ===\n* [Wait] Lost.\n  -> b ->\n* [Go] -> END\n=== b ===\n->->',
    'after "Wait"',
  ],
  'ink-limit': ['* [Go] -> END\n* [Spin] -> a\n=== a ===\n~ temp x = 1\n-> a', '500,000 steps'],
  'ink-external': ['EXTERNAL bell()\n~ bell()\n-> END', '"bell"'],
  'harlowe-limit': [
    ':: Start\n[[Loop]] [[End]]\n:: Loop\n(goto: "Loop")\n:: End',
    '1,000 passages',
  ],
  'unknown-goal': [fork(['END', 'VAULT'], {}), 'Did you mean "VAULT"?', 'VALUT'],
};

describe('diagnostics', () => {
  it('have an example for every code', () => {
    const apart = ['left-out', 'more-problems', 'no-hand-in', 'todo', 'unwritten-page'];
    expect([...Object.keys({ ...EXAMPLES, ...EXPLORED }), ...apart].sort()).toEqual(
      Object.keys(MESSAGES).sort(),
    );
  });

  it('unwritten-page is triggered by an empty page', () => {
    expect(reportOn(orThrow(loadStory(start({ text: '' })))).diagnostics).toMatchObject([
      { code: 'unwritten-page', severity: 'warning', message: expect.stringContaining('"START"') },
    ]);
  });

  it.each(Object.keys(EXAMPLES))('%s is triggered by its example', (code) => {
    const [files, words] = EXAMPLES[code];
    expect(diagnosticsOf(files)).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  it.each(Object.keys(EXPLORED))('%s is triggered by its example', (code) => {
    const [source, words, goal] = EXPLORED[code];
    const files = filesOf(source, code.startsWith('ink-') ? 'test.ink' : undefined);
    const found = reportOn(open(files), { goal }).diagnostics;
    // The compiler has its own warning for a loose end.
    const diagnostics = found.filter((each) => each.code !== 'ink-warning');
    expect(diagnostics).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  it('of one kind are listed only so far, and then counted by more-problems', () => {
    const found = diagnosticsOf(filesOf(`START|| x\n${'a|\n'.repeat(MOST_OF_A_KIND + 2)}|| y`));
    expect(found).toHaveLength(MOST_OF_A_KIND + 2);
    expect(found.slice(-2)).toMatchObject([
      { code: 'more-problems', message: expect.stringContaining('2 more one-bar problems') },
      { code: 'unnamed-vertex' },
    ]);
  });

  it('are printed with their file, and their line if they have one', () => {
    const printed = (code) => formatDiagnostic(diagnosticsOf(EXAMPLES[code][0])[0]);
    expect(printed('one-bar')).toMatch(/^test\.story:2: error one-bar: Line 2/);
    expect(printed('empty-file')).toMatch(/^test\.story: error empty-file: This/);
  });
});

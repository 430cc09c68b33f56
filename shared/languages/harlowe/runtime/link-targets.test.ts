import { describe, expect, it } from 'vitest';
import { convert } from '../../../edit/convert/convert';
import { textOf } from '../../../engine/game/outcome';
import { load, say } from '../../../story/testing/stories';
import { applyChanges } from '../../../formats/texts';
import { reportOn } from '../../../check/report/report';
import { Session } from '../../../play/session/session';
import { holdsIn } from '../../../play/saves/same-story';
import { createVertex, renameVertex } from '../../../edit/refactor/refactorings';
import { check, labelsIn, play } from '../testing/stories';

const opening = (session) => textOf(session.turns[0].paragraphs);
const codesIn = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const WITH_AND_WITHOUT_MACROS = ['(set: $unused to 1)', ''];

describe('the target of a Harlowe link', () => {
  it.each([
    `[[''Win'']]`,
    '[[Go->`Win`]]',
    `(set: $a to 1)[[Go->//Win//]]`,
    '(set: $to to "Win")[[Go->$to]]',
    '(set: _to to "Win")[[_to]]',
    '(set: $a to "W", $b to "in")[[Go->$a$b]]',
    '(set: $to to "$other", $other to "Win")(link-goto: "Go", $to)',
    '[[Go->(either: "Win")]]',
    '[[Win->]]',
    '(set: $a to 1)[[Win|]]',
    '(link-goto: "Win", "")',
    `(set: $to to "Winter"'s 1stto3rd)[[Go->$to]]`,
    `(link-goto: "Go", "''Win''")`,
    '(set: $to to "Win")(link-reveal-goto: "Go", "$to")[]',
    '(link-reveal-goto: "Win", (text-colour: red))[]',
    '(set: $to to "Win")(print: "[[Go->$to]]")',
    '(set: $to to "in")(print: "[[Start]] [[W" + $to + "]]")',
    '(set: $to to "in")(print: "[" + "[W" + $to + "]]")',
    `(print: "(link-goto: 'Win')")`,
    '(link: "Go")[(goto: (passage: "Win")\'s name)]',
    "(if: turns > 1)[[[Back->(history:)'s last]]] [[Win]]",
  ])('is worked out in %s, in play and in the checks', (Start) => {
    const passages = { Start, Win: 'Won.' };
    const session = play(passages);
    say(session, String(labelsIn(session).length));
    expect(session.view().at).toBe('Win');
    const report = check(passages);
    expect(codesIn(report)).toEqual([]);
    expect(report.endings).toMatchObject([{ vertex: 'Win', reachable: 'yes' }]);
  });

  it.each([
    ['(set: $to to 5)[[Go->$to]]', '5'],
    ['(for: each _door, ..."AA")[(link-goto: "Go", _door)]', 'A'],
  ])('may be a number or a letter that no string holds: %s', (Start, name) => {
    const report = check({ [`${name} [ending]`]: 'Won.', Start });
    expect([codesIn(report), report.endings[0].reachable]).toEqual([[], 'yes']);
  });

  it('does not hide a passage that nothing leads to', () => {
    const report = check({ Start: '(set: $to to "Win")[[Go->$to]]', Win: 'Won.', Attic: 'Dust.' });
    expect(codesIn(report)).toContain('unreachable-vertex');
  });

  it.each(WITH_AND_WITHOUT_MACROS)('is taken as typed if it is the whole link %s', (macro) => {
    const session = play({
      Start: `${macro}Ask [[*Who?*]] or [[**Run**->Out]] or [[my_room]] or [[Two  gaps]].`,
      ...{ '*Who?*': 'Nobody.', Out: 'Gone.', my_room: 'Mine.', 'Two  gaps': 'Two.' },
      'Two gaps': 'One.',
    });
    expect(labelsIn(session).slice(0, 3)).toEqual(['*Who?*', 'Run', 'my_room']);
    expect(opening(session)).toContain('Ask *Who?* or Run or my_room');
    expect(say(session, '4').text).toContain('Two.');
  });

  it.each(WITH_AND_WITHOUT_MACROS)('is shown, but is no choice, if it is missing %s', (macro) => {
    const passages = {
      Start: `${macro}Try [[the hatch->Nowhere]] or [[Hall]].`,
      Hall: 'Last page.\n[[Gone]]',
    };
    const session = play(passages);
    expect(opening(session)).toContain('Try the hatch or Hall.');
    expect(session.view().choices).toMatchObject([{ key: 'a', label: 'Hall' }]);
    expect(say(session, 'a').text).toContain('Gone');
    expect(session.view()).toMatchObject({ status: 'ended', choices: [] });
    expect(codesIn(check(passages))).toEqual(['missing-vertex', 'missing-vertex']);
  });

  it.each([
    ['(set: $to to "Win")[[Go->$to]]', 'follows'],
    ['[[Go->(either: "Win", "Start")]]', 'refuses'],
    ['(set: $to to "W")[[Go->$to in]] (link-goto: "On", "Win")', 'follows'],
    [`[[''Win'']]`, 'refuses'],
  ])('is never broken unannounced by a rename: %s', (Start, expected) => {
    const main = `:: StoryData\n{"format":"Harlowe"}\n:: Start\n${Start}\n:: Win\nWon.`;
    const renamed = renameVertex({ main }, load(main, 'test.twee'), 'Win', 'Glory');
    const asks = renamed.doubts?.length > 0;
    expect(renamed.refused ? 'refuses' : asks ? 'asks' : 'follows').toBe(expected);
    if (expected === 'follows')
      expect(applyChanges(main, renamed.edits.main)).toBe(main.replaceAll('Win', 'Glory'));
  });
});

it('refuses a new name that a link could not find through a variable', () => {
  const main = `:: StoryData\n{"format":"Harlowe"}\n:: Start\n(set: $to to "Win")[[Go->$to]]\n:: Win\nWon.`;
  expect(renameVertex({ main }, load(main, 'test.twee'), 'Win', 'my_room')).toHaveProperty(
    'refused',
  );
});

describe.each(['', '{"format":"Harlowe"}'])('two spaces in a name, with the data %j', (data) => {
  const main = `${data && `:: StoryData\n${data}\n`}:: Start\n[[Go->Far  end]]\n:: Far  end\nDone.`;
  const loaded = load(main, 'test.twee');

  it('stay two in play, in the checks and in a rename', () => {
    const session = new Session(loaded.story);
    say(session, '1');
    expect(session.view().at).toBe('Far  end');
    const report = reportOn(loaded, { goal: 'Far end' });
    expect([report.endings[0].vertex, codesIn(report)]).toEqual(['Far  end', []]);
    const { edits } = renameVertex({ main }, loaded, 'Far  end', 'End');
    expect(applyChanges(main, edits.main)).toBe(main.replaceAll('Far  end', 'End'));
  });

  it('are written by a conversion', () => {
    expect(convert(loaded, 'json').text).toContain('"Far  end"');
  });

  it('are found by a save that has one', () => {
    const stored = { type: 'choose', label: 'Go', target: 'Far end', from: 'Start', to: 'Far end' };
    const { story } = loaded;
    expect(holdsIn({ seed: 0, turns: [{ moves: [] }, { moves: [stored] }] }, story)).toBe(true);
  });
});

describe.each(WITH_AND_WITHOUT_MACROS)('a new name with signs of markup %s', (macro) => {
  const NAMES = [
    ['my_room', 'my&#95;room'],
    ['*Star*', '&#42;Star&#42;'],
    ['Pay $fee', 'Pay &#36;fee'],
    ['Pay $5', 'Pay $5'],
  ];
  const twee = (Start, rest = '') =>
    `:: StoryData\n{"format":"Harlowe"}\n:: Start\n${macro}${Start}\n${rest}`;

  it.each(NAMES)('is refused by a rename if a link could not spell %s as it is', (name, spelt) => {
    const call = macro && '(link-goto: "On", "@")';
    const main = twee(`[[Go->Win]] [[Win]] ${call.replace('@', 'Win')}`, ':: Win\nWon.');
    const { edits, refused } = renameVertex({ main }, load(main, 'test.twee'), 'Win', name);
    if (spelt !== name) return expect(refused).toContain('for markup');
    expect(applyChanges(main, edits.main)).toBe(
      twee(`[[Go->${name}]] [[Win->${name}]] ${call.replace('@', () => name)}`, `:: ${name}\nWon.`),
    );
  });

  // If `$fee` is the only sign of code, the story reads otherwise without it, and Rename refuses.
  const labels = NAMES.filter(([name]) => macro || name !== 'Pay $fee');
  it.each(labels)('is still shown as typed when %s becomes only a label', (name, spelt) => {
    const main = twee(`[[${name}]]`, `:: ${name}\nWon.`);
    const { edits } = renameVertex({ main }, load(main, 'test.twee'), name, 'Win');
    expect(applyChanges(main, edits.main)).toBe(twee(`[[${spelt}->Win]]`, ':: Win\nWon.'));
  });

  it.each(NAMES)(
    'is created for a bare link to %s, but not for one that could not work',
    (name, spelt) => {
      const create = (main) => createVertex({ main }, load(main, 'test.twee'), name);
      const main = twee(`[[${name}]]`);
      const after = applyChanges(main, create(main).edits.main);
      expect(after).toContain(`[[${name}]]`);
      expect(codesIn(reportOn(load(after, 'test.twee')))).not.toContain('missing-vertex');
      expect('refused' in create(twee(`[[Go->${name}]]`))).toBe(spelt !== name);
    },
  );
});

describe('a use of a macro that could change what can be clicked', () => {
  it.each([
    '(css: "display: none")[ [[Lose]] ]',
    '(set: $style to "visibility:hidden")(css: $style)[ [[Lose]] ]',
    '[[Lose]](enchant: ?link, (css: "pointer-events:none"))',
    'door (change: "door", (hook: "h"))(click: ?h)[[[Win]]]',
    '(forget-undos: -1)(link-undo: "Back", "[[Win]]")',
    `|h>[ab](click: ?h's chars)[[[Win]]]`,
    '(link: "Again")[(rerun: ?passage)]',
    '(alert: bind $a, "Well?", "Yes", "No")(if: $a is "Yes")[[[Win]]]',
  ])('is said not to be run, and rules nothing out: %s', (use) => {
    const report = check({
      Start: `${use} (if: false)[[[Win]]] [[Lose]]`,
      Win: 'Won.',
      Lose: 'No.',
    });
    expect(codesIn(report)).toContain('uses-macros');
    expect(codesIn(report)).not.toContain('harlowe-error');
    expect(report.endings[0]).toMatchObject({ vertex: 'Win', reachable: 'unknown' });
  });

  it('leaves alone what only styles the page', () => {
    const Start = `(css: "color: red")[a](forget-undos: 1)(enchant: ?page's chars, (opacity: 0.5))`;
    expect(codesIn(check({ Start }))).toEqual([]);
  });
});

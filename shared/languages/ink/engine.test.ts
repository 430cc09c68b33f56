import { describe, expect, it, vi } from 'vitest';
import { reportOn } from '../../check/report/report';
import { Preview } from '../../edit/preview';
import { fairDice } from '../../engine/game/dice';
import { begin, step } from '../../engine/game/step';
import { explore } from '../../explorer/explore';
import { filesOf, open } from '../../formats/testing/readers';
import { readSave, saveOf, writeSave } from '../../play/saves/journal';
import { holdsIn } from '../../play/saves/same-story';
import { Session } from '../../play/session/session';
import { engineOf } from '../languages';

const load = (source: string) => open(filesOf(source, 'test.ink'));
const answers = ({ endings }) =>
  Object.fromEntries(endings.map(({ vertex, reachable }) => [vertex, reachable]));
const problemsIn = (source: string, options = {}) =>
  reportOn(load(source), options).diagnostics.filter(({ code }) => code !== 'ink-warning');
/** The state after some choices, each given by its index. */
const after = (story, links: number[], seed = 0) =>
  links.reduce(
    (state, link) => step(story, state, { type: 'choose', link }, fairDice).state,
    begin(story, seed).state,
  );
const ENDS = '\n=== win ===\nWon. -> END\n=== lose ===\nLost. -> END';
const hub = (top: string, body: string) => `${top}\n-> hub\n=== hub ===\n${body}${ENDS}`;

describe('playing ink', () => {
  it('shows HTML and pictures, and no other tag or markup', () => {
    const { story } = load('A <b>bold</b> *star*. # CLEAR\n# IMAGE: a.png\nEnd. # mood\n-> END');
    expect(JSON.stringify(engineOf(story).show(after(story, []).script))).toMatch(
      /^(?!.*(CLEAR|mood)).*"strong".*bold.*\*star\*.*"picture".*a\.png.*End\./,
    );
  });

  it('leaves old states as they were, and plays on from one that was saved as JSON', () => {
    const top = 'VAR x = 2.0\nLIST l = a, (b)';
    const { story } = load(hub(top, '~ temp t = l\n+ Go {7 / x} {t}\n~ l += a\n-> hub'));
    const state = after(story, [0]);
    const saved = JSON.stringify(state);
    const next = (from) => step(story, from, { type: 'choose', link: 0 }, fairDice).state;
    expect(next(JSON.parse(saved))).toEqual(next(state));
    expect(JSON.stringify(state)).toBe(saved);
    expect(engineOf(story).labels(next(state).script)).toEqual(['Go 3.5 a, b']);
  });

  it('rolls by the seed, and deals all of a shuffle before it repeats', () => {
    const { story } = load(hub('', '+ [{~a|b|c} {RANDOM(1, 1000)}] -> hub'));
    const labels = (seed) =>
      [[], [0], [0, 0]].flatMap((links) =>
        engineOf(story).labels(after(story, links, seed).script),
      );
    expect(labels(1)).toEqual(labels(1));
    expect(labels(1)).not.toEqual(labels(2));
    for (const seed of [1, 2, 3])
      expect(
        labels(seed)
          .map(([first]) => first)
          .sort(),
      ).toEqual([...'abc']);
  });

  it.each([
    ['Again.\n-> spin', '500,000 steps'],
    ['-> spin ->\n-> END', '2,000 calls'],
    ['~ s += s\n-> spin', '100,000 characters'],
    ['x <>\n-> spin', '5,000 pieces'],
  ])('stops %j, and keeps the player in place', (body, words) => {
    const { story } = load(
      `VAR s = "x"\n+ [Spin] -> spin\n+ [Go] -> win\n=== spin ===\n${body}${ENDS}`,
    );
    const session = new Session(story);
    const send = (line: string) => {
      session.send(line);
      return JSON.stringify(session.turns.at(-1));
    };
    expect(send('a')).toContain(words);
    expect(send('b')).toContain('Won.');
  });

  it('runs an endless turn only once, unless a variable or the dice may end it', () => {
    const choices =
      '+ [Spin] -> spin\n+ [Oil]\n~ n++\n-> hub\n+ [Roll]\n~ n = RANDOM(0, 1)\n-> spin';
    const { story } = load(hub('VAR n = 0', `${choices}\n=== spin ===\n{n: -> win}\n-> spin ->`));
    const ran = (state, link: number) =>
      step(story, state, { type: 'choose', link }, fairDice).events.find(
        ({ type }) => type === 'ran',
      );
    expect(ran(after(story, []), 0).limit).toContain('2,000 calls');
    expect(ran(after(story, [], 1), 0).trace).toBe(ran(after(story, [], 2), 0).trace);
    expect(ran(after(story, [1]), 0).limit).toBeNull();
    const seeds = Array.from({ length: 12 }, (_, seed) => seed);
    const limits = seeds.map((seed) => ran(after(story, [], seed), 2).limit !== null);
    expect(limits.slice(limits.indexOf(true))).toContain(false);
  });
});

describe('proving ink', () => {
  it.each([
    ['a counter that is only shown', 'VAR n = 0', '+ [Wait {n}]\n~ n++\n-> hub\n+ [Go] -> win'],
    ['a count that is compared', '', '+ (wait) [Wait] {a|b|c} -> hub\n+ {wait > 40} [Go] -> win'],
    ['turns', '', '+ [Wait] -> hub\n+ {TURNS() > 9 && TURNS() % 7 == 0} [Go] -> win'],
    ['dice that vary the text', '', '+ [Wait] {RANDOM(1, 999999)} {~a|b} -> hub\n+ [Go] -> win'],
    ['a tunnel that never returns', '', '+ [Wait] -> hub ->\n-> END\n+ [Go] -> win'],
    [
      'a counter passed by ref',
      'VAR n = 0',
      '+ [Wait]\n~ add(n, 2)\n-> hub\n+ {n >= 9} [Go] -> win\n=== function add(ref x, k) ===\n~ x += k',
    ],
  ])('is complete in spite of %s', (_, top, body) => {
    const findings = explore(load(hub(top, body)).story, { maxStates: 30_000 });
    expect(findings.complete).toBe(true);
    expect(answers(findings)).toMatchObject({ win: 'yes', lose: 'no' });
  });

  it('gives an error that needs luck its line, its way and a seed that meets it', () => {
    const source = hub('', '+ [Roll]\n~ temp x = RANDOM(0, 19)\n{5 % x}\n-> win');
    const { story } = load(source);
    const [{ way }] = explore(story).runtimeErrors;
    expect(after(story, [0], way.seed).status).toBe('dead');
    expect(problemsIn(source).find(({ code }) => code === 'ink-error')).toMatchObject({
      line: 6,
      message: `ink reports here: "Division by zero." It happens after "Roll", with seed ${way.seed}.`,
    });
  });

  it('does not take a game that an error stops for an ending', () => {
    const { story } = load('-> a\n=== a ===\n* [Go] Oh.\n->->\n* {false} [Stop] -> END');
    expect(answers(explore(story))).toEqual({ a: 'no' });
  });

  it.each([
    ['has no fallback', '', { win: 'unknown', lose: 'unknown' }],
    ['has a fallback', '\n=== function ask() ===\n~ return 0', { win: 'unknown', lose: 'yes' }],
  ])('rules nothing out that rests on an EXTERNAL which %s', (_, fallback, expected) => {
    const source = hub('EXTERNAL ask()', '+ [Ask]\n{ask(): -> win}\n-> lose') + fallback;
    expect(answers(explore(load(source).story, { maxStates: 30_000 }))).toEqual(expected);
  });

  it('is complete where an EXTERNAL is only called', () => {
    const findings = explore(load(hub('EXTERNAL ring()', '~ ring()\n+ [Go] -> win')).story);
    expect([findings.complete, answers(findings)]).toEqual([true, { win: 'yes', lose: 'no' }]);
  });

  it('rules nothing out where the dice were not all tried', () => {
    const source = hub('', '+ [Roll]\n{RANDOM(1, 9999999) == 5: -> win}\n-> lose');
    expect(answers(explore(load(source).story, { maxStates: 30_000 }))).toEqual({
      win: 'unknown',
      lose: 'yes',
    });
  });

  it('finds a trap, and names the variable behind it', () => {
    const body = '* [Drop]\n~ key = false\n-> hub\n+ [Wait] -> hub\n+ {key} [Open] -> win';
    const { story } = load(hub('VAR key = true', body));
    expect(explore(story).traps).toMatchObject([
      { labels: ['Drop'], why: expect.stringContaining('key at false') },
    ]);
  });

  it('finds a deep ending and a deep error in a story whose states do not fit', () => {
    const fork =
      '+ [Left]\n~ n = n * 2\n+ [Right]\n~ n = n * 2 + 1\n- (step) {step < 40: -> hub}\n';
    const source = hub('VAR n = 1', `${fork}+ {n % 3 > 0} [Go] -> win\n+ [Fall] ->->`);
    const findings = explore(load(source).story, { maxStates: 30_000 });
    expect([findings.complete, answers(findings).win]).toEqual([false, 'yes']);
    expect(findings.runtimeErrors.map(({ way }) => way.labels.at(-1))).toEqual(['Fall']);
  });
});

it('says that a larger budget may help where a variable has many values, as it then does', () => {
  const { story } = load(
    hub(
      'VAR n = 0',
      '+ {n < 300} [Add]\n~ n++\n-> hub\n+ {n == 300} [Go] -> win\n+ {n == 999} [No] -> lose',
    ),
  );
  expect(explore(story, { maxStates: 5000 })).toMatchObject({
    whyIncomplete: expect.stringContaining('n takes more and more values'),
    budgetMayHelp: true,
  });
  expect(explore(story).complete).toBe(true);
});

it('does no work for the once-only choices that lie ahead of a game', () => {
  const { story } = load(`${'* A\n* B\n- On.\n'.repeat(50)}-> END`);
  expect(engineOf(story).liveValues(after(story, [0, 1]).script)).toEqual([]);
});

it('lists the variables of a preview with no analysis, which would hold up typing', () => {
  const { story } = load('VAR gold = 1\n* [Go] -> END');
  const liveValues = vi.spyOn(engineOf(story), 'liveValues');
  expect(new Preview(story).variables).toEqual([['gold', '1']]);
  expect(liveValues).not.toHaveBeenCalled();
});

it('answers `back` truly within a knot', () => {
  const session = new Session(load('* A\n- * B\n- -> END').story);
  const reply = (line: string) => session.send(line).turns[0].paragraphs[0].text;
  expect(reply('back')).toContain('only just begun');
  session.send('A');
  expect(reply('back')).toBe('Pick one of the choices, or type undo to go back.');
});

describe('after an edit, the choice that was taken', () => {
  const SOURCE = hub(
    'VAR love = 0\nVAR met = true',
    '* [Leave] -> lose\n* {met} [Be kind]\n~ love++\n* {not met} [Be shy]\n~ love++\n* [Be rude]\n- * [On] -> win',
  );

  it.each([
    ['holds if it is reworded', SOURCE.replace('Be kind', 'Smile'), true],
    ['holds beside a new variable', `VAR new = 1\n${SOURCE.replace('Be kind', 'Smile')}`, true],
    ['is lost if it is removed', SOURCE.replace('* {met} [Be kind]\n~ love++\n', ''), false],
    ['is lost if another is shown instead', SOURCE.replace('true', 'false'), false],
    [
      'is lost if it does something else',
      SOURCE.replace('kind]\n~ love++', 'cold]\n~ love--'),
      false,
    ],
    ['is lost if its neighbour changes too', SOURCE.replaceAll('Be ', 'Act '), false],
  ])('%s', (_, edited, holds) => {
    const preview = new Preview(load(SOURCE).story);
    for (const line of ['Be kind', 'On']) preview.advance((session) => session.send(line));
    const saved = readSave(
      writeSave(saveOf({ title: '', file: '', fingerprint: '' }, preview.session.history)),
    );
    const { story } = load(edited);
    expect(holdsIn(saved.save, story)).toBe(holds);
    preview.follow(story);
    expect(preview.stoppage === null).toBe(holds);
  });

  it('is not taken for the only choice of the next page, if its own page is deleted', () => {
    const source =
      '* [Get up]\n- The hall.\n* [Walk on]\n- A letter.\n* [Burn it]\n- * [Leave] -> END';
    const session = new Session(load(source).story);
    for (const line of ['a', 'a']) session.send(line);
    const save = saveOf({ title: '', file: '', fingerprint: '' }, session.history);
    expect(holdsIn(save, load(source.replace('Walk on', 'Go on')).story)).toBe(true);
    expect(holdsIn(save, load(source.replace(/.*\n.*\n/, '')).story)).toBe(false);
  });
});

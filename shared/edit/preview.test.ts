import { describe, expect, it } from 'vitest';
import { textOf } from '../engine/game/outcome';
import { load } from '../story/testing/stories';
import { loadTexts } from './load-texts';
import { Preview } from './preview';

const STORY = `START| MILL, END| Go a) to the mill or b) home?
MILL| LOFT| A mill.
LOFT| END| A loft.
END|| Home.`;

function previewing(...commands: string[]) {
  const preview = new Preview(load(STORY).story);
  for (const command of commands) preview.advance((session) => session.send(command));
  const after = (text: string) => {
    preview.follow(load(text).story);
    return preview.session.view().at;
  };
  return { preview, after };
}

describe('the preview', () => {
  it('plays the moves again in the new words', () => {
    const { preview, after } = previewing('a', 'look', 'a');
    expect(after(STORY.replace('A loft', 'A hayloft'))).toBe('LOFT');
    expect(textOf(preview.session.turns.at(-1).paragraphs)).toBe('A hayloft.');
    expect(preview.stoppage).toBeNull();
  });

  it.each([
    ['reworded', STORY.replace('to the mill', 'upstream')],
    ['renamed', STORY.replaceAll('MILL', 'WHEEL')],
    ['reordered', STORY.replace(/MILL, END.*/, 'END, MILL| Go a) home or b) to the mill?')],
  ])('follows a choice that was %s', (_how, edited) => {
    expect(previewing('a', 'a').after(edited)).toBe('LOFT');
  });

  it('says where it stopped, and goes on once the text is mended', () => {
    const { preview, after } = previewing('a', 'a');
    expect(after(STORY.replace('MILL| LOFT', 'MILL| END'))).toBe('MILL');
    expect(preview.stoppage).toMatch(/^Stopped at MILL after 1 of your 2 moves: "Continue"/);
    expect(after(STORY)).toBe('LOFT');
  });

  it('plays from any vertex, through later edits, until that vertex is gone', () => {
    const { preview, after } = previewing('b');
    preview.playFrom('LOFT');
    expect(after(`${STORY} At last.`)).toBe('LOFT');
    expect(after('START|| Alone.')).toBe('START');
    expect(preview.stoppage).toContain('no longer a page named "LOFT"');
  });

  it('shows flags and counters', () => {
    const source = {
      START: {
        adjacent: [
          { to: 'START', do: ['gold += 2', 'set rich'] },
          { to: null, once: true },
        ],
      },
    };
    const preview = new Preview(load(source).story);
    preview.advance((session) => session.send('a then a'));
    expect(Object.fromEntries(preview.variables)).toEqual({ gold: 4, rich: 1 });
  });
});

describe('a choice with the same label and target as another', () => {
  const pay = (amount, label = 'Pay') => ({ to: 'END', label, do: [`gold += ${amount}`] });
  const storyWith = (...adjacent) => load({ START: { adjacent }, END: { text: 'Paid.' } }).story;
  const afterEdit = (...adjacent) => {
    const preview = new Preview(storyWith(pay(1), pay(5)));
    preview.advance((session) => session.send('b'));
    preview.follow(storyWith(...adjacent));
    return preview.stoppage ?? preview.variables[0][1];
  };

  it.each([
    ['left alone', [pay(1), pay(5)], 5],
    ['moved', [pay(5), pay(1)], 5],
    ['reworded', [pay(1), pay(5, 'Pay more')], 5],
    ['changed', [pay(1), pay(6)], 6],
    ['deleted', [pay(1)], expect.stringContaining('no longer does what it did')],
  ])('is not taken for the other when it is %s', (_how, adjacent, expected) => {
    expect(afterEdit(...adjacent)).toEqual(expected);
  });
});

describe('an action', () => {
  const ACTIONS = [
    { verb: 'hang', item: 'coat', target: 'hook', do: ['n = 1'] },
    { verb: 'hang', item: 'coat', target: 'nail', do: ['n = 2'] },
    { verb: 'ask', item: 'porter', do: ['n = 3'] },
    { verb: 'ask', item: 'porter', topic: 'cellar', do: ['n = 4'] },
    { verb: '*', do: ['n = 5'] },
  ];
  const storyWith = (actions, text) => {
    const items = ['coat', 'hook', 'nail', 'porter'];
    return load({ START: { text, items, actions, adjacent: [{ verb: 'out', to: null }] } }).story;
  };
  const afterEdit = (line, actions) => {
    const preview = new Preview(storyWith(ACTIONS, 'Old.'));
    preview.advance((session) => session.send(line));
    preview.follow(storyWith(actions, 'New.'));
    return preview.stoppage ?? preview.variables[0][1];
  };

  it.each([
    ['hang the coat on the nail', 2],
    ['ask porter about the cellar', 4],
    ['dance', 5],
  ])('is made again after %s, or the preview says that it is gone', (line, n) => {
    expect(afterEdit(line, ACTIONS)).toBe(n);
    expect(
      afterEdit(
        line,
        ACTIONS.filter((_, at) => at !== n - 1),
      ),
    ).toContain('no longer does');
  });
});

describe('the page that the preview began at', () => {
  it('is followed when it is renamed, at once or a key at a time, and back again', () => {
    const { preview, after } = previewing();
    preview.playFrom('MILL');
    preview.advance((session) => session.send('a'));
    expect(after(STORY.replaceAll('MILL', 'WHEEL'))).toBe('LOFT');
    expect(preview).toMatchObject({ from: 'WHEEL', stoppage: null });
    for (const name of ['', 'W', 'WEIR']) after(STORY.replace('\nMILL', `\n${name}`));
    expect(preview).toMatchObject({ from: 'WEIR', stoppage: null });
    expect(after(STORY)).toBe('LOFT');
    expect(preview.from).toBe('MILL');
  });

  it('is left by the same choice when a rename changes both its label and its target', () => {
    const { preview, after } = previewing();
    const unlettered = STORY.replace(/Go a.*/, 'Well?');
    after(unlettered);
    preview.advance((session) => session.send('a'));
    expect(after(unlettered.replaceAll('MILL', 'WHEEL'))).toBe('WHEEL');
  });
});

it('throws the same dice after an edit, and knows a label whose number has changed', () => {
  const storyWith = (start) =>
    load({
      $counters: { toll: { start }, sum: {} },
      START: {
        do: ['toll += 1'],
        adjacent: [
          { to: 'START', label: 'Wait {toll}' },
          { to: 'START', label: 'Pay {toll}', do: ['sum += roll 1 to 1000'] },
        ],
      },
    }).story;
  const preview = new Preview(storyWith(0));
  for (const line of ['b', 'b', 'undo', 'a', 'b']) preview.advance((session) => session.send(line));
  const { sum } = Object.fromEntries(preview.variables);
  preview.follow(storyWith(10));
  expect(sum).toBeGreaterThan(1);
  expect(Object.fromEntries(preview.variables)).toEqual({ toll: 14, sum });
  expect(preview.stoppage).toBeNull();
});

describe('a change by the author', () => {
  const shop = (text = 'A shop.', counters: object = { gold: { max: 9 } }) =>
    load({
      $counters: counters,
      START: { text, adjacent: [{ to: 'START' }, { to: 'BACK', if: 'has key' }] },
      BACK: { text: 'Crates.', items: ['key'] },
    }).story;
  const send = (preview, line) => preview.advance((session) => session.send(line));

  it('is a turn of its own, which survives edits, bars a test and can be undone', () => {
    const preview = new Preview(shop());
    send(preview, 'a');
    preview.intervene({ name: 'gold', value: '5' });
    preview.intervene({ name: 'key', value: null });
    send(preview, 'b');
    preview.follow(shop('A new shop.'));
    expect(preview.session.view()).toMatchObject({ at: 'BACK', here: [] });
    expect(preview).toMatchObject({ variables: [['gold', 5]], gifts: [], stoppage: null });
    expect(preview.whyNoTest).toContain('by hand');
    send(preview, 'undo then undo');
    expect(preview).toMatchObject({ variables: [['gold', 5]], gifts: ['key'] });
    send(preview, 'undo');
    expect(preview).toMatchObject({ variables: [['gold', 0]], whyNoTest: null });
    expect(preview.session.canUndo).toBe(true);
  });

  it('is refused with a reason, and stops a replay once its counter is gone', () => {
    const preview = new Preview(shop());
    const set = (value) => preview.intervene({ name: 'gold', value });
    expect(set('10')).toBe('gold cannot be over 9.');
    for (const bad of ['', 'lots', '1.5']) expect(set(bad)).toContain('whole number');
    expect(preview.whyNoTest).toBeNull();
    set('2');
    preview.follow(shop('A shop.', {}));
    expect(preview.stoppage).toContain('"Set gold to 2" no longer');
  });

  it('sets a Harlowe variable, even one that the story has not set, but not a list', () => {
    const main = `:: Start\n(set: $bag to (a: 1))[[Gate]]\n\n:: Gate\n(if: $key is true)[ [[Start]] ]`;
    const preview = new Preview(loadTexts('story.twee', { main }).story);
    expect(preview.variables).toContainEqual(['$key', 'not set']);
    expect(preview.intervene({ name: '$bag', value: '1' })).toContain('Only a number');
    preview.intervene({ name: '$key', value: 'true' });
    send(preview, 'a');
    expect(preview.session.view()).toMatchObject({ at: 'Gate', status: 'playing' });
  });
});

it('can be kept as a test after a route, but not after a jump', () => {
  const { preview, after } = previewing();
  preview.playFrom('LOFT', { commands: ['a', 'a'], seed: 7 });
  expect(preview).toMatchObject({ whyNoTest: null, remark: expect.stringContaining('2 moves') });
  expect(after(`${STORY} At last.`)).toBe('LOFT');
  expect(preview.session.history.seed).toBe(7);
  preview.playFrom('LOFT');
  expect(preview.remark).toContain('No route to LOFT');
  expect(preview.whyNoTest).toContain('jumped to LOFT');
});

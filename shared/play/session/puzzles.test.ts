import { describe, expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';

const LODGE = {
  $story: { controls: 'words' },
  $items: {
    hook: { text: 'A brass hook.', fixed: true, aliases: ['peg'] },
    porter: { text: 'He dozes.', fixed: true },
    coat: { text: 'It drips.', carried: true },
    badge: { carried: true, droppable: false },
  },
  START: {
    text: 'A porter, who asks nothing, guards a hook.',
    items: ['hook', 'porter', 'lamp'],
    details: [
      { once: true, text: 'All is new.' },
      { if: 'coat at START', text: 'A puddle spreads.' },
    ],
    actions: [
      { verb: ['hang', 'put'], item: 'coat', target: 'hook', say: 'Hung.', do: ['put coat here'] },
      { verb: 'give', item: 'badge', target: 'porter', once: true, say: 'He nods.' },
      { verb: 'ask', item: 'porter', topic: ['cellar', 'stairs'], say: 'Mind the step.' },
      { verb: 'say', topic: 'swordfish', say: 'A panel opens.', to: 'VAULT' },
      { verb: 'say', item: 'porter', say: 'He sleeps on.' },
      { verb: 'hit', item: 'porter', say: 'He ducks.' },
      { verb: 'pick', item: 'lamp', say: 'It has no lock.' },
      { verb: 'read notice', say: 'No coats.' },
      { verb: 'look down', say: 'Stairs.' },
      { verb: 'drop', item: 'coat', say: 'Not on this floor.' },
    ],
    adjacent: [
      {
        verb: 'down',
        to: 'CELLAR',
        if: 'not has coat',
        locked: 'Not in that coat.',
        say: 'Creak.',
      },
    ],
  },
  CELLAR: {
    text: 'Racks of wine.',
    dark: 'not has lamp',
    items: ['cork'],
    actions: [{ verb: '*', if: 'not has lamp', say: 'You blunder about.' }],
    adjacent: [{ verb: 'up', to: 'START' }],
  },
  VAULT: { text: 'Gold.', adjacent: [{ verb: 'out', to: null }] },
};

function after(...lines) {
  const session = sessionOf(LODGE);
  return { ...say(session, ...lines), view: session.view() };
}

const names = (things) => things.map(({ name }) => name);

describe('an action', () => {
  it.each([
    ['hang coat on hook', 'Hung.'],
    ['put the coat onto the peg', 'Hung.'],
    ['hang coat', 'Hung.'],
    ['give badge to porter', 'He nods.'],
    ['give porter the badge', 'He nods.'],
    ['offer the badge to the porter', 'He nods.'],
    ['ask porter about the dark cellar', 'Mind the step.'],
    ['ask porter for stairs', 'Mind the step.'],
    ['punch porter', 'He ducks.'],
    ['read the notice', 'No coats.'],
    ['drop coat', 'Not on this floor.'],
  ])('answers %j', (line, text) => {
    expect(after(line).text.split('\n')[0]).toBe(text);
  });

  it.each(['put on coat', 'put coat on', 'hang badge on hook', 'say herring'])(
    'does not answer %j',
    (line) => {
      expect(after(line).result).toBe('refused');
    },
  );

  it('leaves a built-in command its particle', () => {
    expect(names(after('pick up lamp').view.inventory)).toContain('lamp');
  });

  it('leaves its verb to the stock reply in other places', () => {
    expect(after('say swordfish', 'look down').text).toBe('You learn nothing new.');
  });

  it('may lead somewhere', () => {
    expect(after('say swordfish').view.at).toBe('VAULT');
  });

  it('may work once, and again after an undo', () => {
    expect(after('give porter badge', 'again').result).toBe('refused');
    expect(after('give porter badge', 'undo', 'give porter badge').text).toBe('He nods.');
  });
});

describe('things', () => {
  it('are scenery if they are fixed', () => {
    const { view, result } = after('take all', 'take hook');
    expect([names(view.here), names(view.scenery)]).toEqual([[], ['hook', 'porter']]);
    expect(result).toBe('refused');
  });

  it.each(['x peg', 'read hook'])('have a text: %s', (line) => {
    expect(after(line).text).toBe('A brass hook.');
  });

  it('may not be droppable', () => {
    expect(names(after('drop badge').view.inventory)).toContain('badge');
  });

  it('are put down by an effect, where a condition finds them', () => {
    expect(after('look').text).not.toContain('puddle');
    expect(after('hang coat', 'look').text).toContain('A puddle spreads.');
  });
});

describe('a place', () => {
  it('shows a detail on the first visit only', () => {
    expect(after('look').text).toContain('All is new.');
    expect(after('hang coat', 'd', 'u', 'look').text).not.toContain('All is new.');
  });

  it('says why a way is locked, and what happens on the way', () => {
    expect(after('d')).toMatchObject({ result: 'refused', text: 'Not in that coat.' });
    expect(after('hang coat', 'd').text).toMatch(/^Creak\./);
  });

  it('hides all that is in it while it is dark', () => {
    const { text, view } = after('hang coat', 'd');
    expect(text).not.toMatch(/wine|cork/);
    expect(view.here).toEqual([]);
    expect(after('take lamp', 'hang coat', 'd').text).toMatch(/wine.*cork/s);
  });

  it.each([
    ['take cork', true],
    ['sing', true],
    ['north', true],
    ['look', false],
    ['inventory', false],
    ['up', false],
    ['undo', false],
    ['qwfp', false],
  ])('gives %j to its * action: %s', (line, blunders) => {
    expect(after('hang coat', 'd', line).text === 'You blunder about.').toBe(blunders);
  });
});

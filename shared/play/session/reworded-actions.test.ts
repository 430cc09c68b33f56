import { describe, expect, it } from 'vitest';
import { load, say, sessionOf } from '../../story/testing/stories';
import { readTurnLine, writeTurnLine } from '../saves/journal';
import { Session } from './session';
import type { StoredMove, Turn } from './turn';

function storyWith(actions: object[], south: object = {}): object {
  return {
    $items: { chest: { fixed: true, text: 'It is oak.' }, coin: {} },
    START: {
      text: 'A chest stands here.',
      items: ['chest', 'hat'],
      actions,
      adjacent: [
        { verb: 'north', to: 'END' },
        { verb: 'south', to: 'END', if: 'has coin', ...south },
      ],
    },
    END: { text: 'Outside.' },
  };
}

function turnsOf(actions: object[], line: string): readonly Turn[] {
  const session = sessionOf(storyWith(actions));
  expect(say(session, line).result).toBe('done');
  return session.turns;
}

/** What is carried on resuming in the edited story, or `null` if the move is lost. */
function carriedIn(edited: object, turns: readonly Turn[]): string[] | null {
  const session = new Session(load(edited).story, { resume: { seed: 0, turns } });
  return session.turns.length < turns.length
    ? null
    : session.view().inventory.map(({ name }) => name);
}

const PAYS = { say: 'A coin rolls out.', do: ['give coin'] };

describe('a saved action that the story has reworded', () => {
  it.each([
    ['has gained an item', 'open', { verb: 'open', item: 'chest' }],
    ['had its noun in its verb', 'open the chest', { verb: 'open', item: 'chest' }],
    ['is left to a synonym', 'tug chest', { verb: 'pull', item: 'chest' }],
    ['ended in a preposition', 'put hat on', { verb: 'put', item: 'hat', target: 'chest' }],
  ])('still does its work where it %s', (_, verb, now) => {
    const turns = turnsOf([{ verb, ...PAYS }], verb);
    expect(carriedIn(storyWith([{ ...now, ...PAYS }]), turns)).toEqual(['coin']);
  });

  it("holds where an item's text or a locked way now answers", () => {
    const looked = turnsOf([{ verb: 'examine chest', say: 'Oak.' }], 'examine chest');
    expect(carriedIn(storyWith([]), looked)).toEqual([]);
    const tried = turnsOf([{ verb: 'south', if: 'not has coin', say: 'Pay first.' }], 'south');
    expect(carriedIn(storyWith([], { locked: 'Pay first.' }), tried)).toEqual([]);
    expect(carriedIn(storyWith([]), tried)).toBeNull();
  });

  it('is lost where it now leads elsewhere, or gets only a stock reply', () => {
    const turns = turnsOf([{ verb: 'open', ...PAYS }], 'open');
    expect(carriedIn(storyWith([{ verb: 'open', item: 'chest', to: 'END' }]), turns)).toBeNull();
    expect(carriedIn(storyWith([]), turns)).toBeNull();
  });

  it('holds on a stock reply if it was a catch-all from before there were any', () => {
    const stored = (verb: string): Turn[] => {
      const [opening, turn] = turnsOf([{ verb, say: 'No.' }], verb);
      const move = { type: 'act', verb, item: null, from: 'START', to: 'START' } as StoredMove;
      return [opening, readTurnLine(writeTurnLine({ ...turn, moves: [move] }))];
    };
    expect(carriedIn(storyWith([]), stored('open'))).toEqual([]);
    expect(carriedIn(storyWith([]), stored('frobnicate'))).toBeNull();
  });

  it('takes a thing through an action that stands in, unless that keeps it from the player', () => {
    const turns = turnsOf([], 'take hat');
    const take = { verb: 'take', item: 'hat', say: 'Well now.' };
    expect(carriedIn(storyWith([{ ...take, do: ['remove hat', 'give hat'] }]), turns)).toEqual([
      'hat',
    ]);
    expect(carriedIn(storyWith([take]), turns)).toBeNull();
  });
});

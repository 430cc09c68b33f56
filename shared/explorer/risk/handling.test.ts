import { describe, expect, it } from 'vitest';
import { load } from '../../story/testing/stories';
import { Budget } from '../budget';
import { analyseStory, SearchContext } from '../search/search-context';
import { checkWorld } from '../testing/check-world';
import { explored, WIN } from '../testing/explored';
import { RiskyMoveFinder } from './find-risky-moves';

const CHEST = { fixed: true, container: true, open: true };
const LAMP = { light: true, on: true, droppable: false };

/** One room, which is left by bringing the key to its way out. */
const cell = (items, more, out = 'has key') => ({
  $items: { key: { droppable: false }, ...items },
  START: { text: 'A cell.', adjacent: [{ verb: 'out', to: 'WIN', if: out }], ...more },
  WIN,
});

function riskyMovesIn(source) {
  const context = new SearchContext(analyseStory(load(source).story), new Budget(Infinity));
  return new RiskyMoveFinder(context.reachableAtStart, context.relevance, context.budget).find();
}

/** Each row has a trap's last command, its story, and a story like it where the same move is harmless. */
const PAIRS = {
  'putting out a lamp that lies in the dark': [
    'turn off lamp',
    cell({ lamp: LAMP }, { dark: true, items: ['lamp', 'key'] }),
    cell({ lamp: { ...LAMP, carried: true } }, { dark: true, items: ['key'] }),
  ],
  'shutting the only light in a chest': [
    'close chest',
    ...[true, undefined].map((dark) =>
      cell({ lamp: LAMP, chest: { ...CHEST, items: ['lamp'] } }, { dark, items: ['chest', 'key'] }),
    ),
  ],
  'closing a chest that the story will not let you open': [
    'close chest',
    ...['open', 'kick'].map((verb) =>
      cell(
        { chest: { ...CHEST, items: ['key'] } },
        { items: ['chest'], actions: [{ verb, item: 'chest', say: 'Stuck.' }] },
      ),
    ),
  ],
  'locking a chest that the story will not let you unlock': [
    'lock chest',
    ...['unlock', 'kick'].map((verb) =>
      cell(
        { pin: { carried: true }, chest: { ...CHEST, open: false, key: 'pin', items: ['key'] } },
        { items: ['chest'], actions: [{ verb, item: 'chest', say: 'Stuck.' }] },
      ),
    ),
  ],
  'dropping a key in the dark, with a lamp that will not light': [
    'drop key',
    ...['turn on', 'kick'].map((verb) =>
      cell(
        { key: { carried: true }, lamp: { ...LAMP, on: false, carried: true } },
        { dark: true, actions: [{ verb, item: 'lamp', say: 'Dry.' }] },
      ),
    ),
  ],
  'dropping a coat that cannot be put on again': [
    'drop coat',
    ...['wear', 'kick'].map((verb) =>
      cell(
        { coat: { worn: true } },
        { actions: [{ verb, item: 'coat', say: 'Too tight.' }] },
        'coat is worn',
      ),
    ),
  ],
  'a lever that takes the chest away, with the key still in it': [
    'pull',
    ...['put chest at WIN', 'open chest'].map((effect) =>
      cell(
        { chest: { ...CHEST, items: ['key'] } },
        { items: ['chest'], actions: [{ verb: 'pull', once: true, do: [effect, 'set pulled'] }] },
        'has key and pulled',
      ),
    ),
  ],
};

describe.each(Object.entries(PAIRS))('%s', (_, [command, trapping, harmless]) => {
  it('is a trap, and is called risky', () => {
    const traps = explored(trapping).traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
    expect(traps.map(({ commands }) => commands.at(-1))).toContain(command);
    expect(checkWorld(load(trapping).story, 500)).toContain('risky moves');
  });

  it('is proved harmless once the catch is gone', () => {
    expect(riskyMovesIn(harmless)).toEqual([]);
    expect(checkWorld(load(harmless).story, 500)).toContain('no trap');
  });
});

import { describe, expect, it } from 'vitest';
import { goalOf } from '../story/goal';
import { load } from '../story/testing/stories';
import { Budget } from './budget';
import { canWin } from './decide';
import { analyseStory, anyEndingOf, SearchContext } from './search/search-context';
import { MAZE, page, range, WIN } from './testing/explored';
import { statesAfter } from './testing/play-out';

/** Asks about the state after some commands. All of the questions share one memory. */
function askerFor(source) {
  const { story } = load(source);
  const context = new SearchContext(analyseStory(story), new Budget(2_000_000));
  const memory = context.memoryOf(context.space('unharmed'), anyEndingOf(goalOf(story)));
  return (commands, most = Infinity) => {
    const state = memory.space.idOf(statesAfter(story, commands).at(-1));
    return context.budget.attempt(1, () => canWin(context, memory, state), most);
  };
}

/** The ladder blocks the gap, and the key is needed beyond a one-way hatch. */
const CELLAR = {
  START: {
    text: 'A hall.',
    items: ['ladder', 'key'],
    adjacent: [{ verb: 'down', to: 'CELLAR' }],
  },
  CELLAR: page({ verb: 'east', to: 'VAULT', if: 'not has ladder' }),
  VAULT: page({ verb: 'west', to: 'CELLAR' }, { verb: 'east', to: 'WIN', if: 'has key' }),
  WIN,
};
const GAMES = [
  [['take ladder', 'down'], false],
  [['down', 'east'], false],
  [['take ladder', 'take key', 'down'], true],
  [['take key', 'down', 'drop key', 'east'], true],
  [['take ladder'], true],
  [[], true],
];

describe('what decide remembers', () => {
  it('is true whichever state is asked about first', () => {
    for (const first of range(GAMES.length)) {
      const ask = askerFor(CELLAR);
      for (const [commands, isWon] of [...GAMES.slice(first), ...GAMES]) {
        expect(ask(commands), commands.join()).toBe(isWon);
      }
    }
  });

  it('is true wherever the budget of an earlier question ran out', () => {
    const seen = new Set();
    for (const most of range(80)) {
      const ask = askerFor(CELLAR);
      for (const [commands, isWon] of GAMES) {
        const answer = ask(commands, most / 2);
        expect([isWon, null]).toContain(answer);
        seen.add(answer);
      }
      for (const [commands, isWon] of GAMES) expect(ask(commands)).toBe(isWon);
    }
    expect(seen).toEqual(new Set([true, false, null]));
  });

  it('never counts a state as lost when its rolls were only sampled', () => {
    const roll = { to: 'TABLE', do: ['a = roll 1 to 1000', 'b = roll 1 to 1000'] };
    const table = page({ to: 'WIN', if: 'a == 7 and b == 7' }, 'MAZE');
    const ask = askerFor({ START: page(roll), TABLE: table, WIN, ...MAZE });
    expect([ask([]), ask([])]).not.toContain(false);
  });
});

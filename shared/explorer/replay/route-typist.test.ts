import { afterEach, describe, expect, it, vi } from 'vitest';
import { Session } from '../../play/session/session';
import { load } from '../../story/testing/stories';
import { explored, MAZE, page, range, WIN } from '../testing/explored';
import { followAdvice, statesAfter } from '../testing/play-out';

/** A cell where any verb leads on, but the likeliest ones are the words of a choice. */
const cell = (to, ...more) => ({
  ...page({ to: 'START', label: 'Wait' }, ...more),
  actions: [{ verb: '*', to }],
});

/** Has every `Session` take some lines for another. */
function mishear(isMisheard, heard) {
  const { send } = Session.prototype;
  vi.spyOn(Session.prototype, 'send').mockImplementation(function (line) {
    return send.call(this, isMisheard(line) ? heard : line);
  });
}

afterEach(() => vi.restoreAllMocks());

describe('a line that the command box takes for a choice', () => {
  it('is in no route', () => {
    expect(explored({ START: cell('WIN'), WIN }).win).toMatchObject({ reachable: 'yes' });
  });

  it('is in no hint', () => {
    expect(followAdvice(load({ START: cell('WIN'), WIN }).story).won).toBe(true);
  });

  it('is in no trap', () => {
    const source = { START: cell('MAZE', 'WIN'), ...MAZE, WIN };
    const { story } = load(source);
    const [{ commands }] = explored(source).traps;
    expect(statesAfter(story, commands).at(-1).at).toBe(story.vertices.get('MAZE').id);
  });
});

describe('where the session does not do as the game would', () => {
  const source = {
    START: page({ verb: 'north', to: 'HALL' }),
    HALL: page({ verb: 'yodel', to: 'WIN' }, { verb: 'south', to: 'START' }),
    WIN,
  };

  it.each(['south', 'look', 'restart', 'yodle'])('takes back a line heard as %s', (heard) => {
    mishear((line) => line === 'yodel', heard);
    expect(explored(source).win.commands).toEqual(['north', 'go yodel']);
  });

  it('gives no route and no hint if no line works', () => {
    mishear((line) => line.includes('yodel'), 'look');
    const { win, complete } = explored(source);
    expect(win).toMatchObject({ reachable: 'unknown', why: expect.stringContaining('no command') });
    expect(complete).toBe(false);
    expect(followAdvice(load(source).story).given).toEqual([]);
  });

  it("takes a Twine story's link by its number if its letter fails", () => {
    mishear((line) => line === 'a', 'look');
    const twee = ':: Start\n(set: $n to 1)(if: $n is 1)[[[WIN]]]\n\n:: WIN\nWon.';
    expect(explored(twee).win.commands).toEqual(['1']);
  });
});

it('plays routes that part before, at and after the point where a transcript is cleared', () => {
  const forks = [3, 999, 1000, 1001, 2100];
  const chain = range(2101).map((n) => [
    n === 0 ? 'START' : `P${n}`,
    page(n < 2100 ? `P${n + 1}` : 'WIN', ...(forks.includes(n) ? [`E${n}`, 'MAZE'] : [])),
  ]);
  const ends = forks.map((n) => [`E${n}`, page()]);
  const { endings, traps } = explored({ ...Object.fromEntries([...chain, ...ends]), ...MAZE, WIN });
  expect(endings.map(({ commands }) => commands.length)).toEqual(
    [...forks, 2100].map((n) => n + 1),
  );
  const all = traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
  expect(all.map(({ commands }) => commands.length)).toEqual(forks.map((n) => n + 1));
});

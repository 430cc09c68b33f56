import { describe, expect, it } from 'vitest';
import { house } from '../../story/testing/houses';
import { explored, page, range, WIN } from '../testing/explored';

const word = (prefix, n) => prefix + String(n).replaceAll(/\d/g, (digit) => 'bcdfghjklm'[digit]);
const NO_TRAP = { goalReachable: 'yes', traps: [], complete: true };
/** A third of the default, to keep these quick. */
const BUDGET = { maxStates: 1_000_000 };

/** A house of 60 rooms whose last door needs 40 puzzles. `lay` sets one up, and gives what shows it solved. */
function houseOf(lay) {
  const source = { ...house({ rooms: 60, puzzles: 1, kinds: ['lever'] }), $items: {} };
  source.$story = { actions: [] };
  const nameOf = (n) => `R${1 + (n % 59)}`;
  const solved = range(40).map((n) => {
    const [gem, altar, flag] = ['gem', 'altar', 'done'].map((prefix) => word(prefix, n));
    const [home, site] = [nameOf(n * 7), nameOf(n * 11 + 3)];
    source.$items[altar] = { fixed: true };
    source.$items[gem] = {};
    source[site].items.push(altar);
    const { actions } = source[site];
    const leave = () => source[home].items.push(gem);
    return lay({ gem, altar, flag, home, site, actions, leave, source });
  });
  source.PORCH.adjacent.at(-1).if = solved.join(' and ');
  return source;
}

const PUZZLES = {
  'a lever that puts a gem in another room': ({ gem, altar, home, actions }) => {
    actions.push({ verb: 'pull', item: altar, once: true, do: [`put ${gem} at ${home}`] });
    return `has ${gem}`;
  },
  'a lever that brings a gem each time': ({ gem, altar, actions }) => {
    actions.push({ verb: 'pull', item: altar, do: [`put ${gem} here`] });
    return `has ${gem}`;
  },
  'a gem that is put on an altar, and must stay there': ({ gem, altar, site, actions, leave }) => {
    leave();
    actions.push({ verb: 'put', item: gem, target: altar, do: [`put ${gem} here`] });
    return `${gem} at ${site}`;
  },
  'a gem that is put on an altar once': ({ gem, altar, flag, source, leave }) => {
    leave();
    const effects = [`put ${gem} here`, `set ${flag}`];
    const action = { verb: 'put', item: gem, target: altar, if: `not ${flag}`, do: effects };
    source.$story.actions.push(action);
    return flag;
  },
  'a gem that an altar sends away': ({ gem, altar, flag, actions, leave }) => {
    leave();
    const effects = [`put ${gem} at VAULT`, `set ${flag}`];
    actions.push({ verb: 'put', item: gem, target: altar, if: `not ${flag}`, do: effects });
    return flag;
  },
  'a gem that an altar sends out of the game': ({ gem, altar, flag, actions, leave, source }) => {
    leave();
    source.LIMBO = page('START');
    const effects = [`put ${gem} at LIMBO`, `set ${flag}`];
    actions.push({ verb: 'put', item: gem, target: altar, do: effects });
    return flag;
  },
  'a gem that must be on a table': ({ gem, altar, source, leave }) => {
    leave();
    source.$items[altar].supporter = true;
    return `${gem} on ${altar}`;
  },
  'a gem that an action puts on a table': ({ gem, altar, flag, actions, source, leave }) => {
    leave();
    source.$items[altar].supporter = true;
    const effects = [`put ${gem} on ${altar}`, `set ${flag}`];
    actions.push({ verb: 'put', item: gem, target: altar, if: `not ${flag}`, do: effects });
    return flag;
  },
  'a lever that unlocks a chest': ({ gem, altar, home, source }) => {
    Object.assign(source.$items[altar], { locked: true, items: [gem] });
    source[home].actions.push({ verb: `tug${gem}`, once: true, do: [`unlock ${altar}`] });
    return `has ${gem}`;
  },
  'a lever whose "already done" reply comes first': ({ altar, flag, actions }) => {
    actions.push(
      { verb: 'pull', item: altar, if: flag, say: 'It is down already.' },
      { verb: 'pull', item: altar, do: [`set ${flag}`, 'score += 1'] },
    );
    return `${flag} and score >= 40`;
  },
  'an offering whose "already done" reply comes first': ({ gem, altar, flag, actions, leave }) => {
    leave();
    actions.push(
      { verb: 'put', target: altar, if: flag, say: 'It has had its gift.' },
      { verb: 'put', item: gem, target: altar, do: [`remove ${gem}`, `set ${flag}`] },
    );
    return flag;
  },
};

describe('a house of 40 puzzles is shown to have no trap', () => {
  it.each(Object.entries(PUZZLES))('where each is %s', (_, lay) => {
    expect(explored(houseOf(lay), BUDGET)).toMatchObject(NO_TRAP);
  });
});

/** Twenty wares cost 3 each. The first `needed` of them each open one of a row of gates. */
function shop(gold, needed) {
  const wares = range(20).map((n) => word('ware', n));
  const gateName = (n) => (n < 0 ? 'START' : n < needed ? `GATE${n}` : 'WIN');
  const gates = range(needed).map((n) => [gateName(n), page(gateName(n - 1), gateName(n + 1))]);
  const source = { START: page(gateName(0)), ...Object.fromEntries(gates), WIN };
  for (const n of range(needed)) {
    const [outer, inner] = [source[gateName(n - 1)].adjacent, source[gateName(n)].adjacent];
    outer.push({ to: outer.pop(), if: `has ${wares[n]}` });
    inner[0] = { to: inner[0], if: `has ${wares[n]}` };
  }
  source.START.actions = wares.map((ware) => ({
    verb: `buy ${ware}`,
    if: `gold >= 3 and not has ${ware}`,
    do: [`give ${ware}`, 'gold -= 3'],
  }));
  return { ...source, $counters: { gold: { start: gold, min: 0 } } };
}

describe('a shop of 20 wares', () => {
  it.each([
    ['the purse covers everything', shop(60, 12)],
    ['the purse just covers them, and all are needed', shop(60, 20)],
    ['each is paid for by selling a gem', house({ rooms: 20, puzzles: 20, kinds: ['shop'] })],
  ])('has no trap where %s', (_, source) => {
    expect(explored(source, BUDGET)).toMatchObject(NO_TRAP);
  });

  it('has a trap in each ware that is not needed, once the spare gold is gone', () => {
    const { traps, complete } = explored(shop(45, 12), BUDGET);
    const all = traps.flatMap((trap) => [trap, ...(trap.others ?? [])]);
    const needless = range(8).map((n) => `buy ${word('ware', 12 + n)}`);
    expect(all.map(({ commands }) => commands.at(-1)).sort()).toEqual(needless.sort());
    expect(complete).toBe(true);
  });

  it('has no trap where replies for "got one" and "too dear" come before each purchase', () => {
    const source = shop(60, 12);
    source.START.actions = source.START.actions.flatMap(({ verb, do: effects }) => {
      const sale = { verb: 'buy', topic: verb.slice('buy '.length) };
      const replies = [`has ${sale.topic}`, 'gold < 3'].map((test) => ({ ...sale, if: test }));
      return [...replies, { ...sale, do: effects }];
    });
    expect(explored(source, { maxStates: 300_000 })).toMatchObject(NO_TRAP);
  });

  it('cannot be won if the wares for the gates cost more than the purse holds', () => {
    expect(explored(shop(59, 20), BUDGET)).toMatchObject({ goalReachable: 'no', complete: true });
  });
});

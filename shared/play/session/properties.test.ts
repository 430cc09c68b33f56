import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tokenise } from '../../engine/commands/lexer';
import { spellOut } from '../../engine/commands/scope';
import { commandGrammar } from '../../engine/commands/parse-command';
import { itemsAt } from '../../engine/game/state';
import { lineFor, randomInput, randomPhrase } from '../../engine/testing/random-commands';
import { randomStory } from '../../story/testing/random-stories';
import { load } from '../../story/testing/stories';
import { scopeOf } from './known-words';
import { Session } from './session';

const RUNS = { seed: 1, numRuns: 100 };

const randomGame = fc.record({
  source: randomStory,
  seed: fc.nat(),
  inputs: fc.array(randomInput, { maxLength: 50, size: 'max' }),
});

const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** Plays the inputs, and shows each line's effect to `watch`. */
function play({ source, seed, inputs }, watch = undefined) {
  const { story } = load(source);
  const session = new Session(story, { newSeed: () => seed });
  for (const input of inputs) {
    const before = copyOf(session.game.state);
    const line = lineFor(input, session.view());
    const reply = session.send(line);
    watch?.({ session, story, line, reply, before, after: session.game.state });
  }
  return session;
}

/** Drawn once for all the properties. As examples, they still shrink on a failure. */
const examples = fc.sample(randomGame, RUNS).map((game) => [game]);

const forEveryGame = (check) => fc.assert(fc.property(randomGame, check), { ...RUNS, examples });
const forEveryLine = (check) => forEveryGame((game) => void play(game, check));

it('makes stories whose rules all load', () => {
  forEveryGame(({ source }) => {
    const codes = load(source).diagnostics.map(({ code }) => code);
    expect(codes.filter((code) => !['unknown-item', 'flag-never-set'].includes(code))).toEqual([]);
  });
});

it('reaches fights, items, endings and every kind of move', () => {
  const counts = new Map();
  const count = (name) => counts.set(name, (counts.get(name) ?? 0) + 1);
  forEveryLine(({ reply, before, after }) => {
    count(reply.result);
    if (after.status !== before.status) count(after.status);
    if (after.level > before.level) count('level');
    for (const { type } of reply.turns.flatMap(({ moves }) => moves)) count(type);
  });
  const wanted =
    'choose go act take drop sweep fight run drink level ended dead refused not-understood';
  expect(wanted.split(' ').filter((name) => (counts.get(name) ?? 0) < 5)).toEqual([]);
});

it('answers every line, and every Tab, without throwing', () => {
  forEveryLine(({ session, line, reply }) => {
    expect(reply.turns.length).toBeGreaterThan(0);
    expect(() => session.complete(line.slice(0, -1))).not.toThrow();
  });
});

it('leaves the state unchanged unless the command is done', () => {
  forEveryLine(({ reply, before, after }) => {
    if (reply.turns.every(({ result }) => result !== 'done')) expect(after).toEqual(before);
  });
});

it('neither loses nor doubles an item, except by an effect, a drop by a monster or a potion drunk', () => {
  const census = (story, state) => {
    const all = [...state.carried, ...story.byId.flatMap(({ id }) => itemsAt(story, state, id))];
    return story.items.map(
      (_, item) =>
        all.filter((each) => each === item).length + (item === story.potion ? state.potions : 0),
    );
  };
  // With no effects the count is exact. With them, every change must be one that a rule names.
  const withoutEffects = (source) =>
    JSON.parse(
      JSON.stringify(source, (key, value) => (key === 'do' || key === 'drops' ? undefined : value)),
    );
  forEveryGame((game) => {
    for (const source of [game.source, withoutEffects(game.source)]) {
      const rules = JSON.stringify(source).replaceAll('\\"', '');
      play({ ...game, source }, ({ story, reply, before, after }) => {
        const moves = reply.turns.flatMap((turn) => turn.moves);
        if (moves.length === 0) return;
        const drunk = moves.filter(({ type }) => type === 'drink').length;
        const [was, is] = [census(story, before), census(story, after)];
        story.items.forEach(({ name }, item) => {
          const change = is[item] - was[item] + (item === story.potion ? drunk : 0);
          // `put` brings on an item that is nowhere.
          const verb = change < 0 ? 'remove' : was[item] > 0 ? 'give' : '(give|put)';
          const causes = [`${verb} ${name}`];
          if (change > 0) causes.push(`"drops":\\[[^\\]]*"${name}"`);
          if (change > 0 && item === story.potion) causes.push('hero.potions \\+=');
          if (change !== 0) expect(rules).toMatch(new RegExp(causes.join('|')));
        });
      });
    }
  });
});

it('keeps health in range, with death exactly at none', () => {
  forEveryLine(({ session }) => {
    const { hero, monster, status } = session.view();
    for (const fighter of [hero, monster].filter(Boolean)) {
      expect(fighter.hp).toBeLessThanOrEqual(fighter.maxHp);
      expect(fighter.hp).toBeGreaterThanOrEqual(fighter === hero ? 0 : 1);
    }
    expect(hero?.potions ?? 0).toBeGreaterThanOrEqual(0);
    if (status !== 'quit') expect(status === 'dead').toBe(hero?.hp === 0);
  });
});

it('gives the same game for the same seed and commands', () => {
  forEveryGame((game) => {
    const [first, second] = [play(game), play(game)];
    expect([second.turns, second.game.state]).toEqual([first.turns, first.game.state]);
  });
});

it('never changes the story', () => {
  forEveryGame((game) => {
    expect(play(game).story).toEqual(load(game.source).story);
  });
});

it('restores each earlier state on undo, all the way back', () => {
  forEveryGame((game) => {
    const stateBefore = new Map();
    const session = play(game, ({ reply, before }) => stateBefore.set(reply.turns[0], before));
    for (const turn of session.turns.filter(({ moves }) => moves.length > 0).reverse()) {
      expect(session.send('undo').result).toBe('done');
      expect(session.game.state).toEqual(stateBefore.get(turn));
    }
    expect(session.send('undo').result).toBe('refused');
  });
});

it('fights the same round again after undo', () => {
  forEveryLine(({ session, line, reply, after }) => {
    if (line !== 'fight' || reply.result !== 'done') return;
    session.send('undo');
    expect(session.send(line).turns[0].paragraphs).toEqual(reply.turns[0].paragraphs);
    expect(session.game.state).toEqual(after);
  });
});

it('resumes from the turns to the same state', () => {
  forEveryGame((game) => {
    const { story, turns, history } = play(game);
    const resumed = new Session(story, { resume: copyOf({ seed: history.seed, turns }) });
    expect(resumed.turns).toEqual(turns);
    expect(resumed.game.state).toEqual(history.knownState(turns.length - 1));
  });
});

it('gives no command two parses', () => {
  let parsed = 0;
  const phrases = fc.array(randomPhrase, { minLength: 50, maxLength: 50 });
  const property = fc.property(randomStory, phrases, (source, texts) => {
    const scope = scopeOf(new Session(load(source).story).game);
    for (const text of texts) {
      for (const reading of ['story-verb', 'command', 'stock-verb', 'noun']) {
        const { length } = commandGrammar.parse(tokenise(spellOut(text, scope), scope, reading));
        expect(length, text).toBeLessThan(2);
        parsed += length;
      }
    }
  });
  fc.assert(property, RUNS);
  expect(parsed).toBeGreaterThan(1000);
});

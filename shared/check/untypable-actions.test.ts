import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { checkContext } from './check-context';
import { untypableActions } from './untypable-actions';

function untypableIn(loaded) {
  const context = checkContext(loaded, []);
  untypableActions(context);
  return context.found;
}

const messagesFor = (actions, synonyms = {}) =>
  untypableIn(
    load({
      $story: { synonyms },
      START: { text: 'A hall.', items: ['porter', 'salt and pepper', 'floor'], actions },
    }),
  ).map(({ message }) => message);

describe('an action', () => {
  it.each([
    [{ verb: '!!' }, {}, 'type "!!", because the command box'],
    [{ verb: 'hum '.repeat(30).trim() }, {}, 'type "hum hum hum'],
    [{ verb: 'say', topic: 'now and then' }, {}, 'type "say now and then"'],
    [
      { verb: 'ask', item: 'porter', topic: ['door', 'cellar'] },
      { cellar: 'vault' },
      'type "ask porter about cellar", because a synonym turns "cellar" into "vault"',
    ],
  ])('%j with the synonyms %j cannot be typed', (action, synonyms, words) => {
    expect(messagesFor([action], synonyms)).toEqual([expect.stringContaining(words)]);
  });

  it.each([
    ['another of its family', { verb: 'hop' }, { hop: 'look' }],
    ['a synonym that leads back', { verb: 'yodel' }, { yodel: 'roar', roar: 'yodel' }],
    ['its other verb', { verb: ['yodel', 'roar'] }, { yodel: 'roar' }],
    ['a verb of several words', { verb: 'hum along with the old sea shanty' }, {}],
    ['a word of the grammar', { verb: 'sweep', item: 'porter' }, {}],
    ['a name that looks like a list', { verb: 'rub', item: 'salt and pepper' }, {}],
    ['a name that the grammar has', { verb: 'rub', item: 'floor' }, {}],
    ['a built-in command', { verb: 'take', item: 'floor', target: 'porter' }, {}],
  ])('can be typed by %s', (_, action, synonyms) => {
    expect(messagesFor([action], synonyms)).toEqual([]);
  });

  it('is one of only a few reported, in a file that is full of such faults', () => {
    const actions = Array.from({ length: 30 }, (_, at) => ({ verb: '!'.repeat(at + 1) }));
    expect(messagesFor(actions)).toHaveLength(20);
  });
});

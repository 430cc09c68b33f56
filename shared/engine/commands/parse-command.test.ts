import { describe, expect, it } from 'vitest';
import { scopeOf } from '../../play/session/known-words';
import { COTTAGE, MINE, MOOR } from '../../story/testing/small-stories';
import { say, sessionOf } from '../../story/testing/stories';
import { tokenise } from './lexer';
import { commandGrammar, parseCommand } from './parse-command';
import { BASIC_SCOPE } from './scope';

function parserFor(source, ...lines) {
  const session = sessionOf(source);
  if (lines.length > 0) say(session, ...lines);
  return (text) => parseCommand(text, scopeOf(session.game));
}

describe('with no story', () => {
  it.each([
    ['b', ['choice', 'b']],
    ['12', ['choice', '12']],
    ['  LOOK ', ['look']],
    ['inventory', ['inventory']],
    ['take the broom', ['take', 'broom']],
    ['get broom', ['take', 'broom']],
    ['pick up the broom', ['take', 'broom']],
    ['pick the broom up', ['take', 'broom']],
    ['take', ['take', null]],
    ['drop the broom', ['drop', 'broom']],
    ['put the broom down', ['drop', 'broom']],
    ['put down', ['drop', null]],
    ['examine broom', ['examine', 'broom']],
    ['look at the broom', ['examine', 'broom']],
    ['go north', ['go', 'north', null]],
    ['go in', ['go', 'in', null]],
    ['south west', ['go', 'southwest', null]],
    ['go', ['go', null, null]],
    ['fight', ['fight', null]],
    ['drink', ['drink', null]],
    ['run away', ['run']],
    ['?', ['help']],
  ])('reads %j', (text, command) => {
    expect(parseCommand(text)).toEqual(command);
  });

  const places = ['', 'floor', 'the floor', 'room', 'the room'];
  const tools = ['', 'with broom', 'with the broom'];
  it.each(places.flatMap((place) => tools.map((tool) => [place, tool])))(
    'gives sweep %j %j three parts',
    (place, tool) => {
      const command = ['sweep', place.split(' ').at(-1) || null, tool ? 'broom' : null];
      expect(parseCommand(`sweep ${place} ${tool}`)).toEqual(command);
    },
  );

  it.each(['sweep the broom', 'take the floor', 'drop room', 'sweep with the floor'])(
    'rejects %j in the grammar, though it knows every word',
    (text) => {
      const tokens = tokenise(text.split(' '), BASIC_SCOPE, 'command');
      expect(tokens.map(({ type }) => type)).not.toContain('unknown');
      expect(commandGrammar.parse(tokens)).toEqual([]);
      expect(parseCommand(text)).toBeNull();
    },
  );

  it.each(['', 'sweep with', 'take broom and', 'a b', '-1', 'constructor'])(
    'rejects %j',
    (text) => {
      expect(parseCommand(text)).toBeNull();
    },
  );
});

describe('single letters', () => {
  const meanings = (parse, letters) =>
    letters.split(' ').map((each) => parse(each).join(' ').trim());

  it('are choices first under choices', () => {
    expect(meanings(parserFor(COTTAGE), 'a n l i q').join()).toBe(
      'choice a,choice n,look,inventory,quit',
    );
    const many = parserFor({ START: { adjacent: Array(17).fill('END') }, END: {} });
    expect(meanings(many, 'l i q').join()).toBe('choice l,choice i,choice q');
  });

  it('are directions under words', () => {
    expect(meanings(parserFor(MINE), 'n s e w ne sw u d l i x g q').join()).toBe(
      'go north,go south,go east,go west,go northeast,go southwest,go up,go down,' +
        'look,inventory,examine,again,quit',
    );
  });

  it('are the keys under keys', () => {
    const parse = parserFor(MOOR);
    expect(meanings(parse, 'W a s d f r i p ? q').join()).toBe(
      'go north,go west,go south,go east,fight,run,stats,drink,help,quit',
    );
    expect(parse('go e')).toBeNull();
  });

  it('keep their meaning under keys beside a verb of the same name', () => {
    const verbs = ['run', 'drink'].map((verb) => ({ verb, to: 'BOG' }));
    const parse = parserFor({ ...MOOR, CAMP: { adjacent: verbs } });
    expect(meanings(parse, 'r p run drink').join()).toBe('run,drink,go run,go drink');
    expect(parse('drink potion')).toEqual(['drink', 'potion']);
  });

  it("give way to a story's one-letter verb only where it is used", () => {
    const story = { ...MOOR, BOG: { adjacent: [{ verb: 'f', to: 'CAMP' }] } };
    expect(parserFor(story)('f')).toEqual(['fight', null]);
    expect(parserFor(story, 'd')('f')).toEqual(['go', 'f', null]);
  });
});

describe("a story's words", () => {
  it('puts the action verbs before a passage', () => {
    const adjacent = ['look', 'take', 'quit', 'get'].map((verb) => ({ verb, to: 'START' }));
    const parse = parserFor({ START: { adjacent, items: ['cup'] } });
    expect(['look', 'take cup', 'quit', 'get cup'].map(parse)).toEqual([
      ['look'],
      ['take', 'cup'],
      ['quit'],
      ['take', 'cup'],
    ]);
  });

  it('puts a passage before any other command, at its own vertex only', () => {
    expect(parserFor(MINE, 'in')('run')).toEqual(['go', 'run', null]);
    expect(parserFor(MINE)('run')).toEqual(['run']);
  });

  it('leaves a command alone where its action does not apply', () => {
    const actions = [{ verb: 'sweep', if: 'visited END', say: 'No.' }];
    const parse = parserFor({ START: { adjacent: ['END'], actions }, END: {} });
    expect(parse('sweep')).toEqual(['sweep', null, null]);
  });

  it.each([
    ['water', ['go', 'water', null]],
    ['drop water', ['drop', 'water']],
    ['wave the rod', ['go', 'wave', 'rod']],
    ['wave wand', null],
    ['take rod with a bent tip', ['take', 'rod with a bent tip']],
    ['wave rod with keys', ['apply', 'wave', 'rod', 'with', 'keys']],
    ['take all', ['several', 'take', { all: true, nouns: [] }]],
    ['drop all but the keys', ['several', 'drop', { all: true, nouns: ['keys'] }]],
    [
      'drop keys, rod and water',
      ['several', 'drop', { all: false, nouns: ['keys', 'rod', 'water'] }],
    ],
  ])('reads %j', (text, command) => {
    expect(parserFor(MINE, 'in')(text)).toEqual(command);
  });

  it.each(['examine cat', 'x cat', 'look at cat', 'inspect cat'])('finds scenery by %j', (text) => {
    const actions = [{ verb: 'examine cat', say: 'It stares back.' }];
    const parse = parserFor({ START: { adjacent: ['END'], actions }, END: {} });
    expect(parse(text)).toEqual(['go', 'examine cat', null]);
  });

  it('applies synonyms to every word, once', () => {
    expect(parserFor(COTTAGE)('mop the floor')).toEqual(['sweep', 'floor', null]);
    expect(parserFor(COTTAGE)('scrub')).toEqual(['go', 'mop', null]);
    expect(parserFor(MINE)('go left')).toEqual(['go', 'west', null]);
    expect(parserFor(MINE)('drop bottle')).toEqual(['drop', 'water']);
  });

  it('keeps the floor a place though a description mentions it', () => {
    const parse = parserFor(COTTAGE);
    expect(parse('take the floor')).toBeNull();
    expect(parse('take the floor mat')).toEqual(['take', 'floor mat']);
    expect(parse('sweep floor with broom')).toEqual(['sweep', 'floor', 'broom']);
  });
});

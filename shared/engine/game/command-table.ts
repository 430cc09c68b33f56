import { reply } from './script';
import { DICE, HEALTH, HERE, HERO_DAMAGE, HERO_LEVEL, type Access } from '../../story/rules/access';
import { DIRECTIONS } from '../../story/directions';
import { itemOf, type Story } from '../../story/story';
import {
  hasInventory,
  hasItems,
  hasPassages,
  isQuiz,
  usesKeys,
  showsCounters,
} from '../../story/traits';
import { ABOUT_THE_GAME } from './about-the-game';
import { act } from './actions';
import { drink, fight } from './combat';
import { move, type CommandRow } from './command-row';
import { sweep, take } from './items';
import { choose, go, run } from './movement';
import { theItem, theMonster } from './narration/names';
import { monsterAt } from './state';
import { accessOfDropping, drop, THING_MOVES } from './thing-moves';

const LEVEL = { part: 'variable', key: HERO_LEVEL } as const;
const DAMAGE = { part: 'variable', key: HERO_DAMAGE } as const;

function handling(_story: Story, { item }: { readonly item: number }): Access {
  const atHand = { part: 'at-hand', key: item } as const;
  return { reads: [atHand], writes: [atHand] };
}

const usesThings = (story: Story): boolean => hasItems(story) || story.controls === 'words';
const fightsByWords = (story: Story): boolean => story.hero !== null && !usesKeys(story);
const orLetter = (story: Story, word: string): string =>
  usesKeys(story) || isQuiz(story) ? word : `${word} (${word.charAt(0)})`;

/** Every command, in the order of `help`. Parsing, play, saves and the explorer all read this. */
export const COMMANDS = {
  choice: {
    method: 'choice',
    slots: ['key'],
    help: ({ uses, controls }) =>
      uses.choices && [controls === 'choices' ? 'a, b, c …' : '1, 2, 3 …', 'take a choice'],
    moves: {
      choose: move({ slots: { link: 'link' }, sort: 'link', rule: choose }),
    },
  },
  reply: {
    method: 'reply',
    slots: ['words'],
    help: () => false,
    moves: { reply: move({ slots: { text: 'words' }, sort: 'link', rule: reply }) },
  },
  go: {
    method: 'go',
    slots: ['verb', 'noun'],
    words: { go: ['walk', 'move'] },
    offers: (story) => hasPassages(story) && ['go'],
    isLessLikely: true,
    help: ({ controls, uses }) =>
      controls !== 'keys' &&
      DIRECTIONS.some((direction) => uses.passageVerbs.has(direction)) && [
        'north, up, in …',
        controls === 'words' ? 'move (or n, s, e, w, ne, nw, se, sw, u, d)' : 'move',
      ],
    moves: {
      go: move({ slots: { verb: 'verb' }, sort: 'link', rule: go }),
      act: move({
        slots: {
          verb: 'verb',
          item: 'item or none',
          target: 'item or none',
          topic: 'words or none',
        },
        sort: 'action',
        rule: act,
        achieves: (story, _state, { item }) =>
          item === null ? { kind: 'act' } : { kind: 'use', item: itemOf(story, item).name },
      }),
    },
  },
  apply: {
    method: 'apply',
    slots: ['verb', 'noun', 'preposition', 'second'],
    help: (story) =>
      story.controls === 'words' && [
        'open, push, put, ask …',
        'most everyday verbs are understood',
      ],
    moves: THING_MOVES,
  },
  travel: {
    slots: ['words'],
    help: (story) => hasPassages(story) && ['go to <place>', 'walk back to a place you have been'],
  },
  look: {
    method: 'look',
    slots: [],
    words: { look: [] },
    offers: () => ['look'],
    help: (story) => [orLetter(story, 'look'), 'describe this place again'],
  },
  take: {
    method: 'take',
    slots: ['noun'],
    words: { take: ['grab'], get: [], pick: [] },
    offers: (story) => hasItems(story) && ['take', 'get', 'pick'],
    nouns: 'lying',
    help: (story) => usesThings(story) && ['take <item>, take all', 'pick things up'],
    moves: {
      take: move({
        slots: { item: 'item', source: 'item if needed' },
        sort: 'taking',
        rule: take,
        access: handling,
        phrases: (nouns) => [[['take', 'get', 'pick up'], nouns]],
        achieves: (story, _state, { item }) => ({ kind: 'take', item: itemOf(story, item).name }),
        blame: (story, _state, { item }) => `taking ${theItem(story, item)}`,
        isPlaceless: true,
      }),
    },
  },
  drop: {
    method: 'drop',
    slots: ['noun'],
    words: { drop: [], put: [] },
    offers: (story) => hasItems(story) && ['drop', 'put'],
    nouns: 'carried',
    help: (story) => usesThings(story) && ['drop <item>, drop all', 'put things down'],
    moves: {
      drop: move({
        slots: { item: 'item' },
        sort: 'dropping',
        rule: drop,
        access: accessOfDropping,
        phrases: (nouns) => [[['drop', 'put down'], nouns]],
        achieves: (story, _state, { item }) => ({ kind: 'drop', item: itemOf(story, item).name }),
        blame: (story, _state, { item }) => `dropping ${theItem(story, item)}`,
      }),
    },
  },
  examine: {
    method: 'examine',
    slots: ['noun'],
    words: { examine: ['inspect'] },
    offers: (story) => hasItems(story) && ['examine'],
    help: (story) => usesThings(story) && ['examine <item>', 'look at a thing'],
  },
  inventory: {
    method: 'inventoryList',
    slots: [],
    words: { inventory: ['inv'] },
    offers: (story) => hasInventory(story) && ['inventory'],
    help: (story) =>
      (usesThings(story) || hasInventory(story)) && [
        orLetter(story, 'inventory'),
        'list what you are carrying',
      ],
  },
  sweep: {
    method: 'sweep',
    slots: ['place', 'noun'],
    words: { sweep: [] },
    offers: ({ uses }) => uses.dirt && ['sweep'],
    nouns: 'carried',
    help: ({ uses }) => uses.dirt && ['sweep', 'sweep the floor, if you have a broom'],
    moves: {
      sweep: move({
        slots: {},
        sort: 'plain',
        rule: sweep,
        access: ({ brooms }) => ({
          reads: brooms.map((key) => ({ part: 'carried', key, onlyHelps: true })),
          writes: [{ part: 'swept', key: HERE }],
        }),
        needs: ({ brooms }) => ({
          type: 'or',
          parts: brooms.map((item) => ({ type: 'has', item })),
        }),
        phrases: () => [[['sweep'], ['', 'the floor', 'the room', 'up']]],
        achieves: () => ({ kind: 'sweep' }),
      }),
    },
  },
  fight: {
    method: 'fight',
    slots: ['noun'],
    words: { fight: ['attack', 'hit', 'kill'] },
    offers: ({ hero }) => hero !== null && ['fight'],
    nouns: 'foes',
    help: (story) => fightsByWords(story) && ['fight', 'strike the monster here'],
    moves: {
      fight: move({
        slots: {},
        sort: 'plain',
        rule: fight,
        access: () => ({
          reads: [DAMAGE],
          writes: [{ part: 'beaten', key: HERE }, LEVEL, HEALTH, DICE],
        }),
        phrases: () => [[['fight'], ['', 'monster']]],
        mayWork: (story, state) => monsterAt(story, state) !== null,
        achieves: (story, state) => ({
          kind: 'fight',
          monster: monsterAt(story, state)?.name ?? 'monster',
        }),
        blame(story, state) {
          const monster = monsterAt(story, state);
          return monster && `this round against ${theMonster(monster)}`;
        },
      }),
    },
  },
  run: {
    method: 'run',
    slots: [],
    words: { run: ['flee'], back: [] },
    offers: (story) => [...(story.hero ? ['run'] : []), ...(hasPassages(story) ? ['back'] : [])],
    help: (story) => fightsByWords(story) && ['run', 'go back the way you came'],
    moves: {
      run: move({
        slots: {},
        sort: 'retreat',
        rule: run,
        access: () => ({ reads: [], writes: [] }),
        phrases: () => [
          [['run'], ['', 'back', 'away']],
          [['back', 'go back'], ['']],
        ],
      }),
    },
  },
  drink: {
    method: 'drink',
    slots: ['noun'],
    words: { drink: [] },
    offers: ({ hero }) => hero !== null && ['drink'],
    nouns: 'carried',
    help: (story) => fightsByWords(story) && ['drink', 'drink a healing potion'],
    moves: {
      drink: move({
        slots: {},
        sort: 'plain',
        rule: drink,
        access: () => ({ reads: [LEVEL], writes: [HEALTH] }),
        phrases: (potions) => [[['drink'], ['', ...potions]]],
        mayWork: (_story, { potions }) => potions > 0,
        isPlaceless: true,
      }),
    },
  },
  stats: {
    method: 'stats',
    slots: [],
    words: { stats: ['info', 'status', 'diagnose'] },
    offers: (story) => (story.hero !== null || showsCounters(story)) && ['stats'],
    help(story) {
      if (story.hero) return fightsByWords(story) && ['stats', 'show your level and health'];
      return showsCounters(story) && ['stats', 'show how you stand'];
    },
  },
  ...ABOUT_THE_GAME,
  quit: {
    method: 'quit',
    slots: [],
    words: { quit: [] },
    offers: () => ['quit'],
    help: (story) => !usesKeys(story) && [orLetter(story, 'quit'), 'stop playing'],
    moves: {
      quit: move({
        slots: {},
        sort: 'leaving',
        rule({ events }, state) {
          events.push({ type: 'quit' });
          return { ...state, status: 'quit' };
        },
      }),
    },
  },
} as const satisfies Record<string, CommandRow>;

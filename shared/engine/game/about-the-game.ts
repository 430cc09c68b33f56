import { hides } from '../../story/hidden-tools';
import type { Tool } from '../../story/look';
import type { Story } from '../../story/story';
import { hasPassages, isQuiz, usesKeys } from '../../story/traits';
import type { CommandRow } from './command-row';

interface Options {
  /** Other words for the same command. */
  readonly others?: readonly string[];
  /** Whether the command has a use in a story. By default it has one in every story. */
  readonly when?: (story: Story) => boolean;
  /** How `help` writes the command, where one line covers several, as in "save, restore". */
  readonly shownAs?: string;
  /** Whether completion offers it early, among the commands of play. */
  readonly isCommon?: true;
}

/** The row for a command of one word. If `meaning` is `null`, `help` gives it no line of its own. */
function word(
  name: string,
  meaning: string | null,
  { others = [], when = (): boolean => true, shownAs = name, isCommon }: Options = {},
): Pick<CommandRow, 'words' | 'offers' | 'isLessLikely' | 'help'> & {
  readonly slots: readonly [];
} {
  return {
    slots: [],
    words: { [name]: others },
    offers: (story) => when(story) && [name],
    isLessLikely: !isCommon,
    help: (story) => meaning !== null && when(story) && [shownAs, meaning],
  };
}

const keeps =
  (tool: Tool) =>
  (story: Story): boolean =>
    !hides(story, tool);
const hasRooms = ({ controls }: Story): boolean => controls === 'words';

/** The rows of the command table that change nothing in the story's world. */
export const ABOUT_THE_GAME = {
  exits: { ...word('exits', 'list the ways out', { when: hasPassages }), method: 'exits' },
  map: word('map', 'show where you have been', { when: keeps('map') }),
  again: word('again', 'repeat the last command', { isCommon: true }),
  oops: { ...word('oops', null, { when: () => false }), slots: ['words'] },
  hint: word('hint', 'get a nudge; ask twice for the next command', {
    others: ['hints'],
    when: keeps('hints'),
  }),
  undo: word('undo', 'take back a move', { isCommon: true, when: keeps('undo') }),
  save: word('save', 'keep this moment, or return to one', { shownAs: 'save, restore' }),
  restore: word('restore', null),
  restart: word('restart', 'begin again', { isCommon: true }),
  verbose: {
    ...word('verbose', 'describe known places in full, or not', {
      when: hasRooms,
      shownAs: 'verbose, brief',
    }),
    method: 'verbose',
  },
  brief: { ...word('brief', null, { when: hasRooms, others: ['superbrief'] }), method: 'brief' },
  score: { ...word('score', null, { others: ['fullscore', 'full', 'points'] }), method: 'score' },
  about: {
    ...word('about', 'name the story and its author', { others: ['credits', 'version', 'author'] }),
    method: 'about',
  },
  help: {
    ...word('help', null, { others: ['commands', 'verbs', 'instructions'], isCommon: true }),
    method: 'help',
    help: (story) => !usesKeys(story) && [isQuiz(story) ? 'help' : 'help (?)', 'show this list'],
  },
} as const satisfies Record<string, CommandRow>;

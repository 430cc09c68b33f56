import { History } from '../session/history';
import { proseAt } from '../../story/labels';
import type { Story } from '../../story/story';
import { upgradeTurns } from '../upgrade/saved-games';
import type { Save } from './journal';
import { isUnedited, type StoryVersion } from './resume';

/** Text is compared in pieces that are too long to be shared by chance, but survive light rewording. */
const PIECE = /.{1,20}/gu;
const MOST_PIECES = 100;
const LEAST_SHARE = 1 / 3;

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

function wordsOfStory({ byId, actions }: Story): string {
  const texts = byId.flatMap((vertex) => [
    proseAt(vertex),
    vertex.short ?? '',
    ...vertex.details.map(({ text }) => text),
    ...vertex.actions.map(({ say }) => say),
  ]);
  return plain([...texts, ...actions.map(({ say }) => say)].join(' '));
}

/** Whether enough of what the player read is still in the story. */
function readsAlike({ turns }: Save, story: Story): boolean {
  const read = turns.flatMap(({ paragraphs }) => paragraphs.filter(({ kind }) => kind === 'story'));
  const pieces = [...new Set(read.flatMap(({ text }) => plain(text).match(PIECE) ?? []))];
  const sample = pieces.filter((_, at) => at % Math.ceil(pieces.length / MOST_PIECES) === 0);
  const words = wordsOfStory(story);
  const found = sample.filter((piece) => words.includes(piece));
  return found.join('').length > LEAST_SHARE * sample.join('').length;
}

/** Whether every move of a game can be made in this story. */
export function holdsIn(save: Save, story: Story): boolean {
  const last = save.turns.length - 1;
  const turns = upgradeTurns(story, save);
  return new History(story, { seed: save.seed, turns }).reach(last).index === last;
}

/** Recognises a story that was reworded throughout, or translated, by its title and its links. */
function playsAlike(save: Save, story: Story): boolean {
  const places = new Set(save.turns.flatMap(({ moves }) => moves.map(({ to }) => to)));
  return save.story.title === story.title && places.size >= 2 && holdsIn(save, story);
}

/** Whether a game was played in this story, or in an earlier version. A title alone proves nothing. */
export function isGameOf(save: Save, version: StoryVersion): boolean {
  const { story } = version;
  return isUnedited(save.story, version) || readsAlike(save, story) || playsAlike(save, story);
}

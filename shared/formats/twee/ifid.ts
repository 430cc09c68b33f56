import { vertexOf, type Story } from '../../story/story';
import { hashOf } from '../../text/hash';

/**
 * The version 4 UUID by which Twine knows a story. It is made from the story's opening alone, so
 * that it survives later edits, while two stories with one title still differ.
 */
export function ifidOf(story: Story): string {
  const opening = [story.title, story.author, vertexOf(story, story.start).text].join('\n');
  const hex = ['a', 'b', 'c', 'd']
    .map((salt) => hashOf(`${salt}${opening}${salt}`).toString(16).padStart(8, '0'))
    .join('');
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-8$4-$5').toUpperCase();
}

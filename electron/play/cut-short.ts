import type { StoryOnDisk } from '../../node/files/read-story';

/**
 * Whether a file looks like a save that stopped halfway. Plain text still loads then, so the sign is
 * that it has lost its end, and either stops in mid-line or links to what it has lost.
 */
export function looksCutShort(before: StoryOnDisk, after: StoryOnDisk): boolean {
  const [was, now] = [before.files.main.bytes, after.files.main.bytes];
  if (now.length >= was.length) return false;
  const lostVertices = before.story.byId.filter(({ name }) => !after.story.vertices.has(name));
  const lostItsEnd = lostVertices.length > 0 && lostVertices.at(-1) === before.story.byId.at(-1);
  if (!lostItsEnd || after.story.byId.length >= before.story.byId.length) return false;

  const lostNames = new Set(lostVertices.map(({ name }) => name));
  const linksToLost = after.story.byId.some(({ adjacent }) =>
    adjacent.some(({ target }) => target !== null && lostNames.has(target)),
  );
  const isPrefix = Buffer.compare(was.subarray(0, now.length), now) === 0;
  return linksToLost || (isPrefix && now.at(-1) !== '\n'.charCodeAt(0));
}

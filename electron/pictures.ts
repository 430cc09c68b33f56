import { createHash } from 'node:crypto';
import { withBundledDesign } from '../node/files/designs';
import type { StoryOnDisk } from '../node/files/read-story';
import { infoOf } from '../node/files/story-info';
import type { EmbeddedPicture } from '../node/files/find-picture';
import { embeddedPicture, findPicture, readPicture } from '../node/files/find-picture';
import type { StoryInfo } from '../shared/ipc/play';
import { filesUsedBy, type Picture, type Pictures } from '../shared/story/pictures';
import type { Story } from '../shared/story/story';

/** A story's files have their own URL scheme, so the security policy allows them only as images and fonts. */
export const PICTURE_SCHEME = 'wayfork-picture';

/** The pictures that the page may load, by URL. A URL holds no path, so it can name no other file. */
const offered = new Map<string, { storyPath: string; name: string; embedded?: EmbeddedPicture }>();

export function offerPicture(storyPath: string, name: string, story?: Story): Picture | null {
  const found = (story && embeddedPicture(story, name)) ?? findPicture(storyPath, name);
  if ('fault' in found) return null;
  // A changed file gets a new URL, so that the page does not show its cached copy.
  const id = createHash('sha256').update(found.stamp).digest('hex');
  const url = `${PICTURE_SCHEME}://story/${id}`;
  offered.set(url, { storyPath, name, embedded: 'bytes' in found ? found : undefined });
  return { url, width: found.width, height: found.height };
}

export function offerPictures({ story, path }: StoryOnDisk): Pictures {
  return filesUsedBy(story).flatMap((name) => {
    const picture = offerPicture(path, name, story);
    return picture ? [[name, picture] as const] : [];
  });
}

export function illustratedInfo(loaded: StoryOnDisk): StoryInfo {
  const shown = withBundledDesign(loaded);
  return { ...infoOf(loaded), look: shown.story.look, pictures: offerPictures(shown) };
}

/** Reads the picture at a URL. Its name is checked again, in case it has become a symbolic link. */
export function offeredPicture(url: string): { data: Buffer; mimeType: string } | null {
  const offer = offered.get(url);
  const read = offer && (offer.embedded ?? readPicture(offer.storyPath, offer.name));
  return read && 'bytes' in read ? { data: read.bytes, mimeType: read.mimeType } : null;
}

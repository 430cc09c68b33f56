import { createHash } from 'node:crypto';
import type { StoryOnDisk } from '../node/files/read-story';
import { infoOf } from '../node/files/story-info';
import { embeddedPicture, type EmbeddedPicture } from '../node/files/embedded-pictures';
import { findPicture, readPicture } from '../node/files/find-picture';
import type { StoryInfo } from '../shared/ipc/play';
import { picturesOf, type Picture, type Pictures } from '../shared/story/pictures';
import type { Story } from '../shared/story/story';
import { PICTURE_SCHEME } from './picture-scheme';

/** The page can ask only for what it has been offered, by an address that holds no path. */
const offered = new Map<string, { storyPath: string; name: string; embedded?: EmbeddedPicture }>();

export function offerPicture(storyPath: string, name: string, story?: Story): Picture | null {
  const found = (story && embeddedPicture(story, name)) ?? findPicture(storyPath, name);
  if ('fault' in found) return null;
  // A changed file gets a new address, so that the page does not show the one it has kept.
  const id = createHash('sha256').update(found.stamp).digest('hex');
  const url = `${PICTURE_SCHEME}://story/${id}`;
  offered.set(url, { storyPath, name, embedded: 'bytes' in found ? found : undefined });
  return { url, width: found.width, height: found.height };
}

export function offerPictures({ story, path }: StoryOnDisk): Pictures {
  return picturesOf(story).flatMap((name) => {
    const picture = offerPicture(path, name, story);
    return picture ? [[name, picture] as const] : [];
  });
}

export function illustratedInfo(loaded: StoryOnDisk): StoryInfo {
  return { ...infoOf(loaded), pictures: offerPictures(loaded) };
}

/** The name is looked up afresh, since a link may have taken the file's place. */
export function offeredPicture(url: string): { data: Buffer; mimeType: string } | null {
  const offer = offered.get(url);
  const read = offer && (offer.embedded ?? readPicture(offer.storyPath, offer.name));
  return read && 'bytes' in read ? { data: read.bytes, mimeType: read.mimeType } : null;
}

import type { Header } from './header';

export type Role = 'page' | 'title' | 'author' | 'description' | 'data' | 'asset' | 'frame';

/** What SugarCube, Harlowe and Twine 1 run or show around the pages. */
const FRAME_NAMES = `StoryInit StoryBanner StoryCaption StoryDisplayTitle StoryInterface StoryMenu
  StoryShare PassageReady PassageDone PassageHeader PassageFooter`;
const FRAME_TAGS = 'widget init startup header footer debug-startup debug-header debug-footer';
/** These hold no story text, so they are not searched for macros. */
const ASSET_NAMES = 'StorySettings StoryIncludes';
const ASSET_TAGS = `script stylesheet annotation Twine.private Twine.image Twine.audio Twine.video
  Twine.vtt`;

function inRole(words: string, role: Role): [string, Role][] {
  return words.split(/\s+/).map((word) => [word, role]);
}

const BY_NAME = new Map<string, Role>([
  ['StoryTitle', 'title'],
  ['StoryAuthor', 'author'],
  ['StorySubtitle', 'description'],
  ['StoryData', 'data'],
  ...inRole(FRAME_NAMES, 'frame'),
  ...inRole(ASSET_NAMES, 'asset'),
]);
const BY_TAG = new Map([...inRole(FRAME_TAGS, 'frame'), ...inRole(ASSET_TAGS, 'asset')]);

export function roleOf({ name, tags }: Pick<Header, 'name' | 'tags'>): Role {
  return BY_NAME.get(name) ?? tags.map((tag) => BY_TAG.get(tag)).find(Boolean) ?? 'page';
}

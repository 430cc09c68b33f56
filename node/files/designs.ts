import path from 'node:path';
import * as v from 'valibot';
import { buildWithStylesheet } from '../../shared/formats/load-story';
import { designSchema, type StoryDesign } from '../../shared/story/design';
import { weaklyRemembered } from '../../shared/util/weakly-remembered';
import { packageRoot } from '../launch/folders';
import { readIfPresent, realPath } from './disk';
import type { StoryOnDisk } from './read-story';

/** The story as it would be with this design written in it. Its files stay as they are. */
export function withDesign(source: StoryOnDisk, { look, cover }: StoryDesign): StoryOnDisk {
  const draft = { ...source.draft, settings: { ...source.draft.settings, look, cover } };
  return { ...source, draft, ...buildWithStylesheet(draft, source.story.title) };
}

/**
 * The bundled story that comes as both pipe text and JSON must say the same in each, and pipe text has
 * no place for a look. So its design is in `design.json`, in a folder named like the story, and both
 * files are shown with that. Any other story is returned as it is, as is a result of `withDesign`.
 */
export const withBundledDesign = weaklyRemembered((source: StoryOnDisk): StoryOnDisk => {
  const { dir, name } = path.parse(source.path);
  const isBundled = realPath(dir) === realPath(path.join(packageRoot, 'stories'));
  const text = isBundled ? readIfPresent(path.join(dir, name, 'design.json')) : null;
  if (text === null || 'look' in source.draft.settings) return source;
  return withDesign(source, v.parse(designSchema, JSON.parse(text)));
});

export function designOf(source: StoryOnDisk): StoryDesign {
  const { look, cover } = withBundledDesign(source).draft.settings;
  return { look, cover };
}

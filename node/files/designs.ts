import path from 'node:path';
import { buildWithStylesheet } from '../../shared/formats/load-story';
import type { StoryDesign } from '../../shared/story/design';
import { isFailure } from '../../shared/story/diagnostics';
import { weaklyRemembered } from '../../shared/util/weakly-remembered';
import { packageRoot } from '../launch/folders';
import { realPath } from './disk';
import { readStory, type StoryOnDisk } from './read-story';

/** The story as it would be with this design written in it. Its files stay as they are. */
export function withDesign(source: StoryOnDisk, { look, cover }: StoryDesign): StoryOnDisk {
  const draft = { ...source.draft, settings: { ...source.draft.settings, look, cover } };
  return { ...source, draft, ...buildWithStylesheet(draft, source.story.title) };
}

/**
 * Pipe text has no place for a look or a cover, so a bundled story that comes as both pipe text and
 * JSON is shown with those of its JSON file. Any other story is returned as it is, and so is one that
 * `withDesign` has already been given.
 */
export const withBundledDesign = weaklyRemembered((source: StoryOnDisk): StoryOnDisk => {
  const { dir, name, ext } = path.parse(source.path);
  const isBundled = ext === '.txt' && realPath(dir) === realPath(path.join(packageRoot, 'stories'));
  if (!isBundled || 'look' in source.draft.settings) return source;
  const json = readStory(path.join(dir, `${name}.json`));
  return isFailure(json) ? source : withDesign(source, json.draft.settings);
});

export function designOf(source: StoryOnDisk): StoryDesign {
  const { look, cover } = withBundledDesign(source).draft.settings;
  return { look, cover };
}

import type { Format } from '../formats/format';
import type { FormatId } from '../formats/formats';
import type { Sources } from '../formats/reader';
import type { SavedStory } from '../play/saves/journal';
import { buildStory } from '../story/build-story';
import { isFailure } from '../story/diagnostics';
import type { Pictures } from '../story/pictures';
import type { Story } from '../story/story';

/** The id of the element that holds a page's `PackedStory`, as JSON, deflated, in base64. */
export const STORY_ELEMENT = 'story';

export const CANNOT_START =
  'This story cannot start. Either the file is damaged, or the browser is too old for it.';

/** A story as an exported page carries it: as decoded text, so the page needs no decoder. */
export interface PackedStory extends SavedStory {
  readonly format: FormatId;
  readonly sources: Sources;
  readonly pictures: Pictures;
  /** The look and the cover that were published, which may come from Publish or from a stylesheet. */
  readonly design: Pick<Story, 'look' | 'cover'>;
}

/** The formats that one build of the page can read. */
export type SomeFormats = Partial<Record<FormatId, Pick<Format, 'read'>>>;

export function unpackStory(packed: PackedStory, formats: SomeFormats): Story {
  const { format, sources, title, design } = packed;
  const reading = formats[format]?.read(sources);
  if (!reading || isFailure(reading)) throw new Error('The story cannot be read.');
  const story = { ...buildStory(reading.draft, title).story, ...design };
  return story.look ? { ...story, hiddenTools: story.look.hide } : story;
}

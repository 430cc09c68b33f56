import { FORMATS, type FormatId } from '../formats/formats';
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
  /** The look as the app worked it out, since a page cannot read a Twine story's stylesheet. */
  readonly look: Story['look'];
}

export function unpackStory({ format, sources, title, look }: PackedStory): Story {
  const reading = FORMATS[format].read(sources);
  if (isFailure(reading)) throw new Error('The story cannot be read.');
  const { story } = buildStory(reading.draft, title);
  return look ? { ...story, look, hiddenTools: look.hide } : story;
}

import type { SavedStory } from '../../shared/play/saves/journal';
import type { Pictures } from '../../shared/story/pictures';
import type { Story } from '../../shared/story/story';
import { STORY_ELEMENT, unpackStory } from '../../shared/ipc/packed-story';
import type { PackedStory, SomeFormats } from '../../shared/ipc/packed-story';

export interface EmbeddedStory extends SavedStory {
  readonly story: Story;
  readonly pictures: Pictures;
}

export async function readEmbeddedStory(formats: SomeFormats): Promise<EmbeddedStory> {
  const binary = atob(document.getElementById(STORY_ELEMENT)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  const packed = (await new Response(inflated).json()) as PackedStory;
  const { format: _format, sources: _sources, design: _design, ...rest } = packed;
  return { ...rest, story: unpackStory(packed, formats) };
}

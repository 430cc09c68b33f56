import type { SourceText } from '../../formats/decode';
import { detectFormat, FORMATS } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { buildStory } from '../../story/build-story';
import { isFailure } from '../../story/diagnostics';
import type { StoryDraft } from '../../story/draft';
import { cleanName, cleanText } from '../../text/clean';
import {
  applyChanges,
  mapCompanions,
  type Edits,
  type Part,
  type Texts,
} from '../../formats/texts';
import { mapReferences } from './references';

/** The story as it would load after the edits, or `null` if it would not, or as another format. */
export function reread(
  texts: Texts,
  edits: Edits,
  { file, format }: LoadedStory,
): Pick<LoadedStory, 'story' | 'draft'> | null {
  const source = (text: string, part: Part): SourceText => ({
    file,
    text: cleanText(applyChanges(text, edits[part] ?? [])),
  });
  const main = source(texts.main, 'main');
  if (detectFormat(main) !== format) return null;
  const reading = FORMATS[format].read({ ...mapCompanions(texts, source), main });
  if (isFailure(reading)) return null;
  return { draft: reading.draft, story: buildStory(reading.draft, file).story };
}

/** All that a draft says but its start, to compare with another, as if its names were changed. */
export function contentOf(draft: StoryDraft, rename = (name: string): string => name): string {
  const content = mapReferences(draft, true, (name) => rename(cleanName(name)));
  return JSON.stringify([draft.vertices.map(({ name }) => rename(name)), content]);
}

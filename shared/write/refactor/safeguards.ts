import type { SourceText } from '../../formats/decode';
import { EDITING } from '../../formats/editing';
import { detectFormat, FORMATS } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import {
  applyChanges,
  mapCompanions,
  type Edits,
  type Part,
  type Texts,
} from '../../formats/texts';
import { buildStory } from '../../story/build-story';
import { isFailure } from '../../story/diagnostics';
import type { StoryDraft } from '../../story/draft';
import { cleanName, cleanText } from '../../text/clean';
import { quoted } from '../../text/prose';
import { mapReferences } from './references';

export interface Refusal {
  /** Why not, in words for the author. */
  readonly refused: string;
}

export type Renamed = { readonly edits: Edits } | Refusal;

/** `cursor` is where to go on writing, in the main file once the edits are made. */
export type Created = { readonly edits: Edits; readonly cursor: number } | Refusal;

/** Why a vertex cannot take this name, if it cannot. `own` is the name that it has now. */
export function checkName(
  { format, story }: LoadedStory,
  name: string,
  own?: string,
): Refusal | null {
  if (name === '') return { refused: 'A name cannot be empty.' };
  const broken = EDITING[format].nameRules.find(([isBroken]) => isBroken(name));
  if (broken) return { refused: `${quoted(name)} cannot be a name here: ${broken[1]}.` };
  // Links match whatever their capitals, so a name that differs only in those is taken too.
  const folded = name.toLowerCase();
  const twin = story.byId.find(
    (other) => other.name !== own && other.name.toLowerCase() === folded,
  );
  return twin ? { refused: `The name ${quoted(twin.name)} is already taken.` } : null;
}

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

import type { SourceFile } from '../formats/decode';
import { loadStory, type LoadedStory } from '../formats/load-story';
import { applyChanges, fileAt, mapCompanions, partsOf } from '../formats/texts';
import type { Edits, Part, Texts } from '../formats/texts';
import { isFailure } from '../story/diagnostics';

/** The last reading. The texts that an edit was checked on are those that the next one starts from. */
let last: { key: readonly string[]; loaded: LoadedStory | null } | undefined;

/** Loads the editor's texts, where `file` names the main one. Gives `null` if they cannot be read. */
export function loadTexts(file: string, texts: Texts): LoadedStory | null {
  const key = [file, ...partsOf(texts).flat()];
  if (last?.key.length === key.length && last.key.every((each, at) => each === key[at]))
    return last.loaded;
  const source = (text: string, part: Part): SourceFile => ({
    name: part === 'main' ? file : (fileAt(part) ?? part),
    bytes: new TextEncoder().encode(text),
  });
  const loaded = loadStory({ ...mapCompanions(texts, source), main: source(texts.main, 'main') });
  last = { key, loaded: isFailure(loaded) ? null : loaded };
  return last.loaded;
}

/** Loads the story as it would be after the edits. Gives `null` if that fails or changes the format. */
export function loadEdited(
  texts: Texts,
  edits: Edits,
  { file, format }: LoadedStory,
): LoadedStory | null {
  const edited = (text: string, part: Part): string => applyChanges(text, edits[part] ?? []);
  const loaded = loadTexts(file, {
    ...mapCompanions(texts, edited),
    main: edited(texts.main, 'main'),
  });
  return loaded?.format === format ? loaded : null;
}

import type { Texts } from '../formats/texts';
import { placesOfLinks } from '../story/draft';
import { labelChoices } from '../story/labels';
import { NameTable } from '../story/name-table';
import { contentOf, linksOf } from './content';
import { loadTexts } from './load-texts';
import type { CardData } from './story-edit';

/** The card of a page, or of the story. There is none while the texts cannot be read. */
export function cardOf(file: string, texts: Texts, name: string | null): CardData | undefined {
  const loaded = loadTexts(file, texts);
  if (!loaded) return undefined;
  const { pages, sections } = contentOf(loaded.draft);
  const vertex = name === null ? undefined : new NameTable(loaded.story.vertices).find(name);
  const fields = vertex && pages.get(vertex.name);
  if (!fields) return { page: null, sections };
  const places = placesOfLinks(fields);
  const shown = new Map(
    labelChoices(vertex, true).map(({ index, label }) => [places[index], label]),
  );
  const adjacent = fields.adjacent?.slice(0, linksOf(fields).length);
  const labels = Array.from(adjacent ?? [], (_, place) => shown.get(place) ?? null);
  return { page: { name: vertex.name, fields: { ...fields, adjacent }, labels }, sections };
}

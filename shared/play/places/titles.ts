import { asTitle, placeName } from '../../engine/game/narration/names';
import { proseAt } from '../../story/labels';
import type { Vertex } from '../../story/story';

const LONGEST = 72;
/** An excerpt runs past a sentence shorter than this, since "Bang!" alone would not recall a page. */
const SHORTEST_EXCERPT = 20;
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St|[A-Z]))[.?!]["”’']?(?= |$)/g;

export function shortened(text: string): string {
  if (text.length <= LONGEST) return text;
  const cut = text.slice(0, LONGEST).replace(/[\s,;:]+\S{0,20}$|[\uD800-\uDBFF]$/, '');
  return `${cut}…`;
}

function excerpt(prose: string): string {
  const opening = prose
    .slice(0, 4 * LONGEST)
    .replace(/\s+/g, ' ')
    .trim();
  // The sentence that lists the options would only repeat the choices shown beneath the title.
  const options = opening.search(/\ba\)/i);
  const ends = [...opening.slice(0, options < 0 ? undefined : options).matchAll(SENTENCE_END)];
  const end =
    ends.find(({ index }) => index >= SHORTEST_EXCERPT) ?? (options < 0 ? undefined : ends.at(-1));
  return shortened(end ? opening.slice(0, end.index + end[0].length) : opening);
}

/** A page's title comes from its opening words, since its name may give the plot away. */
export function pageTitle(vertex: Readonly<Vertex>, prose = proseAt(vertex)): string {
  return shortened(vertex.short ?? (excerpt(prose) || placeName(vertex)));
}

export function placeTitle(vertex: Readonly<Vertex>): string {
  const isNamed = vertex.short !== null || /\p{L}{3}/u.test(vertex.name);
  const title = isNamed ? placeName(vertex) : excerpt(proseAt(vertex)) || `Place ${vertex.name}`;
  return shortened(asTitle(title));
}

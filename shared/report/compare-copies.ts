import { vertexOf, type Story, type Vertex } from '../story/story';
import { quoted } from '../text/prose';

export interface NamedStory {
  readonly file: string;
  readonly story: Story;
}

const CONTEXT = 15;
const EXCERPT = 40;

/** Two copies may wrap their lines and curl their quotes differently. */
export function wording({ text }: Readonly<Vertex>): string {
  return text.replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

export function targetsOf(story: Story, { adjacent }: Readonly<Vertex>): string {
  const names = adjacent.map(({ to, target }) => (to >= 0 ? vertexOf(story, to).name : target));
  return names.map((name) => name ?? 'the end').join(', ');
}

/** Each text around the first place where they part. */
function excerpts(one: string, other: string): [string, string] {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const from =
    at > CONTEXT ? Math.max(one.lastIndexOf(' ', at - CONTEXT) + 1, at - 2 * CONTEXT) : 0;
  const excerpt = (text: string): string =>
    `${from > 0 ? '…' : ''}${text.slice(from, from + EXCERPT)}${text.length > from + EXCERPT ? '…' : ''}`;
  return [excerpt(one), excerpt(other)];
}

function onlyIn(one: NamedStory, other: NamedStory): string[] {
  return [...one.story.vertices.keys()]
    .filter((name) => !other.story.vertices.has(name))
    .map((name) => `${quoted(name)} is only in ${one.file}.`);
}

/** How two copies of a story differ in their vertices, links and text, a sentence each. */
export function differencesBetween(one: NamedStory, other: NamedStory): string[] {
  const contrast = (here: string, there: string): string =>
    `${here} in ${one.file}, but ${there} in ${other.file}.`;
  const changed = one.story.byId.flatMap((vertex) => {
    const twin = other.story.vertices.get(vertex.name);
    if (!twin) return [];
    const found: string[] = [];
    const [links, twinLinks] = [targetsOf(one.story, vertex), targetsOf(other.story, twin)];
    if (links !== twinLinks) {
      const [here, there] = [links && quoted(links), twinLinks && quoted(twinLinks)];
      found.push(
        `${quoted(vertex.name)} links to ${contrast(here || 'nothing', there || 'nothing')}`,
      );
    }
    if (wording(vertex) !== wording(twin)) {
      const [here, there] = excerpts(wording(vertex), wording(twin));
      found.push(`${quoted(vertex.name)} reads ${contrast(quoted(here), quoted(there))}`);
    }
    return found;
  });
  return [...onlyIn(one, other), ...onlyIn(other, one), ...changed];
}

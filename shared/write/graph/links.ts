import { placesOfLinks, type VertexDraft } from '../../story/draft';
import { choicesOf, letterAt } from '../../story/labels';
import type { Link, Vertex } from '../../story/story';
import { cleanName } from '../../text/clean';

/** A link in the author's own words. */
export interface WrittenLink {
  readonly link: Link;
  /** A passage's verb, or a choice's letter or number. */
  readonly way: string;
  readonly label: string | null;
  readonly condition: string | null;
  readonly effects: readonly string[];
  /** Taken only when an earlier passage for the same verb is shut. */
  readonly isFallback: boolean;
}

/** Conditions come from the draft, where even one that cannot be read is still as it was typed. */
export function writtenLinks(vertex: Readonly<Vertex>, draft?: VertexDraft): WrittenLink[] {
  // The story has no link for an empty name, and a map's exits come after those written.
  const entries = placesOfLinks(draft?.fields ?? {}).map(
    (place) => draft?.fields.adjacent?.[place],
  );
  const choices = new Map(choicesOf(vertex).map((choice) => [choice.index, choice]));
  const verbs = new Set<string | null>();
  return vertex.adjacent.map((link, index) => {
    const entry = entries[index];
    const written = typeof entry === 'object' ? entry : null;
    const { position = 0, label = null } = choices.get(index) ?? {};
    const isFallback = link.verb !== null && verbs.has(link.verb);
    verbs.add(link.verb);
    return {
      link,
      way: link.verb ?? letterAt(position) ?? String(position + 1),
      label,
      condition: link.condition && written?.if ? cleanName(written.if) : null,
      effects: written?.do ?? [],
      isFallback,
    };
  });
}

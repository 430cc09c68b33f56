import { plainWords, proseOf } from '../util/text/markdown';
import { capitalise, spokenName, letterAt } from '../util/text/prose';
import { weaklyRemembered } from '../util/weakly-remembered';
import { isUsable, listsOf, optionsIn, type Option } from './options';
import { isOnlyWords, type Link, type Vertex } from './story';

/** The label of a lone choice that has none of its own. */
export const ONWARD = 'Continue';

export interface Choice {
  /** The link's index in the vertex's adjacency list. */
  readonly index: number;
  /** The choice's position among the vertex's choices, hidden ones included. */
  readonly position: number;
  readonly link: Link;
  readonly label: string;
  /** The letter as the text writes it, if that is in another alphabet, such as "б" for "b". */
  readonly sign?: string;
}

/** One of a vertex's texts, without any markup. */
export function proseAt(vertex: Readonly<Vertex>, text = vertex.text): string {
  return vertex.isMarkdown ? proseOf(text) : text;
}

/** The label of a link that has no label and no lettered option. `choices` is how many its vertex has. */
export function unmarkedLabel({ target }: Link, choices: number): string {
  return choices === 1 ? ONWARD : capitalise(spokenName(target ?? 'The end') || (target ?? ''));
}

/** Labels a vertex's choices. With `hasBroken`, a Twine passage's links to missing passages are included. */
export function labelChoices(vertex: Readonly<Vertex>, hasBroken = false): Choice[] {
  const links = vertex.adjacent
    .map((link, index) => ({ link, index }))
    .filter(({ link }) => link.verb === null && (hasBroken || !isOnlyWords(vertex, link)));
  if (links.length === 0) return [];
  const marked = new Map<string | null, Option>();
  for (const { text } of [vertex, ...vertex.details]) {
    for (const list of listsOf(optionsIn(proseAt(vertex, text))))
      if (isUsable(list)) for (const option of list) marked.set(option.letter, option);
  }
  return links.map(({ index, link }, position) => {
    const own = vertex.isMarkdown && link.label ? plainWords(link.label) || null : link.label;
    const option = marked.get(letterAt(position));
    const label = own ?? option?.label ?? unmarkedLabel(link, links.length);
    const choice = { index, position, link, label };
    return option && option.sign !== option.letter ? { ...choice, sign: option.sign } : choice;
  });
}

/** All of a vertex's choices, on offer or not. Found on first use, so loading never reads the prose. */
export const choicesOf = weaklyRemembered<Readonly<Vertex>, readonly Choice[]>(labelChoices);

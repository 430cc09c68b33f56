import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { placesOfLinks, type ActionDraft } from '../../story/draft';
import type { StoryDraft, VertexDraft } from '../../story/draft';
import { labelChoices } from '../../story/labels';
import { itemOf, STAY, type Action, type Link, type Story, type Vertex } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import { clip } from '../../util/text/prose';

export type GraphDraft = Pick<StoryDraft, 'settings' | 'vertices' | 'positions'>;

/** A link in the author's own words. */
export interface LabelledLink {
  readonly link: Pick<Link, 'to' | 'target'>;
  /** A choice's label, a passage's verb or an action's words. */
  readonly words: string;
  readonly condition: string | null;
  readonly door?: string;
  /** The link's index in its vertex's `adjacent` list. An action or an exit of a map has none. */
  readonly entry?: number;
}

/** The Harlowe macro that decides whether a link is there. A macro that makes the link is not one. */
function guardOf({ staticLinks }: Readonly<Vertex>, index: number): string | null {
  const guard = staticLinks?.ways[index]?.guard;
  return guard && !/^\((?:link|click)/i.test(guard)
    ? cleanName(guard.replace(/^\((?:else-?)?if:(.*)\)$/is, '$1'))
    : null;
}

/** Conditions come from the draft, where even one that cannot be read is still as it was typed. */
export function writtenLinks(
  story: Story,
  vertex: Readonly<Vertex>,
  draft?: VertexDraft,
): LabelledLink[] {
  // The story has no link for an empty name, and a map's exits come after those written.
  const entries = draft ? placesOfLinks(draft.fields) : [...vertex.adjacent.keys()];
  const labels = new Map(labelChoices(vertex, true).map(({ index, label }) => [index, label]));
  return vertex.adjacent.map((link, index) => {
    const entry = entries[index];
    const written = draft?.fields.adjacent?.[entry ?? -1];
    const rule = link.condition && typeof written === 'object' && written.if;
    // A jump is the story's own move, so a label made from the name of its target would mislead.
    const isJump = vertex.staticLinks?.ways[index]?.clicks === null && link.label === null;
    const words = entry === undefined || isJump ? '' : (link.verb ?? labels.get(index) ?? '');
    const door = story.items[link.through ?? -1]?.name;
    return { link, words, condition: rule ? cleanName(rule) : guardOf(vertex, index), door, entry };
  });
}

/** The actions that lead somewhere. An action with several verbs goes by its first. */
export function actionLinks(
  story: Story,
  actions: readonly Action[],
  drafts: readonly ActionDraft[] = [],
): LabelledLink[] {
  return actions.flatMap(({ entry, verb, item, target, topics, to }, at) => {
    if (to === STAY || entry === actions[at - 1]?.entry) return [];
    const things = [item, target].map((id) => id !== null && itemOf(story, id).name);
    return {
      link: { to, target: cleanName(String(drafts[entry]?.to ?? '')) },
      words: [verb, ...things, topics[0]].filter(Boolean).join(' '),
      condition: cleanName(drafts[entry]?.if ?? '') || null,
    };
  });
}

/** The `everyTurn` rules that lead somewhere. */
export function turnLinks({ everyTurn }: Story, { settings }: GraphDraft): LabelledLink[] {
  return everyTurn.flatMap(({ entry = -1, to }) => {
    const condition = cleanName(settings.everyTurn?.[entry]?.if ?? '') || null;
    return to === STAY ? [] : { link: { to, target: null }, words: 'after any turn', condition };
  });
}

const LONGEST_WORDS = 60;
const SHORT_FORMS = new Map<string, string>(
  [...DIRECTION_SPELLINGS]
    .filter(([short]) => !['u', 'd'].includes(short) && short.length <= 2)
    .map(([short, direction]) => [direction, short.toUpperCase()]),
);

/** All the links from one vertex to another, which are drawn as one line. */
export interface LinkBundle {
  readonly words: string;
  /** Left out if any of the links is always open. */
  readonly condition?: string;
  /** The door of the first link that goes through one. */
  readonly door?: string;
  /** The indexes in `adjacent` of the links that are written there. */
  readonly entries: readonly number[];
}

export function bundleOf(links: readonly LabelledLink[]): LinkBundle {
  const open = links.filter(({ condition }) => condition === null);
  const all = [...new Set((open.length > 0 ? open : links).map(({ words }) => words))];
  const first = all.find(isDirection) ?? all.find(Boolean) ?? '';
  const others = all.filter((words) => words && words !== first).length;
  const conditions = [...new Set(links.map(({ condition }) => condition))].join(' or ');
  return {
    words: clip(SHORT_FORMS.get(first) ?? first, LONGEST_WORDS) + (others ? ` +${others}` : ''),
    condition: open.length > 0 ? undefined : clip(conditions, LONGEST_WORDS),
    door: links.find(({ door }) => door)?.door,
    entries: links.flatMap(({ entry }) => entry ?? []),
  };
}

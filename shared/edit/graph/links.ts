import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { placesOfLinks, present, type ActionDraft } from '../../story/draft';
import type { StoryDraft, VertexDraft } from '../../story/draft';
import { labelChoices } from '../../story/labels';
import { itemOf, STAY, type Action, type Link, type Story, type Vertex } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import { clip, letterAt } from '../../util/text/prose';

export type GraphDraft = Pick<StoryDraft, 'settings' | 'vertices'>;

/** A link in the author's own words. */
export interface LabelledLink {
  readonly link: Pick<Link, 'to' | 'target'>;
  /** A passage's verb, an action's words, or a choice's letter or number. */
  readonly way: string;
  readonly label: string | null;
  /** What its line says: a choice's label, or else the way. */
  readonly words: string;
  readonly condition: string | null;
  readonly effects: readonly string[];
  /** Taken only when an earlier passage or action for the same words is shut. */
  readonly isFallback: boolean;
  /** Its author says that its trap is meant. */
  readonly isIntended: boolean;
}

/** The Harlowe macro that decides whether a link is there. That of a link in words is its label. */
function guardOf({ staticLinks }: Readonly<Vertex>, index: number): string | null {
  const guard = staticLinks?.ways[index]?.guard;
  return guard && !/^\((?:link|click)/i.test(guard)
    ? cleanName(guard.replace(/^\((?:else-?)?if:(.*)\)$/is, '$1'))
    : null;
}

/** Conditions come from the draft, where even one that cannot be read is still as it was typed. */
export function writtenLinks(vertex: Readonly<Vertex>, draft?: VertexDraft): LabelledLink[] {
  // The story has no link for an empty name, and a map's exits come after those written.
  const entries = placesOfLinks(draft?.fields ?? {}).map(
    (place) => draft?.fields.adjacent?.[place],
  );
  const choices = new Map(labelChoices(vertex, true).map((choice) => [choice.index, choice]));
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
      words: link.verb ?? label ?? '',
      condition: link.condition && written?.if ? cleanName(written.if) : guardOf(vertex, index),
      effects: written?.do ?? [],
      isFallback,
      isIntended: written?.intended === true,
    };
  });
}

function linksOfActions(
  story: Story,
  actions: readonly Action[],
  drafts: readonly ActionDraft[] | undefined,
  label: string | null,
): LabelledLink[] {
  const ways = new Set<string>();
  return actions.flatMap(({ entry, verb, item, target, topics, to }, at) => {
    const things = [item, target].map((id) => id !== null && itemOf(story, id).name);
    const way = [verb, ...things, topics[0]].filter(Boolean).join(' ');
    const isFallback = ways.has(way);
    ways.add(way);
    // An action with several verbs goes by its first.
    if (to === STAY || entry === actions[at - 1]?.entry) return [];
    const written = drafts?.[entry];
    const link = { to, target: cleanName(String(written?.to ?? '')) };
    const condition = cleanName(written?.if ?? '') || null;
    const [effects, isIntended] = [written?.do ?? [], written?.intended === true];
    return { link, way, label, words: way, condition, effects, isFallback, isIntended };
  });
}

/** The actions that lead somewhere, by vertex. Those that work anywhere are drawn from the start. */
export function actionLinks(
  story: Story,
  { settings, vertices }: GraphDraft,
): Map<number, LabelledLink[]> {
  const links = new Map<number, LabelledLink[]>();
  for (const { name, fields } of vertices) {
    const vertex = fields.actions && story.vertices.get(name);
    if (vertex) links.set(vertex.id, linksOfActions(story, vertex.actions, fields.actions, null));
  }
  const anywhere = linksOfActions(story, story.actions, settings.actions, 'from anywhere');
  return links.set(story.start, [...(links.get(story.start) ?? []), ...anywhere]);
}

/** What a vertex does by itself: on being entered, and as each of its monsters is beaten. */
export function happenings(draft?: VertexDraft): { when: string; effects: readonly string[] }[] {
  const { do: effects = [], monster = [] } = draft?.fields ?? {};
  const wins = present([monster].flat()).map(([{ name, drops = [], do: own = [] }]) => ({
    when: `On beating ${name ?? 'the monster'}`,
    effects: [...present(drops).map(([item]) => `drops ${item}`), ...own],
  }));
  return [{ when: 'On entering', effects }, ...wins].filter((each) => each.effects.length > 0);
}

const LONGEST_WAYS = 40;
const LONGEST_CONDITION = 24;
const SHORT_FORMS = new Map<string, string>(
  [...DIRECTION_SPELLINGS]
    .filter(([short]) => !['u', 'd'].includes(short) && short.length <= 2)
    .map(([short, direction]) => [direction, short.toUpperCase()]),
);

/** All the links from one vertex to another, as one. */
export interface LinkBundle {
  readonly ways: string;
  /** `null` if any of the links is always open. */
  readonly condition: string | null;
}

export function courseOf(links: readonly LabelledLink[]): LinkBundle | null {
  if (links.length === 0) return null;
  const open = links.filter(({ condition }) => condition === null);
  const all = [...new Set((open.length > 0 ? open : links).map(({ words }) => words))];
  const ways = [...all.filter(isDirection), ...all.filter((way) => !isDirection(way))].map(
    (way) => SHORT_FORMS.get(way) ?? way,
  );
  const joined = ways.join(', ');
  const first = clip(ways[0] ?? '', LONGEST_WAYS);
  const conditions = [...new Set(links.map(({ condition }) => condition))].join(' or ');
  return {
    ways: ways.length === 1 ? first : joined.length <= 8 ? joined : `${first} +${ways.length - 1}`,
    condition: open.length > 0 ? null : clip(conditions, LONGEST_CONDITION),
  };
}

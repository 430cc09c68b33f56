import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { FORCED, vertexOf, type Story, type Vertex } from '../story/story';
import { linkLocator } from './locate-link';

/** `null` stands for any inventory at all, and follows only passages that have no key. */
type Carries = ((item: number) => boolean) | null;

const MOST_KEYS_TRIED = 32;
const MOST_NAMES_SHOWN = 6;

/** The forced passage that surely applies, if the keys carried are enough to tell. */
function forcedFrom(vertex: Readonly<Vertex>, carries: Carries): number | null {
  if (vertex.ending) return null;
  for (const [index, { verb, condition, effects }] of vertex.adjacent.entries()) {
    if (verb !== FORCED) continue;
    if (!carries) return condition ? null : index;
    if (condition && condition.type !== 'has') return null;
    if (condition && !carries(condition.item)) continue;
    // Effects may end a loop that passes through a key, so such a passage proves nothing.
    return effects.some((effect) => 'item' in effect) ? null : index;
  }
  return null;
}

/** Each loop as its vertices, with the index of the passage that closes it. */
function loopsWhen(
  story: Story,
  starts: readonly Readonly<Vertex>[],
  carries: Carries,
): { loop: Readonly<Vertex>[]; closing: number }[] {
  const walkOf = new Map<number, number>();
  return starts.flatMap((start) => {
    const walk: Readonly<Vertex>[] = [];
    let [at, closing] = [start.id, 0];
    while (at >= 0 && !walkOf.has(at)) {
      const vertex = vertexOf(story, at);
      walkOf.set(at, start.id);
      walk.push(vertex);
      closing = forcedFrom(vertex, carries) ?? -1;
      at = vertex.adjacent[closing]?.to ?? -1;
    }
    const entry = walk.findIndex(({ id }) => id === at);
    return entry < 0 ? [] : { loop: walk.slice(entry), closing };
  });
}

/** Tries no key, every key and each key alone. Play refuses any loop that this misses. */
export function forcedLoops({ story, draft }: LoadedStory): Diagnostic[] {
  const starts = story.byId.filter(({ adjacent }) => adjacent.some(({ verb }) => verb === FORCED));
  const keys = new Set(
    starts.flatMap(({ adjacent }) =>
      adjacent.flatMap(({ verb, condition }) =>
        verb === FORCED && condition?.type === 'has' ? condition.item : [],
      ),
    ),
  );
  const alone = [...keys].slice(0, MOST_KEYS_TRIED).map((key) => (item: number) => item === key);
  const inventories: Carries[] = [null, (): boolean => false, (): boolean => true, ...alone];

  const locateLink = linkLocator(draft);
  const found = new Map<string, Diagnostic>();
  for (const { loop, closing } of inventories.flatMap((each) => loopsWhen(story, starts, each))) {
    const names = loop.map(({ name }) => name);
    const identity = [...names].sort().join('\n');
    if (found.has(identity)) continue;
    const shown =
      names.length > MOST_NAMES_SHOWN ? [...names.slice(0, MOST_NAMES_SHOWN), '…'] : names;
    const at = locateLink(names.at(-1) ?? '', closing);
    found.set(identity, diagnose('forced-loop', at, [...shown, names[0]].join(' → ')));
  }
  return [...found.values()];
}

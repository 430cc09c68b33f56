import { HERO_HP, isOfItem, mayFall, type Write } from '../story/rules/access';
import { accessOf } from '../story/rules/meaning';
import {
  endsPlay,
  FORCED,
  MISSING,
  vertexOf,
  waysFrom,
  type Story,
  type Vertex,
} from '../story/story';
import { vertexNoun } from '../story/traits';
import { someOf } from '../util/text/prose';
import { flood, linkGraph, pathOfLink, marksFor, reversed } from './links';
import type { CheckContext } from './check-context';

/** Whether play might end here. A link to a missing vertex counts, since that may be an unwritten ending. */
function mayEndAt(vertex: Readonly<Vertex>): boolean {
  return (
    endsPlay(vertex) ||
    vertex.playsAgain === true ||
    (vertex.staticLinks?.ends ?? 'never') !== 'never' ||
    waysFrom(vertex).some(({ to }) => to < 0)
  );
}

/** The groups of vertices that lead only to each other. `ways` are the vertices where play might end. */
function loopsIn(story: Story, ways: readonly number[]): number[][] {
  const size = story.byId.length;
  const forward = linkGraph(story);
  const backward = reversed(forward);
  const canEnd = marksFor(forward);
  flood(backward, ways, canEnd);
  if (!canEnd.subarray(0, size).includes(0)) return [];
  const reached = flood(forward, [story.start], marksFor(forward));
  // If the start reaches no ending, the fault is an unlinked ending, which another check reports.
  if (!canEnd[story.start]) return [];

  // This finds the sink components, much as Kosaraju's algorithm does. A root leads only to vertices
  // found from itself or a later root. So in reverse order, each root not yet marked lies in a loop.
  const rootsOf = (ids: readonly number[]): number[] => {
    const marks = canEnd.slice();
    return ids.filter((id) => !marks[id] && flood(backward, [id], marks).length > 0);
  };
  const inLoop = marksFor(forward);
  return rootsOf(rootsOf(reached).reverse()).map((root) =>
    flood(forward, [root], inLoop)
      .filter((id) => id < size)
      .sort((a, b) => a - b),
  );
}

/** Finds a story with no ending, or else its loops with no way out. Conditions are ignored. */
export function closedLoops({ story, incomplete, verticesWith, report }: CheckContext): void {
  if (story.hasMacros || story.actions.some(({ to }) => to === MISSING)) return;
  // An `everyTurn` rule that names a missing vertex may have been meant to end the game.
  if (verticesWith('missing-vertex').has(null) && story.everyTurn.length > 0) return;
  const explained = new Set([...incomplete, ...verticesWith('forced-loop')]);
  const ways = story.byId.filter(mayEndAt).map(({ id }) => id);
  if (ways.length === 0 && explained.size === 0) {
    report(
      'no-ending',
      [vertexOf(story, story.start).name],
      vertexNoun(story),
      story.twine !== null,
      story.script?.advice?.ending,
    );
  }
  // A macro's links are not all in the list. Its loops are left to the explorer.
  if (ways.length === 0 || story.script) return;
  for (const loop of loopsIn(story, ways)) {
    const names = loop.map((id) => vertexOf(story, id).name);
    if (!names.some((name) => explained.has(name))) report('no-way-out', names.slice(0, 1), names);
  }
}

/** An inventory to try, as a test of each item. `null` means any inventory: only keyless passages count. */
type Carries = ((item: number) => boolean) | null;

const MOST_KEYS_TRIED = 32;
const MOST_STEPS_SHOWN = 6;

function mayKill(write: Write): boolean {
  const { part, key, to } = write;
  return part === 'variable' && key === HERO_HP && (to ? to[0] <= 0 : mayFall(write));
}

/** The index of the forced passage that is surely taken with this inventory, or `null` if that is unsure. */
function forcedFrom(vertex: Readonly<Vertex>, carries: Carries): number | null {
  if (vertex.ending) return null;
  for (const [index, { verb, condition, effects }] of vertex.adjacent.entries()) {
    if (verb !== FORCED) continue;
    const { writes } = accessOf({ effects: [...vertex.effects, ...effects] });
    if (writes.some(mayKill)) return null;
    if (!carries) return condition ? null : index;
    if (condition && condition.type !== 'has') return null;
    if (condition && !carries(condition.item)) continue;
    // Effects may end a loop that passes through a key, so such a passage proves nothing.
    return writes.some(isOfItem) ? null : index;
  }
  return null;
}

/** The forced loops for one inventory: the vertices of each, and the index of the passage that closes it. */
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

/** Finds forced loops with no key, every key and each key alone. Play refuses any loop that this misses. */
export function forcedLoops({ story, draft, report }: CheckContext): void {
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

  const reported = new Set<string>();
  for (const { loop, closing } of inventories.flatMap((each) => loopsWhen(story, starts, each))) {
    const names = loop.map(({ name }) => name);
    const identity = [...names].sort().join('\n');
    if (reported.has(identity)) continue;
    reported.add(identity);
    const shown = someOf(names, MOST_STEPS_SHOWN, () => '…');
    const at = pathOfLink(draft, names.at(-1) ?? '', closing);
    report('forced-loop', at, [...shown, names[0]].join(' → '));
  }
}

import * as v from 'valibot';
import { forEachChange, NO_SLOTS } from '../slots';
import type { GameState } from '../game/state';
import type { Session } from '../session/session';
import { endingsOf, isEnding, vertexOf, type Story } from '../story/story';
import { count, type StoredFormat } from './stored';

const progressSchema = v.object({
  /** Whether a move has been made in the game that is kept. */
  isBegun: v.boolean(),
  isOver: v.boolean(),
  /** In all games together. */
  visited: count,
});

const recordSchema = v.object({
  path: v.string(),
  isBundled: v.boolean(),
  fingerprint: v.string(),
  title: v.string(),
  description: v.nullable(v.string()),
  cover: v.optional(v.string()),
  controls: v.picklist(['choices', 'words', 'keys', 'answers']),
  vertexCount: count,
  endingCount: count,
  endingsFound: v.array(v.string()),
  /** Milliseconds since 1970; `null` for a story that was never opened. */
  playedAt: v.nullable(count),
  progress: progressSchema,
  /** The vertices seen and the endings found in any game, whether or not the story still has them. */
  ever: v.optional(v.object({ seen: v.array(v.string()), endings: v.array(v.string()) })),
});

/** What the library knows of a story without reading it. */
export type LibraryRecord = v.InferOutput<typeof recordSchema>;

export const RECORD_FORMAT: StoredFormat<LibraryRecord> = {
  kind: 'library-record',
  version: 1,
  schema: recordSchema,
};

type Source = Pick<LibraryRecord, 'path' | 'isBundled' | 'fingerprint'>;

/** Counts only what the story has now. The rest is remembered, in case an edit brings it back. */
function withTotals(story: Story, record: LibraryRecord): LibraryRecord {
  const { ever, progress } = record;
  const endingsFound = (ever?.endings ?? []).filter((name) => {
    const vertex = story.vertices.get(name);
    return vertex !== undefined && isEnding(vertex);
  });
  const seen = ever?.seen.filter((name) => story.vertices.has(name)) ?? [];
  // Until its story is played again, a record from before `ever` has only a number.
  const visited = ever?.seen.length ? seen.length : Math.min(progress.visited, story.byId.length);
  return { ...record, endingsFound, progress: { ...progress, visited } };
}

function everOf(...records: (LibraryRecord | undefined)[]): NonNullable<LibraryRecord['ever']> {
  return {
    seen: [...new Set(records.flatMap((each) => each?.ever?.seen ?? []))],
    endings: [
      ...new Set(records.flatMap((each) => each?.ever?.endings ?? each?.endingsFound ?? [])),
    ],
  };
}

/** The record of a story as it is now, with what earlier ones knew. The first gives its progress. */
export function recordOf(
  story: Story,
  source: Source,
  ...earlier: (LibraryRecord | undefined)[]
): LibraryRecord {
  return withTotals(story, {
    ...source,
    title: story.title,
    description: story.description,
    ...(story.cover !== null && { cover: story.cover }),
    controls: story.controls,
    vertexCount: story.vertices.size,
    endingCount: endingsOf(story).length,
    endingsFound: [],
    playedAt: earlier[0]?.playedAt ?? null,
    progress: earlier[0]?.progress ?? { isBegun: false, isOver: false, visited: 0 },
    ever: everOf(...earlier),
  });
}

/** Adds what a player sees to a story's record. Undo and restart take nothing off it. */
export class Progress {
  private readonly seen: Set<string>;
  readonly endings: Set<string>;
  private visited: GameState['visited'] = NO_SLOTS;

  constructor(
    private readonly story: Story,
    private readonly record: LibraryRecord,
  ) {
    this.seen = new Set(record.ever?.seen);
    this.endings = new Set(record.ever?.endings);
  }

  see({ visited, status, at }: GameState): void {
    forEachChange(this.visited, visited, (id) => this.seen.add(vertexOf(this.story, id).name));
    this.visited = visited;
    if (status === 'ended') this.endings.add(vertexOf(this.story, at).name);
  }

  recordAt({ game: { state }, history }: Session, now: number): LibraryRecord {
    this.see(state);
    return withTotals(this.story, {
      ...this.record,
      playedAt: now,
      progress: {
        isBegun: history.lastMove() !== undefined,
        isOver: state.status === 'ended' || state.status === 'dead',
        visited: 0,
      },
      ever: { seen: [...this.seen], endings: [...this.endings] },
    });
  }
}

import * as v from 'valibot';
import { forEachChange, NO_SLOTS } from '../../util/slots';
import type { GameState } from '../../engine/game/state';
import type { Session } from '../session/session';
import { isCountedPage } from '../../story/counted-pages';
import { endingsOf, isEnding, vertexOf, type Story } from '../../story/story';
import { nameUpgradeFor } from '../upgrade/passage-names';
import { count, type StoredFormat } from './stored';

const progressSchema = v.object({
  /** Whether a move has been made in the autosaved game. */
  isBegun: v.boolean(),
  isOver: v.boolean(),
  /** How many pages have been seen, in all games together. */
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
  /** How many pages a player can stop at. */
  vertexCount: count,
  endingCount: count,
  endingsFound: v.array(v.string()),
  /** Milliseconds since 1970; `null` for a story that was never opened. */
  playedAt: v.nullable(count),
  progress: progressSchema,
  /** The vertices seen and the endings found in any game, whether or not the story still has them. */
  ever: v.object({ seen: v.array(v.string()), endings: v.array(v.string()) }),
});

/** What the library knows of a story without reading it. */
export type LibraryRecord = v.InferOutput<typeof recordSchema>;

export const RECORD_FORMAT: StoredFormat<LibraryRecord> = {
  kind: 'library-record',
  version: 1,
  schema: recordSchema,
};

type RecordOrigin = Pick<LibraryRecord, 'path' | 'isBundled' | 'fingerprint'>;

/** Totals only the pages that the story has now. `ever` keeps the rest, in case they come back. */
function withTotals(story: Story, record: LibraryRecord): LibraryRecord {
  const { ever, progress } = record;
  const endingsFound = ever.endings.filter((name) => {
    const vertex = story.vertices.get(name);
    return vertex !== undefined && isEnding(vertex);
  });
  const seen = ever.seen.flatMap((name) => story.vertices.get(name) ?? []).filter(isCountedPage);
  // A record that names no pages keeps its count until its story is played again.
  const visited = ever.seen.length ? seen.length : Math.min(progress.visited, record.vertexCount);
  return { ...record, endingsFound, progress: { ...progress, visited } };
}

function everOf(story: Story, records: (LibraryRecord | undefined)[]): LibraryRecord['ever'] {
  const nameNow = nameUpgradeFor(story);
  const all = (list: 'seen' | 'endings'): string[] =>
    records.flatMap((each) => each?.ever[list] ?? []).map((name) => nameNow?.(name) ?? name);
  const seen = [...new Set(all('seen'))];
  // To have seen a page that offers to play again is to have found that ending.
  const passed = seen.filter((name) => story.vertices.get(name)?.playsAgain);
  return { seen, endings: [...new Set([...all('endings'), ...passed])] };
}

/** The record of a story as it is now, merged with `earlier` records. The first gives the progress. */
export function recordOf(
  story: Story,
  source: RecordOrigin,
  ...earlier: (LibraryRecord | undefined)[]
): LibraryRecord {
  return withTotals(story, {
    ...source,
    title: story.title,
    description: story.description,
    ...(story.cover !== null && { cover: story.cover }),
    controls: story.controls,
    vertexCount: story.byId.filter(isCountedPage).length,
    endingCount: endingsOf(story).length,
    endingsFound: [],
    playedAt: earlier[0]?.playedAt ?? null,
    progress: earlier[0]?.progress ?? { isBegun: false, isOver: false, visited: 0 },
    ever: everOf(story, earlier),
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
    this.seen = new Set(record.ever.seen);
    this.endings = new Set(record.ever.endings);
  }

  see({ visited, status, at }: GameState): void {
    forEachChange(this.visited, visited, (id) => {
      const { name, playsAgain } = vertexOf(this.story, id);
      this.seen.add(name);
      if (playsAgain) this.endings.add(name);
    });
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

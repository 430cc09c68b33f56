import * as v from 'valibot';
import type { Session } from '../session/session';
import { endingsOf, type Story } from '../story/story';
import { count, type StoredFormat } from './stored';

const progressSchema = v.object({
  /** Whether a move has been made in the game that is kept. */
  isBegun: v.boolean(),
  isOver: v.boolean(),
  visited: count,
});

const recordSchema = v.object({
  path: v.string(),
  isBundled: v.boolean(),
  fingerprint: v.string(),
  title: v.string(),
  description: v.nullable(v.string()),
  controls: v.picklist(['choices', 'words', 'keys']),
  vertexCount: count,
  endingCount: count,
  endingsFound: v.array(v.string()),
  /** Milliseconds since 1970; `null` for a story that was never opened. */
  playedAt: v.nullable(count),
  progress: progressSchema,
});

/** What the library knows of a story without reading it. */
export type LibraryRecord = v.InferOutput<typeof recordSchema>;

export const RECORD_FORMAT: StoredFormat<LibraryRecord> = {
  kind: 'library-record',
  version: 1,
  schema: recordSchema,
};

type Source = Pick<LibraryRecord, 'path' | 'isBundled' | 'fingerprint'>;

/** The record of a story as it is now, keeping what an earlier one knew of its play. */
export function recordOf(story: Story, source: Source, earlier?: LibraryRecord): LibraryRecord {
  const endings = new Set(endingsOf(story).map(({ name }) => name));
  return {
    ...source,
    title: story.title,
    description: story.description,
    controls: story.controls,
    vertexCount: story.vertices.size,
    // An ending that was found and has since been edited out still counts.
    endingCount: new Set([...endings, ...(earlier?.endingsFound ?? [])]).size,
    endingsFound: earlier?.endingsFound ?? [],
    playedAt: earlier?.playedAt ?? null,
    progress: earlier?.progress ?? { isBegun: false, isOver: false, visited: 0 },
  };
}

export function withProgress(record: LibraryRecord, session: Session, now: number): LibraryRecord {
  const { status, at } = session.view();
  const found = status === 'ended' ? [at] : [];
  return {
    ...record,
    playedAt: now,
    endingsFound: [...new Set([...record.endingsFound, ...found])],
    progress: {
      isBegun: session.history.lastMove() !== undefined,
      isOver: status === 'ended' || status === 'dead',
      visited: session.game.state.visited.flat(2).filter(Boolean).length,
    },
  };
}

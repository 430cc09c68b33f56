import { setTimeout as pause } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import type { Fingerprints } from '../../shared/play/saves/resume';
import { orThrow, type Diagnostic } from '../../shared/story/diagnostics';
import type { StoryDraft } from '../../shared/story/draft';
import type { Story, Vertex } from '../../shared/story/story';
import { loadAs, type StoryOnDisk } from '../../node/files/read-story';
import { pictureFault } from '../../node/files/find-picture';

const VERTICES_A_BATCH = 500;

/** A story sent by the worker. Its vertices are in batches, so unpacking never freezes the window. */
export interface StoryTransfer {
  readonly source: Pick<StoryOnDisk, 'path' | 'file' | 'format' | 'files' | 'isCompiled'> &
    Fingerprints;
  readonly story: Omit<Story, 'vertices' | 'byId' | 'map'>;
  readonly map: readonly (readonly (number | null)[])[] | null;
  readonly batches: readonly Uint8Array[];
}

export function pack(loaded: StoryOnDisk): StoryTransfer {
  const { story, path, file, format, isCompiled, fingerprint, contentFingerprint } = loaded;
  // Whoever loads these files again, for their draft or for another job, need not compile them.
  const main = { ...loaded.files.main, compilation: loaded.compilation?.() };
  const files = { ...loaded.files, main };
  const { vertices: _vertices, byId, map, ...rest } = story;
  const batches = Array.from({ length: Math.ceil(byId.length / VERTICES_A_BATCH) }, (_, at) =>
    serialize(byId.slice(at * VERTICES_A_BATCH, (at + 1) * VERTICES_A_BATCH)),
  );
  return {
    source: { path, file, format, files, isCompiled, fingerprint, contentFingerprint },
    story: rest,
    map: map && map.map((row) => row.map((scene) => scene?.id ?? null)),
    batches,
  };
}

/** Rebuilds the story, and lets the event loop run after each batch. */
export async function unpack(
  transfer: StoryTransfer,
  onProgress?: (share: number) => void,
): Promise<StoryOnDisk> {
  const { source, batches } = transfer;
  const byId: Vertex[] = [];
  const vertices = new Map<string, Vertex>();
  for (const [at, batch] of batches.entries()) {
    for (const vertex of deserialize(batch) as Vertex[]) {
      byId.push(vertex);
      vertices.set(vertex.name, vertex);
    }
    onProgress?.((at + 1) / batches.length);
    await pause();
  }
  const map = transfer.map?.map((row) => row.map((id) => byId[id ?? -1] ?? null)) ?? null;
  const story = { ...transfer.story, vertices, byId, map };

  // Play needs neither the draft nor its diagnostics, so they are read again if they are asked for.
  let whole: StoryOnDisk | undefined;
  const readAgain = (): StoryOnDisk => (whole ??= orThrow(loadAs(source.path, source.files)));
  return {
    ...source,
    story,
    pictureFault: (name) => pictureFault({ story, path: source.path }, name),
    get draft(): StoryDraft {
      return readAgain().draft;
    },
    get diagnostics(): readonly Diagnostic[] {
      return readAgain().diagnostics;
    },
  };
}

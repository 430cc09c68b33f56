import * as v from 'valibot';
import type { StoredFormat } from '../play/saves/stored';

const coordinate = v.pipe(v.number(), v.finite());

export const workspaceSchema = v.object({
  view: v.picklist(['canvas', 'text']),
  /** The positions on the canvas that the story's own file cannot hold, by the name of the page. */
  positions: v.array(v.tuple([v.string(), v.object({ x: coordinate, y: coordinate })])),
});

/** How the author left a story's Write screen. It is kept in the data folder, a file for each story. */
export type StoredWorkspace = v.InferOutput<typeof workspaceSchema>;

export const WORKSPACE_FORMAT: StoredFormat<StoredWorkspace> = {
  kind: 'workspace',
  version: 1,
  schema: workspaceSchema,
};

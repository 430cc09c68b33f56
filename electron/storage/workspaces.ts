import path from 'node:path';
import { WORKSPACE_FORMAT, type StoredWorkspace } from '../../shared/edit/workspace';
import type { Notify } from '../../shared/ipc/screen';
import { StoredFile } from './stored-file';
import { WriteGuard } from './write-guard';

export type WorkspaceFile = StoredFile<StoredWorkspace>;

export function workspaceFile(dataFolder: string, storyId: string, notify: Notify): WorkspaceFile {
  const name = 'the layout of this story’s canvas';
  return new StoredFile(path.join(dataFolder, 'workspaces', `${storyId}.json`), {
    format: WORKSPACE_FORMAT,
    name,
    afterDamage: 'The story is whole, and is laid out afresh.',
    guard: new WriteGuard(name, notify),
    notify,
  });
}

import path from 'node:path';
import * as v from 'valibot';
import type { Notify } from '../../shared/ipc/screen';
import { StoredFile } from './stored-file';
import { WriteGuard } from './write-guard';

const schema = v.object({
  /** A bundled scheme's id, or the path of a scheme's file. Absent while the checklist is off. */
  scheme: v.optional(v.string()),
  /** A hash of the copy that Wayfork last wrote, by which it knows that nobody has changed it. */
  copyHash: v.optional(v.string()),
});

export type ChecklistFile = StoredFile<v.InferOutput<typeof schema>>;

export function checklistFile(dataFolder: string, storyId: string, notify: Notify): ChecklistFile {
  const name = 'the settings of this story’s checklist';
  return new StoredFile(path.join(dataFolder, 'checklists', `${storyId}.json`), {
    format: { kind: 'checklist', version: 1, schema },
    name,
    afterDamage: 'The story is whole. Choose its marking scheme again.',
    guard: new WriteGuard(name, notify),
    notify,
  });
}

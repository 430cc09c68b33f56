import { existsSync } from 'node:fs';
import type { Settings } from '../../shared/saves/settings';
import type { Services } from '../services';
import { draftTopic } from '../storage/drafts';
import { edit } from './authoring';
import { open, openFromLibrary } from './opening';

/** Unsaved writing comes first, then the file that was named, then where the user left off. */
export async function openAtLaunch(
  services: Services,
  file: string | null,
  { writing, playing }: Settings,
  drafted: readonly string[],
): Promise<void> {
  const draft = drafted.find((each) => file === null || each === file);
  for (const other of drafted.filter((each) => each !== draft)) {
    const text = `Edit ${other} to get it back, or start Wayfork again with no file.`;
    services.screen.notify({
      tone: 'problem',
      topic: draftTopic(other),
      title: 'You have unsaved writing from last time',
      text,
    });
  }
  if (draft !== undefined && !existsSync(draft)) {
    await services.navigation.write(draft, true);
  } else if (draft !== undefined) await edit(services, draft);
  else if (file !== null) await open(services, file);
  else if (writing !== null) await edit(services, writing);
  else if (playing !== null) await openFromLibrary(services, playing);
}

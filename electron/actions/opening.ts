import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Notice } from '../../shared/ipc';
import type { Save } from '../../shared/saves/journal';
import { newerNotice } from '../../shared/saves/notices';
import { isGameOf } from '../../shared/saves/same-story';
import { quoted } from '../../shared/text/prose';
import { FILTERS } from '../dialogs';
import type { StoryOnDisk } from '../files/read-story';
import type { Parts } from '../parts';
import { failureNotice } from '../storage/notices';
import { isSaveFile, readSaveFile } from '../storage/save-files';
import { UNREADABLE } from '../write/workshop';

function anotherStoryNotice(file: string, text: string): Notice {
  return {
    tone: 'problem',
    title: `${path.basename(file)} is another story`,
    text,
    endsOnOpening: true,
  };
}

/** A save names no path, since it may come from another machine. */
async function findStory(parts: Parts, save: Save, folder: string): Promise<string | null> {
  const { library, dialogs, player, screen } = parts;
  const { file, title, fingerprint } = save.story;
  const neighbour = path.join(folder, path.basename(file));
  const beside = existsSync(neighbour) ? await player.read(neighbour) : null;
  if (beside?.fingerprint === fingerprint) return neighbour;
  const same = library.pathsWith(fingerprint).find((candidate) => existsSync(candidate));
  if (same !== undefined) return same;

  const fits = (loaded: StoryOnDisk | null): boolean => {
    if (!loaded || isGameOf(save, loaded)) return loaded !== null;
    const text = `This save was made in a different story, called ${quoted(title)}, so it was not used there.`;
    screen.notify(anotherStoryNotice(loaded.path, text));
    return false;
  };
  if (fits(beside)) return neighbour;
  const chosen = await dialogs.askToOpen(`Find the story of this save: ${title}`, FILTERS.story);
  return chosen !== null && fits(await player.read(chosen)) ? chosen : null;
}

async function openStory(
  { desk, player, screen }: Parts,
  file: string,
  save?: Save,
): Promise<void> {
  if (desk.workshop) {
    const isOwn = desk.workshop.path === file;
    if (isOwn && !desk.story) {
      screen.notify({ tone: 'warning', title: 'Nothing to play yet', text: UNREADABLE.refused });
      return;
    }
    // A bad file leaves the editor open. A good one is read again, since closing may save it.
    if (!(isOwn || (await player.read(file))) || !(await desk.clear())) return;
  }
  const loaded = await player.read(file);
  if (loaded) await desk.play(loaded, save);
  else if (!player.play && !desk.workshop) player.leave();
}

async function openSave(parts: Parts, file: string): Promise<void> {
  const { screen } = parts;
  const reading = readSaveFile(file);
  if (reading.state === 'newer') {
    screen.notify(newerNotice('that save'));
    return;
  }
  if (reading.state === 'damaged') {
    const text = reading.save
      ? 'The turns before the damage are used.'
      : 'It cannot be read as a save. Export it again.';
    screen.notify({ tone: 'problem', title: `${path.basename(file)} is damaged`, text });
  }
  const { save } = reading;
  const story = save && (await findStory(parts, save, path.dirname(file)));
  if (save && story !== null) await openStory(parts, story, save);
}

async function checkFolder({ desk, checker }: Parts, folder: string): Promise<void> {
  if (desk.workshop) await desk.showLibrary();
  if (!desk.workshop) void checker.check(folder);
}

/** Opens a story, an exported save or a folder of stories, however the user chose it. */
export async function open(parts: Parts, file: string): Promise<void> {
  try {
    if (existsSync(file) && statSync(file).isDirectory()) await checkFolder(parts, file);
    else await (isSaveFile(file) ? openSave : openStory)(parts, file);
  } catch (error) {
    const notice = failureNotice(`Could not open ${path.basename(file)}`, error);
    parts.screen.notify({ ...notice, endsOnOpening: true });
  }
}

export async function chooseAndOpen(parts: Parts, kind: 'story' | 'save'): Promise<void> {
  const file = await parts.dialogs.askToOpen(`Open a ${kind}`, FILTERS[kind]);
  if (file !== null) await open(parts, file);
}

export async function openFromLibrary(parts: Parts, id: string): Promise<void> {
  const file = parts.library.pathOf(id);
  if (file !== undefined) await open(parts, file);
}

export async function locate(parts: Parts, id: string): Promise<void> {
  const { desk, player, library, dialogs, screen } = parts;
  const old = library.pathOf(id);
  if (old === undefined) return;
  const file = await dialogs.askToOpen(`Find ${path.basename(old)}`, FILTERS.story);
  const loaded = file === null ? null : await player.read(file);
  if (!loaded) return;
  if (!library.isStoryOf(id, loaded)) {
    const text = `It is not a version of ${path.basename(old)}, so the card and its saves stay as they were.`;
    screen.notify(anotherStoryNotice(loaded.path, text));
    return;
  }
  library.relocate(id, loaded);
  await desk.play(loaded);
}

export async function check(parts: Parts, what: 'this' | 'story' | 'folder'): Promise<void> {
  const { player, checker, dialogs } = parts;
  if (what === 'folder') {
    const folder = await dialogs.askForFolder('Check a folder of stories');
    if (folder !== null) await checkFolder(parts, folder);
    return;
  }
  const file = what === 'story' ? await dialogs.askToOpen('Check a story', FILTERS.story) : null;
  const loaded = what === 'this' ? player.play?.loaded : file && (await player.read(file));
  if (loaded) void checker.check(loaded);
}

import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { isZip } from '../../node/class-set/skip-files';
import { storyExists } from '../../node/files/archives';
import { storyForGames, type StoryOnDisk } from '../../node/files/read-story';
import type { Payload } from '../../shared/ipc/contract';
import { newerNotice, type Notice } from '../../shared/util/notices';
import type { Save } from '../../shared/play/saves/journal';
import { isGameOf } from '../../shared/play/saves/same-story';
import { quoted } from '../../shared/util/text/prose';
import { FILTERS } from '../dialogs';
import type { Services } from '../services';
import { draftTopic, storiesWithDrafts } from '../storage/drafts';
import { isSaveFile, readSaveFile } from '../storage/exported-saves';
import { failureNotice } from '../storage/failure-notices';
import { UNREADABLE } from '../../shared/edit/story-edit';
import { edit } from './authoring';

function anotherStoryNotice(file: string, text: string): Notice {
  const title = `${path.basename(file)} is another story`;
  return { tone: 'problem', title, text, endsOnOpening: true };
}

/** Finds an exported save's story: beside the save, in the library, or else by asking the user. */
async function findStory(
  services: Services,
  save: Save,
  folder: string,
): Promise<StoryOnDisk | string | null> {
  const { library, dialogs, player, screen } = services;
  const { file, title, fingerprint } = save.story;
  const neighbour = path.join(folder, path.basename(file));
  const whole = storyExists(neighbour) ? await player.read(neighbour) : null;
  const beside = whole && storyForGames(neighbour, whole, () => [save]);
  if (beside?.fingerprint === fingerprint) return beside;
  const same = library.pathsWith(fingerprint).find(storyExists);
  if (same !== undefined) return same;

  const ifItFits = (loaded: StoryOnDisk | null): StoryOnDisk | null => {
    if (!loaded || isGameOf(save, loaded)) return loaded;
    const text = `This save was made in a different story, called ${quoted(title)}, so it was not used there.`;
    screen.notify(anotherStoryNotice(loaded.path, text));
    return null;
  };
  if (ifItFits(beside)) return beside;
  const chosen = await dialogs.askToOpen(`Find the story of this save: ${title}`, FILTERS.story);
  return chosen === null ? null : ifItFits(await player.read(chosen));
}

async function openStory(
  { navigation, player, library, screen }: Services,
  story: StoryOnDisk | string,
  save?: Save,
): Promise<void> {
  if (typeof story !== 'string' && !navigation.editor) return navigation.play(story, save);
  let file = typeof story === 'string' ? story : story.path;
  if (navigation.editor) {
    const isOwn = navigation.editor.path === file;
    if (isOwn && !(await navigation.story())) {
      screen.notify({ tone: 'warning', title: 'Nothing to play yet', text: UNREADABLE.refused });
      return;
    }
    // An unreadable file leaves the editor open. A readable one is read again below, since closing
    // the editor may save it.
    const readable = isOwn ? file : (await player.read(file))?.path;
    if (readable === undefined || !(await navigation.clear())) return;
    file = readable;
  }
  const whole = await player.read(file);
  const games = (): Save[] => (save ? [save] : library.autosaveOf(library.idOf(file)).games());
  const loaded = whole && storyForGames(file, whole, games);
  if (loaded) await navigation.play(loaded, save);
  else if (!player.play && !navigation.editor) player.leave();
  if (whole && loaded !== whole) {
    const text = `Your game was saved in this file alone. Open ${whole.file} to play the whole story.`;
    screen.notify({ tone: 'news', title: `${loaded?.file} is part of a larger story`, text });
  }
}

async function openSave(services: Services, file: string): Promise<void> {
  const { screen } = services;
  const reading = readSaveFile(file);
  if (reading.state === 'newer') {
    screen.notify(newerNotice('that save'));
    return;
  }
  const { save } = reading;
  const story = save && (await findStory(services, save, path.dirname(file)));
  if (save && story !== null) await openStory(services, story, save);
  // This notice comes last, because opening a story clears the earlier ones.
  if (reading.state === 'damaged') {
    const text = save
      ? 'The turns before the damage are used.'
      : 'It cannot be read as a save. Export it again.';
    screen.notify({ tone: 'problem', title: `${path.basename(file)} is damaged`, text });
  }
}

async function checkFolder(services: Services, folder: string): Promise<void> {
  const { navigation, checker, settings } = services;
  if (navigation.editor) await navigation.showLibrary();
  if (navigation.editor) return;
  settings.change({ lastClass: folder });
  void checker.check(folder);
}

/** Opens a story, an exported save or a folder of stories, however the user chose it. */
export async function open(services: Services, file: string): Promise<void> {
  try {
    if (existsSync(file) && (isZip(file) || statSync(file).isDirectory()))
      await checkFolder(services, file);
    else await (isSaveFile(file) ? openSave : openStory)(services, file);
  } catch (error) {
    const notice = failureNotice(`Could not open ${path.basename(file)}`, error);
    services.screen.notify({ ...notice, endsOnOpening: true });
  }
}

export async function chooseAndOpen(services: Services, kind: 'story' | 'save'): Promise<void> {
  const file = await services.dialogs.askToOpen(`Open a ${kind}`, FILTERS[kind]);
  if (file !== null) await open(services, file);
}

export async function openFromLibrary(services: Services, id: string): Promise<void> {
  const file = services.library.pathOf(id);
  if (file !== undefined) await open(services, file);
}

export async function locate(services: Services, id: string): Promise<void> {
  const { navigation, player, library, dialogs, screen } = services;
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
  await navigation.play(loaded);
}

export async function check(services: Services, what: Payload<'check'>): Promise<void> {
  const { player, checker, dialogs } = services;
  const { lastClass } = services.settings.current;
  if (what === 'last class' && lastClass) return open(services, lastClass);
  if (what === 'folder' || what === 'zip') {
    const title = `Check a ${what} of stories`;
    const folder = await (what === 'zip'
      ? dialogs.askToOpen(title, FILTERS.zip)
      : dialogs.askForFolder(title));
    if (folder !== null) await checkFolder(services, folder);
    return;
  }
  const file = what === 'story' ? await dialogs.askToOpen('Check a story', FILTERS.story) : null;
  if (file !== null && isZip(file)) return checkFolder(services, file);
  const loaded = what === 'this' ? player.play?.loaded : file && (await player.read(file));
  if (loaded) void checker.check(loaded);
}

/** Opens unsaved writing if there is any, or else the named file, or else what was open last time. */
export async function openAtLaunch(services: Services, file: string | null): Promise<void> {
  const { writing, playing } = services.settings.current;
  const drafted = storiesWithDrafts(services.dataFolder);
  const draft = drafted.find((each) => file === null || each === file);
  for (const other of drafted.filter((each) => each !== draft)) {
    const text = `Edit ${other} to get it back, or start Wayfork again with no file.`;
    const title = 'You have unsaved writing from last time';
    services.screen.notify({ tone: 'problem', topic: draftTopic(other), title, text });
  }
  if (draft !== undefined && !existsSync(draft)) await services.navigation.write(draft, true);
  else if (draft !== undefined) await edit(services, draft);
  else if (file !== null) await open(services, file);
  else if (writing !== null) await edit(services, writing);
  else if (playing !== null) await openFromLibrary(services, playing);
}

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { FORMATS, hasParts, partNamed } from '../../shared/formats/formats';
import { isFailure, type DiagnosticCode } from '../../shared/story/diagnostics';
import { plainAdvice } from '../../shared/edit/convert/plain';
import { blankStory, TEMPLATES } from '../../shared/edit/templates';
import type { ByPart } from '../../shared/formats/texts';
import { FILTERS } from '../dialogs';
import { writeWhole } from '../../node/files/disk';
import { mainFileOf } from '../../node/files/projects';
import type { StoryOnDisk } from '../../node/files/read-story';
import { storyPaths } from '../../node/files/story-paths';
import { bringPicture, copyPictures } from '../../node/files/carry-pictures';
import { copyWalkthroughs } from '../../node/files/walkthrough-files';
import { packageRoot } from '../../node/launch/folders';
import type { Services } from '../services';
import { failureNotice, unopenedNotice } from '../storage/failure-notices';
import { startAssignment } from './checklist';

type StoryContents = ByPart<string | Uint8Array>;

/** A story is either new, and opens in this `view`, or a copy of an `original` with `notes` on how the two differ. */
interface StoryOrigin {
  readonly view?: 'canvas' | 'text';
  /** The marking scheme of a story that is begun as an assignment. */
  readonly scheme?: string;
  readonly original?: StoryOnDisk;
  readonly notes?: readonly string[];
}

/** The editor refuses a file with one of these problems. It opens any other broken story. */
const NOT_EDITABLE: readonly DiagnosticCode[] = [
  'unreadable-file',
  'not-plain-text',
  'exported-page',
  'file-too-large',
  'bad-compiled-ink',
];

const COMPILED = {
  tone: 'warning',
  title: 'This story cannot be edited',
  text: 'It is compiled, so it no longer holds what its author wrote. Open its source, the .ink file, instead.',
} as const;

const UNTIL_IT_OPENS = { topic: 'opening the editor', endsOnOpening: true };

function readContents(main: string, isWorld: boolean): StoryContents {
  const present = storyPaths(main, isWorld).filter(([, file]) => existsSync(file));
  return Object.fromEntries(present.map(([part, file]) => [part, readFileSync(file)]));
}

/** Asks where a new story goes, writes it there and opens it in the editor. */
async function createStory(
  services: Services,
  title: string,
  like: string,
  contentsFor: (chosenName: string) => StoryContents,
  { original, notes = [], view, scheme }: StoryOrigin,
): Promise<void> {
  const { name, ext } = path.parse(like);
  const companions = partNamed(path.basename(like))?.companions;
  const isWorld = companions !== undefined;
  const filter = { name: 'Stories', extensions: [ext.slice(1)] };
  const chosen = await services.dialogs.askToSave(title, filter, name);
  if (chosen === null) return;
  const named = path.extname(chosen) === '' ? chosen + ext : chosen;
  // A world's other files are found by the main file's name, which may need a suffix such as Rooms.
  const { dir, base } = path.parse(named);
  const main = path.join(dir, companions?.nameFor('main', base) ?? base);
  const paths = storyPaths(main, isWorld);
  // The dialog asked about replacing only the typed name, so no other file may be overwritten.
  const taken = paths.find(([, file]) => file !== chosen && existsSync(file));
  if (taken) {
    const text = `${path.basename(taken[1])} already exists. Choose another name.`;
    const problem = { tone: 'problem', title: 'Nothing was written', text } as const;
    services.screen.notify({ ...problem, ...UNTIL_IT_OPENS });
  } else if (await services.navigation.clear()) {
    const contents = contentsFor(path.parse(main).name);
    for (const [part, file] of paths) writeWhole(file, contents[part] ?? '');
    const [text] = original ? copyPictures(original, main) : [];
    if (scheme) await startAssignment(services, main, scheme);
    await services.navigation.write(main, isWorld, view && { view, positions: [] });
    if (original) copyWalkthroughs(original.path, main);
    if (text)
      services.screen.notify({ tone: 'warning', title: 'Not every picture was copied', text });
    if (notes.length > 0)
      services.screen.notify({ tone: 'news', title: 'About the copy', text: notes.join('\n') });
  }
}

async function withFailureNotice(services: Services, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const failure = failureNotice('Could not open the editor', error);
    services.screen.notify({ ...failure, ...UNTIL_IT_OPENS });
    services.navigation.show();
  }
}

export async function newStory(services: Services, id: string): Promise<void> {
  const template = new Map(Object.entries(TEMPLATES)).get(id);
  const fileName = template?.fileName ?? 'My Story.json';
  const main = path.join(packageRoot, 'stories', 'templates', fileName);
  const contentsFor = (name: string): StoryContents =>
    template ? readContents(main, partNamed(fileName) !== undefined) : { main: blankStory(name) };
  const view = template && 'view' in template ? template.view : 'canvas';
  const scheme = id === 'assignment' ? 'choice-story' : undefined;
  await withFailureNotice(services, () =>
    createStory(services, 'Save the new story as', main, contentsFor, { view, scheme }),
  );
}

/** Edits a Twee copy of a page that Twine published, and leaves the page as it is. */
function editTweeCopy(services: Services, loaded: StoryOnDisk): Promise<void> {
  const like = `${loaded.story.title.replace(/[/\\]/g, ' ')}.twee`;
  const { text: main, notes } = loaded.draft.twine?.asTwee() ?? {};
  return createStory(services, 'Save a Twee copy to edit as', like, () => ({ main }), {
    original: loaded,
    notes,
  });
}

/** Opens a file in the editor, even one too broken to play. A bundled story is edited as a copy. */
export async function edit(services: Services, file: string): Promise<void> {
  const playing = services.player.play?.loaded;
  // The editor reads the story for itself, so a slow one that is being played is not read here too.
  const isKnown = playing?.path === file && FORMATS[playing.format].slowness && existsSync(file);
  const loaded =
    isKnown && mainFileOf(file) === file ? playing : await services.player.reader.readOrAsk(file);
  if (!loaded) return;
  if (isFailure(loaded) && NOT_EDITABLE.includes(loaded.problem.code)) {
    services.screen.notify(unopenedNotice(loaded));
    return;
  }
  if (!isFailure(loaded) && loaded.isCompiled) {
    services.screen.notify({ ...COMPILED, ...UNTIL_IT_OPENS });
    return;
  }
  const whole = isFailure(loaded) ? mainFileOf(file) : loaded.path;
  // A project's file that has an unsaved draft of its own is opened alone, to restore the draft.
  const main = services.library.hasDraft(file) ? file : whole;
  const isWorld = isFailure(loaded) || hasParts(loaded.format);
  await withFailureNotice(services, async () => {
    if (!isFailure(loaded) && FORMATS[loaded.format].storiesIn)
      return editTweeCopy(services, loaded);
    if (!services.library.isShipped(main)) return services.navigation.write(main, isWorld);
    const original = isFailure(loaded) ? undefined : loaded;
    const contents = readContents(main, isWorld);
    const notes = original && plainAdvice(original, original.format, String(contents.main));
    return createStory(services, 'Save your own copy as', main, () => contents, {
      original,
      notes,
    });
  });
}

export async function editFromLibrary(services: Services, id: string): Promise<void> {
  const file = services.library.pathOf(id);
  if (file !== undefined) await edit(services, file);
}

/** Edits the story being played, or with none a file that the user chooses. */
export async function chooseAndEdit(services: Services, playing?: string): Promise<void> {
  const file = playing ?? (await services.dialogs.askToOpen('Edit a story', FILTERS.story));
  if (file !== null) await edit(services, file);
}

export async function choosePicture({
  navigation,
  dialogs,
}: Services): Promise<string | undefined> {
  const file = navigation.editor && (await dialogs.askToOpen('Add a picture', FILTERS.picture));
  return file && navigation.editor ? bringPicture(navigation.editor.path, file) : undefined;
}

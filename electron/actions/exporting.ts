import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FileFilter } from 'electron';
import type { Notice } from '../../shared/util/notices';
import { exportWarnings } from '../../shared/check/report/summary';
import { EDITING } from '../../shared/formats/editing';
import { writeSave } from '../../shared/play/saves/journal';
import { countOf, someOf } from '../../shared/util/text/prose';
import { transcriptText } from '../../shared/play/transcript/shown-turn';
import { FILTERS } from '../dialogs';
import { nameForFormat, OUTPUT_FORMATS, writeConverted } from '../../node/files/write-converted';
import type { StoryOnDisk } from '../../node/files/read-story';
import type { Services } from '../services';
import { writeWhole } from '../../node/files/disk';
import { failureNotice } from '../storage/failure-notices';
import { UNREADABLE } from '../../shared/edit/story-edit';

const MOST_REASONS_SHOWN = 4;
export const STALE_TABLE = 'The table would be incomplete or out of date. Check again first.';

/** Shows how an export went, in place of the notice of the export before. */
export function showOutcome({ screen }: Services, notice: Notice): void {
  screen.notify({ ...notice, topic: 'export' });
}

/** Asks before replacing a file. The save dialog did not, if we added the extension afterwards. */
async function mayReplace({ dialogs }: Services, file: string): Promise<boolean> {
  const reply = await dialogs.ask({
    message: `Replace ${path.basename(file)}?`,
    detail: `A file in this format ends in ${path.extname(file)}, and one of that name is already there.`,
    replies: ['Cancel', 'Replace'],
    cancel: 'Cancel',
  });
  return reply === 'Replace';
}

export async function exportText(
  services: Services,
  what: string,
  filter: FileFilter,
  stem: string,
  text: string,
): Promise<void> {
  const typed = await services.dialogs.askToSave(`Export ${what}`, filter, stem);
  if (typed === null) return;
  const file = nameForFormat(typed, filter.extensions.join(''));
  if (file !== typed && existsSync(file) && !(await mayReplace(services, file))) return;
  try {
    writeWhole(file, text);
    showOutcome(services, { tone: 'news', title: 'Exported', text: file });
  } catch (error) {
    showOutcome(services, failureNotice(`Could not write ${path.basename(file)}`, error));
  }
}

export async function exportSave(services: Services): Promise<void> {
  const { play } = services.player;
  const save = play?.asSave();
  if (save) await exportText(services, 'the save', FILTERS.save, save.story.title, writeSave(save));
}

export async function exportTranscript(services: Services): Promise<void> {
  const { play } = services.player;
  if (!play) return;
  const { title } = play.info;
  const text = transcriptText(title, play.session.turns);
  await exportText(services, 'the transcript', FILTERS.text, `${title} transcript`, text);
}

export async function exportCsv(services: Services, withRubric: boolean): Promise<void> {
  const { checker } = services;
  const table = checker.csv(withRubric);
  if (table === null) showOutcome(services, problem(STALE_TABLE));
  else await exportText(services, 'the table', FILTERS.csv, checker.title, table);
}

export async function exportGraph(services: Services, svg: string): Promise<void> {
  const stem = `${services.navigation.editor?.session?.story.title ?? 'Story'} map`;
  await exportText(services, 'the picture', FILTERS.svg, stem, svg);
}

export function problem(text: string): Notice {
  return { tone: 'problem', title: 'Nothing was written', text };
}

export function noticeOf(outcome: ReturnType<typeof writeConverted>, file: string): Notice {
  switch (outcome.result) {
    case 'written':
      return { tone: 'news', title: 'Exported', text: [file, ...outcome.notes].join('\n') };
    case 'refused': {
      const rest = (count: number): string => `And ${countOf(count, 'more reason')}.`;
      return problem(someOf(outcome.reasons, MOST_REASONS_SHOWN, rest).join('\n'));
    }
    case 'failed':
      return problem(`Writing failed because ${outcome.reason}.`);
    case 'is-source':
      return problem("That is the story's own file. Choose another name.");
    default:
      return problem(`${path.basename(file)} was left as it was.`);
  }
}

async function warnOfProblems(services: Services, story: StoryOnDisk, file: string): Promise<void> {
  const { screen, newRunner } = services;
  const name = path.basename(file);
  const topic = `flaws of ${file}`;
  screen.notify({ withdraw: topic });
  const runner = newRunner();
  const job = { type: 'report', path: story.path, files: story.files } as const;
  const end = await runner.run(job, (event) => {
    const text = event.type === 'report' ? exportWarnings(event.report).join('\n') : '';
    if (text !== '') screen.notify({ tone: 'problem', title: `${name} has problems`, text, topic });
  });
  runner.stop();
  if (end instanceof Error) screen.notify(failureNotice(`Could not check ${name}`, end));
}

/** The open story with all that is on screen. If it cannot be read, the author is told so. */
export async function storyToExport(services: Services): Promise<StoryOnDisk | null> {
  await services.navigation.editor?.editedStory.pendingEdits.finish();
  const story = await services.navigation.story();
  if (!story) showOutcome(services, problem(UNREADABLE.refused));
  return story;
}

/** Asks where to write a story in the format with this extension. Returns the file, if it was written. */
export async function saveStoryAs(
  services: Services,
  story: StoryOnDisk,
  extension: string,
  plain = false,
): Promise<string | null> {
  const name = OUTPUT_FORMATS.find((each) => each.extension === extension)?.name ?? extension;
  const [filter, stem] = [{ name, extensions: [extension] }, path.parse(story.path).name];
  const typed = await services.dialogs.askToSave('Export the story', filter, stem);
  if (typed === null) return null;
  const file = nameForFormat(typed, extension);
  let outcome = writeConverted(story, file, { replace: file === typed, plain });
  if (outcome.result === 'exists') {
    if (!(await mayReplace(services, file))) return null;
    outcome = writeConverted(story, file, { replace: true, plain });
  }
  showOutcome(services, noticeOf(outcome, file));
  return outcome.result === 'written' ? file : null;
}

/** Writes the open story in another story format. `kind` is an extension, or one such as `plain-json`. */
export async function exportStory(services: Services, kind: string): Promise<void> {
  const extension = kind.replace('plain-', '');
  const story = await storyToExport(services);
  // Nobody should have to choose a file for a story that can never be converted.
  const why = story && EDITING[story.format].whyNotConverted;
  if (why) showOutcome(services, problem(why));
  const file = story && !why && (await saveStoryAs(services, story, extension, extension !== kind));
  if (story && file) await warnOfProblems(services, story, file);
}

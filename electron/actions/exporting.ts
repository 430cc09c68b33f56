import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FileFilter } from 'electron';
import type { Notice } from '../../shared/ipc';
import { exportWarnings } from '../../shared/report/export-warnings';
import { writeSave } from '../../shared/saves/journal';
import { countOf } from '../../shared/text/prose';
import { transcriptText } from '../../shared/transcript/shown-turn';
import { FILTERS } from '../dialogs';
import { nameForFormat } from '../files/name-for-format';
import type { StoryOnDisk } from '../files/read-story';
import { OUTPUT_FORMATS, writeConverted } from '../files/write-converted';
import type { WriteResult } from '../files/write-converted';
import type { Parts } from '../parts';
import { writeWhole } from '../files/disk';
import { failureNotice } from '../storage/notices';
import { UNREADABLE } from '../write/workshop';

const MOST_REASONS_SHOWN = 4;

/** Each export's outcome takes the place of the last one's. */
function tellOutcome({ screen }: Parts, notice: Notice): void {
  screen.notify({ ...notice, topic: 'export' });
}

/** The save dialog asks only about the name that was typed, which may have had another ending. */
async function mayReplace({ dialogs }: Parts, file: string): Promise<boolean> {
  const reply = await dialogs.ask({
    message: `Replace ${path.basename(file)}?`,
    detail: `A file in this format ends in ${path.extname(file)}, and one of that name is already there.`,
    replies: ['Cancel', 'Replace'],
    cancel: 'Cancel',
  });
  return reply === 'Replace';
}

async function exportText(
  parts: Parts,
  what: string,
  filter: FileFilter,
  stem: string,
  text: string,
): Promise<void> {
  const typed = await parts.dialogs.askToSave(`Export ${what}`, filter, stem);
  if (typed === null) return;
  const file = nameForFormat(typed, filter.extensions.join(''));
  if (file !== typed && existsSync(file) && !(await mayReplace(parts, file))) return;
  try {
    writeWhole(file, text);
    tellOutcome(parts, { tone: 'news', title: 'Exported', text: file });
  } catch (error) {
    tellOutcome(parts, failureNotice(`Could not write ${path.basename(file)}`, error));
  }
}

export async function exportSave(parts: Parts): Promise<void> {
  const { play } = parts.player;
  const save = play?.asSave();
  if (save) await exportText(parts, 'the save', FILTERS.save, save.story.title, writeSave(save));
}

export async function exportTranscript(parts: Parts): Promise<void> {
  const { play } = parts.player;
  if (!play) return;
  const { title } = play.info;
  const text = transcriptText(title, play.session.turns);
  await exportText(parts, 'the transcript', FILTERS.text, `${title} transcript`, text);
}

export async function exportCsv(parts: Parts, withRubric: boolean): Promise<void> {
  const { checker } = parts;
  await exportText(parts, 'the table', FILTERS.csv, checker.title, checker.csv(withRubric));
}

export async function exportGraph(parts: Parts, svg: string): Promise<void> {
  const stem = `${parts.desk.workshop?.session?.story.title ?? 'Story'} graph`;
  await exportText(parts, 'the graph', FILTERS.svg, stem, svg);
}

function noticeOf(outcome: WriteResult, file: string): Notice {
  const problem = (text: string): Notice => ({
    tone: 'problem',
    title: 'Nothing was written',
    text,
  });
  switch (outcome.result) {
    case 'written':
      return { tone: 'news', title: 'Exported', text: [file, ...outcome.notes].join('\n') };
    case 'refused': {
      const unshown = outcome.reasons.length - MOST_REASONS_SHOWN;
      const more = unshown > 0 ? [`And ${countOf(unshown, 'more reason')}.`] : [];
      return problem([...outcome.reasons.slice(0, MOST_REASONS_SHOWN), ...more].join('\n'));
    }
    case 'failed':
      return problem(`Writing failed because ${outcome.reason}.`);
    case 'is-source':
      return problem("That is the story's own file. Choose another name.");
    default:
      return problem(`${path.basename(file)} was left as it was.`);
  }
}

async function warnOfFlaws(parts: Parts, { files }: StoryOnDisk, file: string): Promise<void> {
  const { screen, newRunner } = parts;
  const name = path.basename(file);
  const topic = `flaws of ${file}`;
  screen.notify({ withdraw: topic });
  const runner = newRunner();
  const end = await runner.run({ type: 'report', files }, (event) => {
    const text = event.type === 'report' ? exportWarnings(event.report).join('\n') : '';
    if (text !== '') screen.notify({ tone: 'problem', title: `${name} has problems`, text, topic });
  });
  runner.stop();
  if (end instanceof Error) screen.notify(failureNotice(`Could not check ${name}`, end));
}

/** Writes the open story in another format, or as a web page. */
export async function exportStory(parts: Parts, extension: string): Promise<void> {
  const { desk, dialogs } = parts;
  const { story } = desk;
  const format = OUTPUT_FORMATS.find((each) => each.extension === extension);
  if (!story || !format) {
    tellOutcome(parts, { tone: 'problem', title: 'Nothing was written', text: UNREADABLE.refused });
    return;
  }
  const filter = { name: format.name, extensions: [extension] };
  const typed = await dialogs.askToSave('Export the story', filter, path.parse(story.path).name);
  if (typed === null) return;
  const file = nameForFormat(typed, extension);
  let outcome = writeConverted(story, file, { replace: file === typed });
  if (outcome.result === 'exists') {
    if (!(await mayReplace(parts, file))) return;
    outcome = writeConverted(story, file, { replace: true });
  }
  tellOutcome(parts, noticeOf(outcome, file));
  if (outcome.result === 'written') await warnOfFlaws(parts, story, file);
}

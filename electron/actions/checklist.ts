import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { copyPathOf } from '../../node/class-set/checklist';
import { moveFile, writeWhole } from '../../node/files/disk';
import { readSource, readStory, type StoryOnDisk } from '../../node/files/read-story';
import { writeConverted } from '../../node/files/write-converted';
import { BUNDLED } from '../../shared/check/marking/bundled-schemes';
import { readScheme } from '../../shared/check/marking/scheme';
import { isBonus } from '../../shared/check/report/copies';
import type { ChecklistState } from '../../shared/ipc/checklist';
import { isFailure } from '../../shared/story/diagnostics';
import { FILTERS } from '../dialogs';
import type { Services } from '../services';
import { checklistFile, type ChecklistFile } from '../storage/checklists';
import { failureNotice } from '../storage/failure-notices';
import type { JobRunner } from '../worker/job-runner';
import { freeNameBeside } from './copy-as-json';
import { noticeOf } from './exporting';

const OFF: ChecklistState = { choice: 'none', title: '', items: [], hasProgram: false };

const hashOfFile = (file: string): string =>
  createHash('sha256').update(readFileSync(file)).digest('hex');

function settingsOf({ dataFolder, library, screen }: Services, story: string): ChecklistFile {
  return checklistFile(dataFolder, library.idOf(story), screen.notify);
}

/** Asks before a copy is replaced that holds somebody's own work. Bonus work is moved, not lost. */
async function makeWayFor(
  { dialogs }: Services,
  story: StoryOnDisk,
  file: string,
): Promise<boolean> {
  const old = readStory(file);
  const name = path.basename(file);
  const isMore = !isFailure(old) && isBonus(old);
  const aside = freeNameBeside(file, isMore ? '_bonus' : ' (old)');
  const keep = `Keep It as ${path.basename(aside)}`;
  const reply = await dialogs.ask({
    message: `${name} holds ${isMore ? 'bonus work' : 'writing that Wayfork did not put there'}.`,
    detail: `A new copy will have only what is in ${story.file}.`,
    replies: isMore ? [keep, 'Cancel'] : [keep, 'Replace It', 'Cancel'],
    cancel: 'Cancel',
  });
  if (reply === keep) moveFile(file, aside);
  return reply !== 'Cancel';
}

/** Writes a saved story's copy in the assignment's other format. */
async function writeCopyOf(services: Services, main: string): Promise<void> {
  const { screen } = services;
  const story = readStory(main);
  if (isFailure(story)) throw new Error('the story cannot be read');
  const [file, settings] = [copyPathOf(story), settingsOf(services, main)];
  const isOurs = existsSync(file) && hashOfFile(file) === settings.value?.copyHash;
  let outcome = writeConverted(story, file, { plain: true, replace: isOurs });
  if (outcome.result === 'exists') {
    if (!(await makeWayFor(services, story, file))) return;
    outcome = writeConverted(story, file, { plain: true, replace: true });
  }
  if (outcome.result === 'written') settings.set({ ...settings.value, copyHash: hashOfFile(file) });
  // The checklist shows that all went well, so a notice is needed only if there is more to say.
  if (outcome.result === 'written' && outcome.notes.length === 0)
    screen.notify({ withdraw: 'export' });
  else screen.notify({ ...noticeOf(outcome, file), topic: 'export' });
}

/** Turns the checklist on for a new story, and gives it its copy unless that name is taken. */
export async function startAssignment(
  services: Services,
  main: string,
  scheme: string,
): Promise<void> {
  settingsOf(services, main).set({ scheme });
  const story = readStory(main);
  if (!isFailure(story) && !existsSync(copyPathOf(story))) await writeCopyOf(services, main);
}

/** The marking scheme as a checklist, for the story that is being checked or written. */
export class Checklist {
  private readonly runner: JobRunner;

  constructor(private readonly services: Services) {
    this.runner = services.newRunner();
  }

  private get path(): string | undefined {
    return this.services.navigation.editor?.path ?? this.services.checker.storyPath;
  }

  async state(): Promise<ChecklistState | undefined> {
    const { path: main, services } = this;
    const chosen = main && settingsOf(services, main).value?.scheme;
    if (!main || !chosen) return OFF;
    const choice = BUNDLED.has(chosen) ? chosen : 'own';
    const scheme = BUNDLED.get(chosen) ?? readScheme(readSource(chosen));
    const failed = (heading: string, detail: string): ChecklistState => {
      const items = [{ heading, passed: false, detail, lines: [] }];
      return { ...OFF, choice, title: path.basename(chosen), items };
    };
    if ('fault' in scheme) return failed('The scheme can be read', scheme.fault);
    const { sources: files, files: [file] = [] } = services.navigation.editor?.editedStory ?? {};
    const job = { type: 'checklist', path: main, files, bytes: file?.bytes, scheme } as const;
    let items: ChecklistState['items'] | undefined;
    const end = await this.runner.run(job, (event) => {
      if (event.type === 'checklist') ({ items } = event);
    });
    if (end instanceof Error) return failed('The story can be marked', end.message);
    const hasProgram = scheme.rules.some(({ rule }) => rule === 'program');
    return items && { choice, title: scheme.title, file: path.basename(main), items, hasProgram };
  }

  /** `choice` is a bundled scheme's id, `file` to ask for the teacher's, or `none`. */
  async choose(choice: string): Promise<void> {
    const { path: main, services } = this;
    const file =
      choice === 'file' &&
      (await services.dialogs.askToOpen('Open a marking scheme', FILTERS.scheme));
    if (!main || file === null) return;
    const settings = settingsOf(services, main);
    settings.set({ ...settings.value, scheme: file || (BUNDLED.has(choice) ? choice : undefined) });
    this.runner.stop();
  }

  /** What is handed in is the saved file, so each of these saves the story first. */
  async mend(how: 'writeCopy' | 'saveAsUtf8'): Promise<void> {
    const { path: main, services } = this;
    const edited = services.navigation.editor?.editedStory;
    if (!main || (edited && !(await edited.save()))) return;
    try {
      if (services.library.isShipped(main)) throw new Error('this story came with Wayfork');
      if (how === 'writeCopy') await writeCopyOf(services, main);
      else if (edited) writeWhole(main, edited.texts.main);
      await edited?.followDisk();
    } catch (error) {
      services.screen.notify({ ...failureNotice('Nothing was written', error), topic: 'export' });
    }
  }
}

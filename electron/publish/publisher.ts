import path from 'node:path';
import * as v from 'valibot';
import { designOf, withDesign } from '../../node/files/designs';
import { listFolderFiles } from '../../node/files/list-folder-files';
import type { StoryOnDisk } from '../../node/files/read-story';
import { exportWarnings } from '../../shared/check/report/summary';
import { isSameValue } from '../../shared/edit/content';
import { EDITING } from '../../shared/formats/editing';
import type { DesignHome, PagePreview } from '../../shared/ipc/publish';
import type { PublishFindings, PublishSetup } from '../../shared/ipc/publish';
import { designSchema, type StoryDesign } from '../../shared/story/design';
import { needsTyping } from '../../shared/story/hidden-tools';
import { isFontName } from '../../shared/story/pictures';
import { saveStoryAs, storyToExport } from '../actions/exporting';
import { FILTERS } from '../dialogs';
import type { Services } from '../services';
import { StoredFile } from '../storage/stored-file';
import { WriteGuard } from '../storage/write-guard';
import type { Job, JobEvent, JobRunner } from '../worker/job-runner';
import { offerPage } from './preview-page';

/** `own` is the design that the story itself had. Once that changes, `chosen` is out of date. */
const rememberedSchema = v.object({ own: designSchema, chosen: designSchema });

const isPictureName = (name: string): boolean =>
  FILTERS.picture.extensions.includes(path.extname(name).slice(1).toLowerCase());

/** Runs a job and gives its last event, or nothing if the job was cancelled. */
async function resultOf(runner: JobRunner, job: Job): Promise<JobEvent | undefined> {
  let result: JobEvent | undefined;
  const end = await runner.run(job, (event) => (result = event));
  if (end instanceof Error) throw end;
  return result;
}

/** Answers the Publish dialog, about the story as it was when the dialog opened. */
export class Publisher {
  private story: StoryOnDisk | null = null;
  private readonly checker: JobRunner;
  private readonly builder: JobRunner;

  constructor(private readonly services: Services) {
    [this.checker, this.builder] = [services.newRunner(), services.newRunner()];
  }

  async start(): Promise<PublishSetup | undefined> {
    const story = (this.story = await storyToExport(this.services));
    if (!story) return undefined;
    const [own, remembered] = [designOf(story), this.memoryOf(story).value];
    const files = listFolderFiles(story.path);
    return {
      design: remembered && isSameValue(remembered.own, own) ? remembered.chosen : own,
      home: this.homeOf(story),
      pictures: files.filter(isPictureName),
      fonts: files.filter(isFontName),
      needsTyping: needsTyping(story.story),
    };
  }

  async check(): Promise<PublishFindings | undefined> {
    if (!this.story) return undefined;
    const { path, files } = this.story;
    const report = this.services.navigation.editor?.analyser.reportOf(this.story);
    const result = report
      ? ({ type: 'report', report } as const)
      : await resultOf(this.checker, { type: 'report', path, files });
    if (result?.type !== 'report') return undefined;
    return { report: result.report, warnings: exportWarnings(result.report) };
  }

  async preview(design: StoryDesign): Promise<PagePreview | undefined> {
    if (!this.story) return undefined;
    const { path, files } = this.story;
    const result = await resultOf(this.builder, { type: 'page', path, files, design });
    return result?.type === 'page'
      ? { url: offerPage(result.html), notes: result.notes }
      : undefined;
  }

  /** Asks where the page goes and writes it. Returns whether it was written. */
  async publish(chosen: StoryDesign): Promise<boolean> {
    const { story, services } = this;
    if (!story || !(await saveStoryAs(services, withDesign(story, chosen), 'html'))) return false;
    if (this.homeOf(story) === 'story') this.memoryOf(story).delete();
    else this.memoryOf(story).set({ own: designOf(story), chosen });
    return true;
  }

  stop(): void {
    this.story = null;
    this.checker.stop();
    this.builder.stop();
    offerPage(null);
  }

  private homeOf({ path: file, format }: StoryOnDisk): DesignHome {
    const { library, navigation } = this.services;
    const settings = EDITING[format].writer?.holds.settings;
    if (library.isShipped(file)) return 'bundled';
    if (settings !== true && !settings?.look) return 'plain-format';
    return navigation.editor ? 'story' : 'not-editing';
  }

  private memoryOf(story: StoryOnDisk): StoredFile<v.InferOutput<typeof rememberedSchema>> {
    const { dataFolder, library, screen } = this.services;
    const name = 'the look that this story was published with';
    return new StoredFile(path.join(dataFolder, 'designs', `${library.idOf(story.path)}.json`), {
      format: { kind: 'design', version: 1, schema: rememberedSchema },
      name,
      afterDamage: 'The story is whole. Choose its look again.',
      guard: new WriteGuard(name, screen.notify),
      notify: screen.notify,
    });
  }
}

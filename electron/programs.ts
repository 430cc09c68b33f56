import path from 'node:path';
import type { FoundStudent } from '../node/class-set/found';
import { readStory } from '../node/files/read-story';
import { testPrograms, type ProgramOptions } from '../node/program/test-class';
import { testProgram } from '../node/program/test-program';
import type { ProgramPlan } from '../shared/check/program/plan';
import type { ProgramResult } from '../shared/check/program/result';
import { orThrow } from '../shared/story/diagnostics';
import { countOf } from '../shared/util/text/prose';
import { FILTERS, type Dialogs } from './dialogs';
import type { JobRunner } from './worker/job-runner';
import type { EditedStory } from './write/edited-story';

/** The one place in the app that runs a command. It asks first, every time, in a dialog that no page can answer. */
export class Programs {
  private stopping = new AbortController();

  constructor(
    private readonly dialogs: Dialogs,
    private readonly runner: JobRunner,
  ) {}

  /** Each of the two tests gives `null` if the user declines or cancels. */
  async testStory(
    command: string,
    file: string,
    edited?: EditedStory,
  ): Promise<ProgramResult | null> {
    const folder = path.dirname(file);
    const where = `in ${folder}${edited?.isDirty ? ', once your story is saved' : ''}`;
    return this.confirmAndRun(command, where, async (signal) => {
      if (edited?.isDirty && !(await edited.save())) return null;
      const plan = (await this.plan([file])).get(file);
      if (!plan) throw new Error('the story cannot be read, so no program can be tested on it');
      return testProgram(plan, { command, folder, signal });
    });
  }

  async testClass(
    command: string,
    students: readonly FoundStudent[],
    { withOwnStory, onProgress }: { withOwnStory: boolean } & Pick<ProgramOptions, 'onProgress'>,
  ): Promise<Map<string, ProgramResult> | null> {
    const file = withOwnStory
      ? await this.dialogs.askToOpen('Choose your story', FILTERS.story)
      : undefined;
    if (file === null) return null;
    const story = file === undefined ? undefined : orThrow(readStory(file));
    const where = `for ${countOf(students.length, 'student')}, in a temporary copy of their files`;
    return this.confirmAndRun(command, where, (signal) =>
      testPrograms(students, { command, story, signal, onProgress, plan: this.plan }),
    );
  }

  cancel(): void {
    this.stopping.abort();
    this.runner.stop();
  }

  private async confirmAndRun<T>(
    command: string,
    where: string,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | null> {
    this.cancel();
    const { signal } = (this.stopping = new AbortController());
    const reply = await this.dialogs.ask({
      message: 'Run this command?',
      detail: `${command}\n\nIt will be run several times ${where}. It runs with your own rights, so it can read, change or delete any file that you can. Run only programs that you trust.`,
      replies: ['Cancel', 'Run It'],
      cancel: 'Cancel',
    });
    try {
      return reply === 'Run It' && !signal.aborted ? await work(signal) : null;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  private readonly plan = async (stories: string[]): Promise<ReadonlyMap<string, ProgramPlan>> => {
    let plans: ReadonlyMap<string, ProgramPlan> = new Map();
    const end = await this.runner.run({ type: 'plan', stories }, (event) => {
      if (event.type === 'plans') ({ plans } = event);
    });
    if (end instanceof Error) throw end;
    if (end === 'done') this.runner.stop();
    return plans;
  };
}

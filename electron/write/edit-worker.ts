import path from 'node:path';
import type { CardData, EditOutcome, StoryEdit } from '../../shared/edit/story-edit';
import type { JobEvent, JobRunner } from '../worker/job-runner';
import type { EditedStory } from './edited-story';

type EditorQuery = { type: 'change'; edit: StoryEdit } | { type: 'card'; name: string | null };

/** Works out edits and cards in turn, on another thread, since keys pass through the main one. */
export class EditWorker {
  private last: Promise<JobEvent | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly editedStory: EditedStory,
    private readonly runner: JobRunner,
  ) {}

  async change(edit: StoryEdit): Promise<EditOutcome> {
    const event = await this.ask({ type: 'change', edit });
    return event?.type === 'change'
      ? event.outcome
      : { refused: 'That change could not be worked out, so nothing was done.' };
  }

  async card(name: string | null): Promise<CardData | undefined> {
    const event = await this.ask({ type: 'card', name });
    return event?.type === 'card' ? event.card : undefined;
  }

  stop(): void {
    void this.last.then(() => this.runner.stop());
  }

  private ask(query: EditorQuery): Promise<JobEvent | undefined> {
    const job = {
      ...query,
      file: path.basename(this.editedStory.path),
      texts: this.editedStory.texts,
    };
    this.last = this.last.then(async () => {
      let answer: JobEvent | undefined;
      await this.runner.run(job, (event) => (answer = event));
      return answer;
    });
    return this.last;
  }
}

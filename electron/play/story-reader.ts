import path from 'node:path';
import { failure, isFailure, type Failure } from '../../shared/story/diagnostics';
import { reasonFor } from '../../node/files/file-errors';
import { decodeBytes } from '../../shared/formats/decode';
import { detectFormat, FORMATS } from '../../shared/formats/formats';
import { readPart } from '../../node/files/disk';
import { mainFileOf } from '../../node/files/projects';
import { readStory, storiesInArchive, type StoryOnDisk } from '../../node/files/read-story';
import { storySize } from '../../node/files/story-paths';
import type { Screen } from '../../shared/ipc/screen';
import type { JobEvent, JobRunner } from '../worker/job-runner';
import { unpack } from '../worker/story-transfer';
import { rememberInfo } from '../../node/files/story-info';

/** A smaller story loads in less time than a thread takes to start. */
const LARGE_BYTES = { usually: 1024 * 1024, ifSlow: 8192 };

/** The format is told from the text, since compiled ink has no extension of its own. */
function isQuickToRead(file: string): boolean {
  const [size, main] = [storySize(file), mainFileOf(path.resolve(file))];
  if (size < LARGE_BYTES.ifSlow) return true;
  const { text } = decodeBytes(readPart(main, LARGE_BYTES.ifSlow));
  const format = detectFormat({ file: path.basename(main), text });
  return size < LARGE_BYTES.usually && !(format && FORMATS[format].slowness);
}

/** Reads stories for the app: a large one on a thread of its own, so that the window never freezes. */
export class StoryReader {
  private reads = 0;
  /** Call this with the user's choice among an archive's stories, or with `null` to cancel. */
  pick: (story: number | null) => void = () => undefined;

  constructor(
    private readonly runner: JobRunner,
    private readonly screen: Pick<Screen, 'send'>,
  ) {}

  /** Gives `null` if the read was cancelled, or if another began meanwhile. */
  async read(file: string): Promise<StoryOnDisk | Failure | null> {
    this.cancel();
    if (isQuickToRead(file)) return readStory(file);
    const read = this.reads;
    const name = path.basename(file);
    const show = (share: number | null): void => {
      if (read === this.reads)
        this.screen.send({ type: 'opening', opening: { file: name, share } });
    };
    show(null);
    const loaded = await this.readInBackground(file, show);
    if (read !== this.reads) return null;
    this.cancel();
    return loaded;
  }

  /** Like `read`, but asks the user which story to read if the file is a Twine archive of several. */
  async readOrAsk(file: string): Promise<StoryOnDisk | Failure | null> {
    const loaded = await this.read(file);
    const isArchive = loaded && isFailure(loaded) && loaded.problem.code === 'several-stories';
    const stories = isArchive ? storiesInArchive(file) : [];
    if (stories.length === 0) return loaded;
    const titles = stories.map(({ title }) => title);
    const opening = { file: path.basename(file), share: null, titles };
    this.screen.send({ type: 'opening', opening });
    const number = await new Promise<number | null>((resolve) => (this.pick = resolve));
    const picked = stories[number ?? -1];
    return picked ? this.read(file + picked.suffix) : null;
  }

  cancel(): void {
    this.pick(null);
    this.reads++;
    this.runner.stop();
    this.screen.send({ type: 'opening', opening: null });
  }

  private async readInBackground(
    file: string,
    show: (share: number) => void,
  ): Promise<StoryOnDisk | Failure | null> {
    const events: JobEvent[] = [];
    const end = await this.runner.run({ type: 'read', file }, (event) => events.push(event));
    if (end instanceof Error)
      return failure('unreadable-file', { file: path.basename(file) }, reasonFor(end));
    const [event] = events;
    if (event?.type === 'unreadable') return event.failure;
    if (event?.type !== 'story') return null;
    const loaded = await unpack(event.transfer, show);
    rememberInfo(loaded, event.info);
    return loaded;
  }
}

import { existsSync } from 'node:fs';
import { storyExists } from '../../node/files/archives';
import { withBundledDesign } from '../../node/files/designs';
import { readAlone, type StoryOnDisk } from '../../node/files/read-story';
import { forgetInfo } from '../../node/files/story-info';
import { watchStory } from '../../node/files/watch-files';
import { watchPictures } from '../../node/files/watch-pictures';
import { latestOf, takesOver } from '../../shared/ipc/latest';
import { Presenter } from '../../shared/ipc/presenter';
import type { Screen } from '../../shared/ipc/screen';
import type { Save } from '../../shared/play/saves/journal';
import type { Advice } from '../../shared/play/session/hints/advice';
import type { HintQuery } from '../../shared/play/session/hints/hints';
import type { Session } from '../../shared/play/session/session';
import { isFailure } from '../../shared/story/diagnostics';
import { illustratedInfo } from '../pictures';
import { explain, unopenedNotice } from '../storage/failure-notices';
import type { Library } from '../storage/library';
import type { SettingsStore } from '../storage/settings-store';
import type { JobRunner } from '../worker/job-runner';
import { quickResume } from './quick-resume';
import { LibraryGame } from './library-game';
import { StoryReader } from './story-reader';

const CUT_SHORT = 'It looks half written. If it is meant to end there, open it again.';

/**
 * Whether a story's file looks as if an editor is halfway through writing it. Plain text still loads
 * then, so the signs are that it has lost its last vertex, and either stops in mid-line or links to a
 * lost one.
 */
function looksCutShort(before: StoryOnDisk, after: StoryOnDisk): boolean {
  const [was, now] = [before.files.main.bytes, after.files.main.bytes];
  if (now.length >= was.length) return false;
  const lostVertices = before.story.byId.filter(({ name }) => !after.story.vertices.has(name));
  const lostItsEnd = lostVertices.length > 0 && lostVertices.at(-1) === before.story.byId.at(-1);
  if (!lostItsEnd || after.story.byId.length >= before.story.byId.length) return false;

  const lostNames = new Set(lostVertices.map(({ name }) => name));
  const linksToLost = after.story.byId.some(({ adjacent }) =>
    adjacent.some(({ target }) => target !== null && lostNames.has(target)),
  );
  const isPrefix = Buffer.compare(was.subarray(0, now.length), now) === 0;
  return linksToLost || (isPrefix && now.at(-1) !== '\n'.charCodeAt(0));
}

/** Holds the story being played, if any, and keeps the screen in step with the game and its file. */
export class Player extends Presenter {
  play: LibraryGame | null = null;
  onChange: () => void = () => undefined;
  onReload: (loaded: StoryOnDisk) => void = () => undefined;
  readonly reader: StoryReader;
  private readonly reloader: StoryReader;
  private readonly hintRunner: JobRunner;
  private stopWatching: () => void = () => undefined;
  private stopWatchingPictures: () => void = () => undefined;

  constructor(
    private readonly library: Library,
    private readonly settings: SettingsStore,
    screen: Screen,
    newRunner: () => JobRunner,
  ) {
    super(screen);
    this.hintRunner = newRunner();
    this.reader = new StoryReader(newRunner(), screen);
    this.reloader = new StoryReader(newRunner(), screen);
  }

  show(): void {
    const { play } = this;
    if (play) this.screen.send({ type: 'story', story: play.info, latest: latestOf(play.session) });
    else this.screen.send({ type: 'library', entries: this.library.entries() });
  }

  /** Reads a story. A failure is shown as a notice, and leaves the game in progress alone. */
  async read(file: string): Promise<StoryOnDisk | null> {
    const loaded = await this.reader.readOrAsk(file);
    if (!loaded || !isFailure(loaded)) return loaded;
    this.screen.notify(unopenedNotice(loaded));
    return null;
  }

  /** Plays a story from where it was left, or else from the given save. */
  start(loaded: StoryOnDisk, save?: Save): void {
    this.close();
    this.screen.send({ type: 'subject', path: loaded.path });
    this.followMove(loaded);
    this.library.gather(loaded);
    const early = save ? null : this.showQuickResume(loaded);
    this.play = this.createPlay(loaded);
    if (save) this.play.load(save);
    if (!early || !takesOver(this.play.session, early)) this.show();
    this.announce();
    this.stopWatching = watchStory(loaded.path, () => void this.reload());
  }

  /** Puts the game away, to be resumed. */
  close(): void {
    this.stopWatching();
    this.stopWatchingPictures();
    this.hintRunner.stop();
    this.reloader.cancel();
    this.play?.close();
    this.play = null;
  }

  leave(): void {
    this.close();
    this.show();
    this.announce();
  }

  /** Reloads the story's file after a change. If it is now broken, the last good version plays on. */
  async reload(): Promise<void> {
    const before = this.play;
    if (!before || !storyExists(before.loaded.path)) return;
    const { path } = before.loaded;
    const read = await this.reloader.read(path);
    if (!read || this.play !== before) return;
    // A game in one file of a project stays in that file.
    const loaded = isFailure(read) || read.path === path ? read : readAlone(path);
    if (isFailure(loaded) || looksCutShort(before.loaded, loaded)) {
      const text = isFailure(loaded) ? explain(loaded, before.loaded.file) : CUT_SHORT;
      const title = `Still playing the last good version of ${before.loaded.file}`;
      this.screen.notify({ tone: 'warning', title, text });
    } else if (loaded.fingerprint !== before.loaded.fingerprint) {
      this.goOnWith(loaded);
    }
  }

  protected quit(): null {
    this.leave();
    return null;
  }

  private goOnWith(loaded: StoryOnDisk): void {
    this.play?.close();
    this.play = this.createPlay(loaded);
    this.show();
    this.onReload(loaded);
  }

  private showQuickResume(loaded: StoryOnDisk): Session | null {
    const folder = this.library.folderOf(this.library.idOf(loaded.path));
    const early = quickResume(folder, withBundledDesign(loaded));
    if (early)
      this.screen.send({ type: 'story', story: illustratedInfo(loaded), latest: latestOf(early) });
    return early;
  }

  private createPlay(loaded: StoryOnDisk): LibraryGame {
    const advise = (query: HintQuery): null => {
      void this.fetchAdvice(loaded, query);
      return null;
    };
    this.stopWatchingPictures();
    this.stopWatchingPictures = watchPictures(loaded, () => {
      forgetInfo(loaded);
      this.goOnWith(loaded);
    });
    return new LibraryGame(loaded, this.library, advise);
  }

  private async fetchAdvice({ files, fingerprint }: StoryOnDisk, query: HintQuery): Promise<void> {
    const give = (advice: Advice): void =>
      this.advance((session) => session.receiveAdvice(query, advice));
    const job = { type: 'advise', files, fingerprint, query } as const;
    const end = await this.hintRunner.run(job, (event) => {
      if (event.type === 'advice') give(event.advice);
    });
    if (end instanceof Error) give({ kind: 'unknown' });
  }

  /** A new file with the same text as exactly one missing file takes over that one's saves. */
  private followMove(loaded: StoryOnDisk): void {
    const { library } = this;
    if (existsSync(library.folderOf(library.idOf(loaded.path)))) return;
    const [gone, other] = library.missingWith(loaded.fingerprint);
    if (gone !== undefined && other === undefined) library.relocate(gone, loaded);
  }

  private announce(): void {
    this.settings.change({ playing: this.play?.id ?? null, writing: null });
    this.onChange();
  }
}

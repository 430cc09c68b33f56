import { existsSync } from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Save } from '../../shared/saves/journal';
import type { Reply, Session } from '../../shared/session/session';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory, type StoryOnDisk } from '../files/read-story';
import type { Screen } from '../screen';
import type { Library } from '../storage/library';
import type { SettingsStore } from '../storage/settings-store';
import { Play } from './play';

/** Which story is open, if any, and keeping the screen in step with it. */
export class Player {
  play: Play | null = null;
  onChange: () => void = () => undefined;

  constructor(
    private readonly library: Library,
    private readonly settings: SettingsStore,
    private readonly screen: Screen,
  ) {}

  show(): void {
    const { play } = this;
    if (play) this.screen.send({ type: 'story', story: play.info, latest: play.current() });
    else this.screen.send({ type: 'library', entries: this.library.entries() });
  }

  /** A file that cannot be opened is explained, and the game in progress is left alone. */
  async read(file: string): Promise<StoryOnDisk | null> {
    this.screen.send({ type: 'opening', file: path.basename(file) });
    await nextTick();
    try {
      const loaded = readStory(file);
      if (!isFailure(loaded)) return loaded;
      const { file: name, line, message } = loaded.problem;
      const text = line === null ? message : `Line ${line}: ${message}`;
      this.screen.notify({ tone: 'problem', title: `Could not open ${name}`, text });
      return null;
    } finally {
      this.screen.send({ type: 'opening', file: null });
    }
  }

  async open(file: string): Promise<void> {
    const loaded = await this.read(file);
    if (loaded) this.start(loaded);
    else if (!this.play) this.show();
  }

  /** Plays a story from where it was left, or else from the given save. */
  start(loaded: StoryOnDisk, save?: Save): void {
    this.play?.close();
    this.followMove(loaded);
    const play = new Play(loaded, this.library, this.screen.notify.bind(this.screen));
    if (save) play.load(save);
    this.switchTo(play);
  }

  leave(): void {
    this.play?.close();
    this.switchTo(null);
  }

  /** `clickedAt` is the serial that a click was made for. Typing has none, and always counts. */
  advance(act: (session: Session) => Reply, clickedAt: number | null = null): void {
    const { play } = this;
    if (!play || (clickedAt !== null && !play.isCurrent(clickedAt))) return;
    const latest = play.advance(act);
    if (latest.view.status === 'quit') this.leave();
    else this.screen.send({ type: 'turns', latest });
  }

  /** A file that is new here, and the same as one that has gone missing, is that one moved. */
  private followMove(loaded: StoryOnDisk): void {
    const { library } = this;
    if (existsSync(library.folderOf(library.idOf(loaded.path)))) return;
    const [gone, other] = library.missingWith(loaded.fingerprint);
    if (gone !== undefined && other === undefined) library.relocate(gone, loaded);
  }

  private switchTo(play: Play | null): void {
    this.play = play;
    this.settings.change({ playing: play?.id ?? null });
    this.show();
    this.onChange();
  }
}

import { statSync } from 'node:fs';
import path from 'node:path';
import { namesIn, readIfPresent, writeWhole } from '../../node/files/disk';
import { reasonFor } from '../../node/files/file-errors';
import { savedStoryOf, type StoryOnDisk } from '../../node/files/read-story';
import { projectPaths } from '../../node/files/story-paths';
import { attempt } from '../../shared/util/attempt';
import { note, refused, told, type Outcome } from '../../shared/engine/game/outcome';
import { LIMITS } from '../../shared/util/limits';
import { readSave, saveOf, writeSave, type Save } from '../../shared/play/saves/journal';
import { isUnedited, resume } from '../../shared/play/saves/resume';
import { holdsIn, isGameOf } from '../../shared/play/saves/same-story';
import type { Host, Restored } from '../../shared/play/session/host';
import type { Session } from '../../shared/play/session/session';
import { mayBeOld } from '../../shared/play/upgrade/saved-games';
import { quoted } from '../../shared/util/text/prose';

const EXTENSION = '.wayfork-save';

interface Usable {
  readonly file: string;
  readonly save: Save;
  readonly savedAt: number;
}
/** A file under one of the save's possible names. `fault` completes a sentence, as in "is damaged". */
type Found = Usable | { readonly file: string; readonly fault: string };

/**
 * `save` and `restore` in the terminal. The file is named after the story's, with a number if that
 * name is taken by anything but a save of this very story.
 */
export class SaveFile implements Host {
  private readonly stem: string;
  /** The file that was last restored, which may be from before the story was edited. */
  private adopted: string | undefined;

  constructor(
    private readonly loaded: StoryOnDisk,
    private readonly session: Session,
    private readonly folder: string,
  ) {
    this.stem = path.parse(loaded.path).name;
  }

  save(): Outcome {
    const found = this.candidates();
    const own = usableAmong(found).find((each) =>
      this.isExact(each) ? !this.isCutShort(each) : each.file === this.adopted,
    );
    const file = own?.file ?? this.freeName(found);
    try {
      writeWhole(file, writeSave(saveOf(savedStoryOf(this.loaded), this.session.history)));
    } catch (error) {
      return refused(`The game could not be saved in ${file}: ${reasonFor(error)}.`);
    }
    const [taken] = own ? [] : found;
    const aside = taken ? ` ${path.basename(taken.file)} was left as it is.` : '';
    return told(note(`Saved in ${file}. Type restore to return to it.${aside}`));
  }

  restore(): Outcome | Restored {
    const found = this.candidates();
    const usable = usableAmong(found);
    const best = usable.find((each) => this.isExact(each)) ?? usable[0];
    if (!best) {
      const faults = found.flatMap((each) =>
        'fault' in each ? `${each.file} ${each.fault}.` : [],
      );
      return refused(
        faults.length > 0
          ? `${faults.join(' ')} Your game has not changed.`
          : `There is no ${this.nameFor(1)}. Type save to make it.`,
      );
    }
    this.adopted = best.file;
    const { session, isChanged } = resume(this.loaded, best.save, {
      newSeed: () => best.save.seed,
    });
    const remark = isChanged && session.turns.slice(1).at(-1)?.paragraphs[0]?.text;
    return { past: session.history, remark: `Restored from ${best.file}. ${remark || ''}`.trim() };
  }

  private isExact({ save }: Usable): boolean {
    return isUnedited(save.story, this.loaded);
  }

  /** Whether the file has moves that cannot be replayed in the very same story. It is never overwritten. */
  private isCutShort({ save }: Usable): boolean {
    return mayBeOld(save) && !holdsIn(save, this.loaded.story);
  }

  private nameFor(number: number, stem = this.stem): string {
    return path.join(this.folder, `${stem}${number > 1 ? ` (${number})` : ''}${EXTENSION}`);
  }

  private freeName(found: readonly Found[]): string {
    let number = 1;
    while (found.some(({ file }) => file === this.nameFor(number))) number++;
    return this.nameFor(number);
  }

  /** The files under all the names that this story's save may have. */
  private candidates(): Found[] {
    const numbers = namesIn(this.folder).map((name) => Number(/\((\d+)\)\.[^.]*$/.exec(name)?.[1]));
    const suffixes = new Set([1, ...numbers.filter((number) => number > 1)]);
    const under = (stem: string): Found[] =>
      [...suffixes].flatMap((number) => this.inspect(this.nameFor(number, stem)) ?? []);
    // A game may have been saved under the name of another file of its project.
    const others = projectPaths(this.loaded.path)
      .flatMap(([, file]) => under(path.parse(file).name))
      .filter((each) => 'save' in each && holdsIn(each.save, this.loaded.story));
    return [...under(this.stem), ...others];
  }

  private inspect(file: string): Found | null {
    try {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats) return null;
      if (!stats.isFile() || stats.size > LIMITS.fileBytes) return { file, fault: 'is not a save' };
      const reading = readSave(readIfPresent(file) ?? '');
      if (reading.state === 'newer') return { file, fault: 'is from a newer Wayfork' };
      if (reading.state === 'damaged') return { file, fault: 'is damaged, or is not a save' };
      const { save } = reading;
      if (isGameOf(save, this.loaded)) return { file, save, savedAt: stats.mtimeMs };
      return { file, fault: `is a save of another story, called ${quoted(save.story.title)}` };
    } catch (error) {
      return { file, fault: `cannot be read: ${reasonFor(error)}` };
    }
  }
}

/** The game that was saved in a folder under the name of a story's file, if there is one. */
export function gamesNamedAfter(file: string, folder: string): Save[] {
  const saved = path.join(folder, path.parse(file).name + EXTENSION);
  const isFile = attempt(() => statSync(saved))?.isFile();
  const reading = readSave((isFile && attempt(() => readIfPresent(saved))) || '');
  return reading.state === 'whole' ? [reading.save] : [];
}

/** The saves that can be restored, newest first. */
function usableAmong(found: readonly Found[]): Usable[] {
  return found.filter((each) => 'save' in each).sort((a, b) => b.savedAt - a.savedAt);
}

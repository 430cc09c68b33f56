import path from 'node:path';
import { attempt } from '../../shared/attempt';
import { pairCopies, signatureOf, sketchOf, sketchOfUnreadable } from '../../shared/report/copies';
import { mayBeOneOwner, ownerOf } from '../../shared/report/owners';
import type { Copy } from '../../shared/report/rubric';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory } from '../files/read-story';
import { storiesIn } from './find-stories';
import type { FoundFile, FoundStories } from './found';

/** A folder with more stories than this is not one student's. */
const MOST_OF_ONE_OWNER = 4;

interface Owner {
  /** The folder in the class's that holds the file, or `''` if it lies there itself. */
  readonly top: string;
  readonly folder: string;
  readonly words: readonly string[];
}

/** Relates the stories of a class set by their owners. They are read again, so that memory stays flat. */
export class HandIns {
  private readonly pairsByFolder = new Map<string, Map<string, string>>();
  private readonly storiesByFolder = new Map<string, number>();
  private readonly alike = new Map<FoundFile, FoundFile[]>();
  private readonly owners = new Map<FoundFile, Owner>();

  constructor(private readonly found: FoundStories) {
    const bySignature = new Map<number, FoundFile[]>();
    for (const file of found.stories) {
      const { folder } = this.ownerOf(file);
      this.storiesByFolder.set(folder, (this.storiesByFolder.get(folder) ?? 0) + 1);
      const loaded =
        found.stories.length > 1 && !file.problem && attempt(() => readStory(file.path));
      if (!loaded || isFailure(loaded)) continue;
      const signature = signatureOf(loaded.story);
      const group = bySignature.get(signature) ?? [];
      group.push(file);
      bySignature.set(signature, group);
      this.alike.set(file, group);
    }
  }

  /** Other students' hand-ins that are the same story. */
  sameAs(file: FoundFile): FoundFile[] {
    const own = this.ownerOf(file);
    return (this.alike.get(file) ?? []).filter((other) => {
      const { top, folder, words } = this.ownerOf(other);
      if (folder !== own.folder) return top !== own.top;
      return this.isShared(own) && !mayBeOneOwner(own.words, words);
    });
  }

  /** Its owner's copy of it in the other format, which lies beside it but need not have been named. */
  copyOf(file: FoundFile): Copy | null {
    const folder = path.dirname(file.path);
    const pairs = this.pairsByFolder.get(folder) ?? this.pairsIn(folder, this.ownerOf(file));
    this.pairsByFolder.set(folder, pairs);
    const name = pairs.get(path.basename(file.path));
    if (name === undefined) return null;
    const copy = readStory(path.join(folder, name));
    return isFailure(copy)
      ? { file: copy.problem.file, story: null }
      : { file: copy.file, story: copy.story };
  }

  private ownerOf(file: FoundFile): Owner {
    const known = this.owners.get(file);
    if (known) return known;
    const { dir: folder, base } = path.parse(path.resolve(file.given));
    const [top = ''] = path.relative(this.found.classFolder, folder).split(path.sep);
    const owner = { top, folder, words: ownerOf(base) };
    this.owners.set(file, owner);
    return owner;
  }

  private isShared({ top, folder }: Owner): boolean {
    return top === '' || (this.storiesByFolder.get(folder) ?? 0) > MOST_OF_ONE_OWNER;
  }

  private pairsIn(folder: string, owner: Owner): Map<string, string> {
    const sketches = storiesIn(folder).flatMap((file) => {
      const [name, loaded] = [path.basename(file), readStory(file)];
      return (isFailure(loaded) ? sketchOfUnreadable(name) : sketchOf(name, loaded)) ?? [];
    });
    return pairCopies(sketches, this.isShared(owner));
  }
}

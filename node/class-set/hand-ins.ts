import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import {
  COPY_IN,
  pairCopies,
  signatureOf,
  copySignatureOf,
  unreadableSignature,
} from '../../shared/check/report/copies';
import type { Copy } from '../../shared/check/marking/facts';
import { isFailure, type Failure } from '../../shared/story/diagnostics';
import { groupBy } from '../../shared/util/group-by';
import { readStory, type StoryOnDisk } from '../files/read-story';
import { storySize } from '../files/story-paths';
import { storiesIn } from './find-stories';
import { placeOf, type FoundFile, type FoundStories, type FoundStudent } from './found';

/** Stories of this many bytes in all stay loaded until they are checked. The rest are read again. */
const MOST_BYTES_KEPT = 4 * 2 ** 20;

/** Finds equal stories in a class set, and keeps some loaded, since ink is slow to compile. */
export class HandIns {
  private readonly kept = new Map<string, StoryOnDisk>();
  private readonly pairsByFolder = new Map<string, Map<string, string>>();
  private readonly signatures = new Map<FoundFile, number>();
  private readonly alike: ReadonlyMap<number | undefined, readonly FoundFile[]>;
  private readonly owners: ReadonlyMap<FoundFile, FoundStudent>;
  private readonly shared: ReadonlySet<string>;

  constructor({ stories, students, sharedFolders }: FoundStories) {
    this.shared = new Set(sharedFolders);
    this.owners = new Map(students.flatMap((one) => one.files.map((file) => [file, one])));
    let bytes = 0;
    for (const file of stories) {
      const loaded = stories.length > 1 && !file.problem && attempt(() => readStory(file.path));
      if (!loaded || isFailure(loaded)) continue;
      this.signatures.set(file, signatureOf(loaded.story));
      bytes += storySize(file.path);
      if (bytes <= MOST_BYTES_KEPT) this.kept.set(file.path, loaded);
    }
    this.alike = groupBy([...this.signatures.keys()], (file) => this.signatures.get(file));
  }

  readonly read = (file: string): StoryOnDisk | Failure => this.kept.get(file) ?? readStory(file);

  /** Lets go of a story that has been checked, and so of all that its search remembered about it. */
  release(file: FoundFile): void {
    this.kept.delete(file.path);
  }

  /** The names of other students' hand-ins that are the same story. */
  sameAs(file: FoundFile): string[] {
    return this.equalTo(file, false).map(({ name }) => name);
  }

  /** The same student's copy of a story in the other format: in the story's folder, or else in another. */
  copyOf(file: FoundFile, { format }: StoryOnDisk): Copy | null {
    if (!COPY_IN[format]) return null;
    const folder = path.dirname(file.path);
    const isShared = this.shared.has(path.dirname(placeOf(file)));
    const pairs = this.pairsByFolder.get(folder) ?? pairsIn(folder, isShared, this.read);
    this.pairsByFolder.set(folder, pairs);
    const name = pairs.get(path.basename(file.path));
    const paths = name ? [path.join(folder, name)] : this.equalTo(file, true).map((f) => f.path);
    for (const copy of paths.map(this.read)) {
      if (isFailure(copy)) return { file: copy.problem.file, story: null };
      if (copy.format !== format && COPY_IN[copy.format]) return copy;
    }
    return null;
  }

  private equalTo(file: FoundFile, isOwn: boolean): FoundFile[] {
    const { alike, owners, signatures } = this;
    const equal = alike.get(signatures.get(file)) ?? [];
    return equal.filter((other) => (owners.get(other) === owners.get(file)) === isOwn);
  }
}

function pairsIn(folder: string, isShared: boolean, read: HandIns['read']): Map<string, string> {
  const signatures = storiesIn(folder).flatMap((file) => {
    const [name, loaded] = [path.basename(file), read(file)];
    return (isFailure(loaded) ? unreadableSignature(name) : copySignatureOf(name, loaded)) ?? [];
  });
  return pairCopies(signatures, isShared);
}

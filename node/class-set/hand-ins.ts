import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import {
  pairCopies,
  signatureOf,
  copySignatureOf,
  unreadableSignature,
} from '../../shared/check/report/copies';
import { areOneOwner, courseIdOf } from '../../shared/check/report/owners';
import type { Copy } from '../../shared/check/marking/facts';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory } from '../files/read-story';
import { storiesIn } from './find-stories';
import { placeOf, type FoundFile, type FoundStories } from './found';

/** Identifies a student: each shared folder above a story, with its entry that holds the story. */
type Owner = readonly {
  readonly folder: string;
  readonly name: string;
  readonly isFile: boolean;
}[];

/** Two folders belong to different students, unless a course system has given both the same id. */
function isSameStudent(one: Owner, other: Owner): boolean {
  return one.every(({ folder, name, isFile }, at) => {
    const twin = other[at];
    if (twin?.folder !== folder) return true;
    if (isFile && twin.isFile) return areOneOwner(name, twin.name);
    return (courseIdOf(name) ?? name) === (courseIdOf(twin.name) ?? twin.name);
  });
}

/** Finds equal stories in a class set. It reads them again as needed, to keep memory use flat. */
export class HandIns {
  private readonly pairsByFolder = new Map<string, Map<string, string>>();
  private readonly alike = new Map<FoundFile, readonly (readonly [FoundFile, Owner])[]>();
  private readonly shared: ReadonlySet<string>;

  constructor({ stories, sharedFolders }: FoundStories) {
    this.shared = new Set(sharedFolders);
    const bySignature = new Map<number, [FoundFile, Owner][]>();
    for (const file of stories) {
      const loaded = stories.length > 1 && !file.problem && attempt(() => readStory(file.path));
      if (!loaded || isFailure(loaded)) continue;
      const signature = signatureOf(loaded.story);
      const group = bySignature.get(signature) ?? [];
      group.push([file, this.ownerOf(placeOf(file))]);
      bySignature.set(signature, group);
      this.alike.set(file, group);
    }
  }

  /** The names of other students' hand-ins that are the same story. */
  sameAs(file: FoundFile): string[] {
    const own = this.ownerOf(placeOf(file));
    return (this.alike.get(file) ?? []).flatMap(([other, owner]) =>
      isSameStudent(own, owner) ? [] : other.name,
    );
  }

  /** The same student's copy of a story in the other format, found in the story's folder. */
  copyOf(file: FoundFile): Copy | null {
    const folder = path.dirname(file.path);
    const isShared = this.shared.has(path.dirname(placeOf(file)));
    const pairs = this.pairsByFolder.get(folder) ?? this.pairsIn(folder, isShared);
    this.pairsByFolder.set(folder, pairs);
    const name = pairs.get(path.basename(file.path));
    if (name === undefined) return null;
    const copy = readStory(path.join(folder, name));
    return isFailure(copy)
      ? { file: copy.problem.file, story: null }
      : { file: copy.file, story: copy.story };
  }

  private ownerOf(place: string, isFile = true): Owner {
    const folder = path.dirname(place);
    const outer = folder === place ? [] : this.ownerOf(folder, false);
    return this.shared.has(folder)
      ? [...outer, { folder, name: path.basename(place), isFile }]
      : outer;
  }

  private pairsIn(folder: string, isShared: boolean): Map<string, string> {
    const signatures = storiesIn(folder).flatMap((file) => {
      const [name, loaded] = [path.basename(file), readStory(file)];
      return (isFailure(loaded) ? unreadableSignature(name) : copySignatureOf(name, loaded)) ?? [];
    });
    return pairCopies(signatures, isShared);
  }
}

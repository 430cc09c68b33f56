import { addTo } from '../../util/add-to';
import type { FileContents } from './project';

// Decides which files of a folder are one story, when none of them lists the others. The folder may
// also hold backups and other people's stories, so a file is left out whenever there is real doubt.

/** A file's contents, with its path from the folder that is searched. */
type FoundContents = FileContents & { readonly file: string };

const COPY =
  /(?:(?:^|[/ _.-])(?:copy|backups?|bak|old|older|orig|original)[ _\d-]*|\([^/()]*\))(?:\.\w+$|\/)|(?:^|\/)copy of /i;

/** Whether a path is like `cellar copy.twee`, `cellar (2).twee` or `old/cellar.twee`. */
export const isNamedAsCopy = (file: string): boolean => COPY.test(file);

/** Drops files named like backups, unless their passages are new: `the old.twee` may be a chapter. */
function withoutBackups(files: readonly FoundContents[]): FoundContents[] {
  const names = new Set(files.flatMap(({ file, names }) => (isNamedAsCopy(file) ? [] : names)));
  const isNew = (each: FoundContents): boolean =>
    each.pages.length > 0 && !each.names.some((name) => names.has(name));
  return files.filter((each, at) => at === 0 || !isNamedAsCopy(each.file) || isNew(each));
}

/** Collects the files that the first one leads to. A file that `isInDoubt` needs stronger evidence. */
function gather(
  files: FoundContents[],
  start: string,
  isInDoubt: (each: FoundContents) => boolean,
): Record<'taken' | 'otherStories', FoundContents[]> {
  const [taken, names, wanted] = [new Set<FoundContents>(), new Set<string>(), new Set([start])];
  const filesWith = new Map<string, FoundContents[]>();
  for (const each of files) for (const page of each.pages) addTo(filesWith, page, each);

  const repeats = (some: readonly string[]): number => some.filter((at) => names.has(at)).length;
  const linksBack = (each: FoundContents): boolean => repeats(each.exits) > 0;
  const take = (each: FoundContents): void => {
    if (repeats(each.openings) > 0 || repeats(each.names) > each.names.length / 2) return;
    taken.add(each);
    for (const name of each.names) names.add(name);
    for (const name of each.exits) wanted.add(name);
  };
  // A broken link may name a page of another story by chance. Such a story has no link that leads
  // out of it, and it has an opening of its own or is entered in its middle.
  const belongs = (each: FoundContents, page: string): boolean => {
    const isChapter = each.openings.length === 0;
    if (isInDoubt(each)) return isChapter && (linksBack(each) || each.targets.size === 0);
    // A main file that has only settings needs its start from another file.
    if (page === start && files[0]?.pages.length === 0) return true;
    if (each.exits.some((name) => filesWith.has(name))) return true;
    const isInMiddle = page !== each.pages[0] && each.targets.has(page);
    return isChapter && (!isInMiddle || each.pages.some((at) => at !== page && wanted.has(at)));
  };
  // Nothing links to a stylesheet, nor to an unfinished chapter. Another story's broken link looks
  // like such a chapter, so that counts only once the story is known to be several files.
  const belongsUnlinked = (each: FoundContents): boolean =>
    each.pages.length === 0
      ? each.names.length > 0
      : taken.size > 1 && each.openings.length + repeats(each.names) === 0 && linksBack(each);

  files.slice(0, 1).forEach(take);
  for (let before = 0; taken.size > before;) {
    before = taken.size;
    // A loop over a set also visits the names that are added on the way.
    for (const page of wanted)
      for (const each of filesWith.get(page) ?? [])
        if (!names.has(page) && belongs(each, page)) take(each);
    for (const each of files) if (!isInDoubt(each) && belongsUnlinked(each)) take(each);
  }
  const isAnotherStory = ({ openings, pages }: FoundContents): boolean =>
    openings.length > 0 && pages.length > 0 && repeats(pages) <= pages.length / 2;
  return { taken: [...taken], otherStories: files.filter(isAnotherStory) };
}

/** The files that form one story with the first. Of two versions of a file, the earlier is taken. */
export function linkedFiles(files: readonly FoundContents[], start: string): string[] {
  const candidates = withoutBackups(files);
  const { taken, otherStories } = gather(candidates, start, () => false);
  // A folder that holds another story may be a class's, so every file in or below it is in doubt.
  const shared = [...new Set(otherStories.map(({ file }) => file.replace(/[^/]*$/, '')))];
  const isInDoubt = ({ file }: FoundContents): boolean =>
    shared.some((each) => file.startsWith(each));
  const sure = shared.length > 0 ? gather(candidates, start, isInDoubt).taken : taken;
  return sure.map(({ file }) => file);
}

// Decides which files of a folder are one story, when none of them lists the others. The folder may
// also hold backups and other people's stories, so a file is left out whenever there is real doubt.

/** What one file defines and asks for. */
export interface Contents {
  /** Every name that it defines, be that a page's, a stylesheet's or the title's. */
  readonly names: readonly string[];
  readonly pages: readonly string[];
  /** The names that it links to or shows. */
  readonly targets: ReadonlySet<string>;
  /** Those of its names that open a story, such as the title's and the usual start's. */
  readonly openings: readonly string[];
}

const COPY =
  /(?:(?:^|[/ _.-])(?:copy|backups?|bak|old|older|orig|original)[ _\d-]*|\([^/()]*\))(?:\.\w+$|\/)|(?:^|\/)copy of /i;

/** Whether a path is like `cellar copy.twee`, `cellar (2).twee` or `old/cellar.twee`. */
export const isNamedAsCopy = (file: string): boolean => COPY.test(file);

/** The files that belong with `main`. Of two versions of a file, the earlier in `others` is taken. */
export function linkedFiles(
  main: Contents,
  start: string,
  others: ReadonlyMap<string, Contents>,
): string[] {
  const [names, pages, targets] = [new Set<string>(), new Set<string>(), new Set([start])];
  const chapters = [...others.values()].filter(({ openings }) => openings.length === 0);
  const chapterPages = new Set([main, ...chapters].flatMap((each) => each.pages));
  const left = new Map(others);
  const take = (contents: Contents): void => {
    for (const name of contents.names) names.add(name);
    for (const name of contents.pages) pages.add(name);
    for (const name of contents.targets) targets.add(name);
  };
  const repeats = (some: readonly string[]): number => some.filter((at) => names.has(at)).length;
  const isCopy = ({ names: own }: Contents): boolean => repeats(own) > own.length / 2;
  const leadsTo = (some: ReadonlySet<string>, contents: Contents): boolean => {
    const own = new Set(contents.names);
    return [...contents.targets].some((name) => some.has(name) && !own.has(name));
  };
  const takeAll = (belongs: (contents: Contents, file: string) => boolean): boolean => {
    const before = left.size;
    for (const [file, contents] of left) {
      const isAnother = repeats(contents.openings) > 0 || isCopy(contents);
      if (!isAnother && belongs(contents, file) && left.delete(file)) take(contents);
    }
    return left.size < before;
  };

  // A broken link may name a page of another story by chance. That story has an opening of its own,
  // or the page is in its middle, so such a file must also have a link that leads out of it.
  const isLinkedTo = (contents: Contents): boolean => {
    const wanted = contents.pages.filter((name) => targets.has(name) && !names.has(name));
    const [first, second] = wanted;
    if (first === undefined || pages.size === 0) return first !== undefined;
    const { openings } = contents;
    const isAtOpening = wanted.some((name) => name === start || openings.includes(name));
    if (openings.length > 0 && !isAtOpening) return leadsTo(pages, contents);
    const isInMiddle = !second && first !== contents.pages[0] && contents.targets.has(first);
    const isSure = openings.length === 0 && !isInMiddle;
    return isSure || leadsTo(pages, contents) || leadsTo(chapterPages, contents);
  };
  // A chapter that nothing leads to yet counts only once the folder is known to be a project.
  const linksIn = (contents: Contents): boolean =>
    left.size < others.size &&
    contents.pages.length > 0 &&
    contents.openings.length + repeats(contents.names) === 0 &&
    leadsTo(pages, contents);
  // Nothing links to a stylesheet or a header, so it belongs unless another story may own it.
  const takeExtras = (): boolean => {
    const rivals = [...left]
      .filter(([file, each]) => each.openings.length > 0 && !isNamedAsCopy(file))
      .filter(([, each]) => each.pages.length === 1 || (each.pages.length > 1 && !isCopy(each)))
      .map(([file]) => file.slice(0, file.lastIndexOf('/') + 1));
    return takeAll(
      ({ names: own, pages: { length } }, file) =>
        length === 0 &&
        own.length > 0 &&
        !isNamedAsCopy(file) &&
        !rivals.some((folder) => file.startsWith(folder)),
    );
  };

  take(main);
  for (let grew = true; grew;) {
    grew =
      takeAll((contents, file) => !isNamedAsCopy(file) && isLinkedTo(contents)) ||
      takeExtras() ||
      takeAll((contents, file) => !isNamedAsCopy(file) && linksIn(contents)) ||
      // A file may only seem to be named as a copy, as `the old.twee` is.
      takeAll((contents) => repeats(contents.names) === 0 && isLinkedTo(contents));
  }
  return [...others.keys()].filter((file) => !left.has(file));
}

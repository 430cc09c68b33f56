// Guesses from a file's name which student it belongs to, for a class whose files share one folder.

/** What Canvas, Moodle and Blackboard put before the name that the student gave the file. */
const PREFIX =
  /^.+?(?:_\d{3,}(?=_\d{3,}_|_(?:text|link)\.html$)|_assignsubmission_|_attempt_(?=\d{4}-))/i;
const SAYS_NOTHING =
  /^(?:my|the|main|story|adventure|game|pipe|json|txt|text|bonus|copy|final|late|format|version|v\d+|part\d*|draft|old|new|src|zip|submission|screen|shots?|screenshots?|stories|code|docs?|pics|pictures|images|report)$/;

/** The stories that the assignments give out, which students leave beside their own. */
const SAMPLE =
  /(?:^|[^a-z])(?:sample|example|starter)(?:story)?(?![a-z])|^(?:tiny|small|crowther)rooms\./i;

export const isSample = (name: string): boolean => SAMPLE.test(ownNameOf(name));

export const courseIdOf = (name: string): string | undefined => PREFIX.exec(name)?.[0];

/** A student's name, from their course id or their folder's name. `shared` is a prefix that the class has in common. */
export function studentIn(id: string, shared: string): string {
  if (/_attempt_$/i.test(id) && !shared) return id.split('_').at(-3) ?? id;
  const name = id.replace(/(?:_LATE)?_\d{3,}$|(?:_\d+)?_assignsubmission_$|_attempt_$/i, '');
  const own = name.startsWith(shared) ? name.slice(shared.length) : name;
  // `student_12` says more than `12`.
  return (/\p{L}/u.test(own) ? own : name || id).replace(/(?<=.)[-_](?:story|main|master)$/i, '');
}

/** A file's name as the student gave it. Canvas also numbers a file that is sent again, as `story-1.txt`. */
export function ownNameOf(file: string): string {
  const id = courseIdOf(file);
  if (id === undefined) return file;
  const rest = file.slice(id.length).replace(/^(?:_\d+_|file_|[\d-]+_)/, '');
  return rest.replace(/-\d+(?=\.\w+$)/, '');
}

/** The name that was meant by `Story.TXT`, `story (1).txt` or, where Windows hides endings, `story.txt.txt`. */
export const meantNameOf = (file: string): string =>
  ownNameOf(file)
    .toLowerCase()
    .replace(/ ?\(\d+\)(?=\.)|(?<=\.(?:txt|json|py))\.txt$/g, '');

/** The words of a file's name that may be its owner's. */
export function ownerOf(file: string): string[] {
  const stem = courseIdOf(file) ?? file.replace(/\.\w{1,5}(?:#.*)?$/, '');
  const words =
    stem
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.filter((word) => !SAYS_NOTHING.test(word));
}

/** `ann.txt` may have the same owner as `ann_cave.json` or `story.json`, but not as `bob.json`. */
export function mayBeOneOwner(one: readonly string[], other: readonly string[]): boolean {
  return one.every((word) => other.includes(word)) || other.every((word) => one.includes(word));
}

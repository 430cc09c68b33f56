import { diagnose, type Diagnostic } from '../story/diagnostics';

/** A line of one file that names another file of the same story. */
export interface Include {
  readonly written: string;
  readonly line: number;
  /** Whether the path is tried from the main file's folder first, and may be in other capitals. */
  readonly isLoose?: boolean;
}

/** The path of an included file from the main file's folder, or `null` if it lies outside that. */
function resolve(from: string, written: string): string | null {
  if (/^(?:[/\\~]|[a-z]+:)/i.test(written)) return null;
  const steps = from.split('/').slice(0, -1);
  for (const step of written.split(/[/\\]+/)) {
    if (step === '..' && steps.pop() === undefined) return null;
    if (step !== '..' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** Includes may be this many files deep, which keeps the search within the stack. */
const DEEPEST = 100;

/**
 * A main file and all that it includes, each once, the file that each sound include names, and
 * the files that are missing. `includesOf` is `undefined` for an unreadable file. `spell` gives a path the capitals of its file.
 */
export function followIncludes(
  main: string,
  includesOf: (file: string) => readonly Include[] | undefined,
  spell: (path: string) => string = (path) => path,
): { files: string[]; problems: Diagnostic[]; targets: Map<Include, string>; missing: string[] } {
  const files = new Set([main]);
  const problems: Diagnostic[] = [];
  const targets = new Map<Include, string>();
  const missing: string[] = [];
  const find = (from: string, { written, isLoose }: Include): string | null => {
    if (!isLoose) return resolve(from, written);
    const paths = [main, from]
      .map((each) => resolve(each, written))
      .map((each) => each && spell(each));
    return paths.find((each) => each !== null && includesOf(each)) ?? paths[0] ?? null;
  };
  const follow = (file: string, chain: readonly string[]): void => {
    for (const include of includesOf(file) ?? []) {
      const { written, line } = include;
      const [at, name] = [{ file, line }, find(file, include)];
      if (name !== null && chain.includes(name))
        problems.push(diagnose('circular-include', at, written));
      else if (name === null || chain.length > DEEPEST || !includesOf(name)) {
        problems.push(diagnose('bad-include', at, written, name === null));
        if (name) missing.push(name);
      } else {
        targets.set(include, name);
        if (files.has(name)) continue;
        files.add(name);
        follow(name, [...chain, name]);
      }
    }
  };
  follow(main, [main]);
  return { files: [...files], problems, targets, missing };
}

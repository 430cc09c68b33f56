import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { cleanText } from '../../util/text/clean';
import { linesOf } from '../reader';
import type { TweePassage } from './passages';

export const INCLUDES = 'StoryIncludes';

/** A line of one file that names another file of the same story. */
export interface Include {
  readonly written: string;
  readonly line: number;
}

export function includesIn({ body, bodyLine }: TweePassage): Include[] {
  const lines = [...linesOf(cleanText(body))];
  return lines.map(({ text, number }) => ({ written: text, line: bodyLine + number - 1 }));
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

/** A main file and all that it includes, each once. `includesOf` is `undefined` if one is unreadable. */
export function followIncludes(
  main: string,
  includesOf: (file: string) => readonly Include[] | undefined,
): { files: string[]; problems: Diagnostic[] } {
  const files = new Set([main]);
  const problems: Diagnostic[] = [];
  const follow = (file: string, chain: readonly string[]): void => {
    for (const { written, line } of includesOf(file) ?? []) {
      const [at, name] = [{ file, line }, resolve(file, written)];
      if (name !== null && chain.includes(name))
        problems.push(diagnose('circular-include', at, written));
      else if (name === null || chain.length > DEEPEST || !includesOf(name))
        problems.push(diagnose('bad-include', at, written, name === null));
      else if (!files.has(name)) {
        files.add(name);
        follow(name, [...chain, name]);
      }
    }
  };
  follow(main, [main]);
  return { files: [...files], problems };
}

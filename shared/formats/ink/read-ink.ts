import { compileInk } from '../../languages/ink/compiler';
import { ink } from '../../languages/ink/ink';
import {
  diagnose,
  failure,
  isFailure,
  ProblemList,
  type Diagnostic,
  type Failure,
  type Location,
} from '../../story/diagnostics';
import { occurrences } from '../../util/text/occurrences';
import { excessOf } from '../capacity';
import type { SourceText } from '../decode';
import type { Format } from '../format';
import { followIncludes } from '../includes';
import type { ReadResult, Sources } from '../reader';
import { partsOf } from '../texts';
import { draftOfInk } from './ink-draft';
import { inkIncludesIn, withoutComments } from './ink-includes';
import { COMPILED, readCompiledInk } from './read-compiled';

const CODES = { ERROR: 'ink-syntax', WARNING: 'ink-warning', TODO: 'todo' } as const;
const ONLY_A_PROGRAM =
  'It is a JavaScript program. If Inky exported it, open the .js file beside it that is named after the story.';

const isScript = (file: string): boolean =>
  file.toLowerCase().endsWith(`.${INK_FORMAT.scriptExtension}`);

/** The lines of each file as the compiler gets them: an `INCLUDE` names its file exactly, or is gone. */
function gather(sources: Sources, problems: ProblemList): Map<string, string[]> {
  const texts = new Map(partsOf<SourceText>(sources).map(([, { file, text }]) => [file, text]));
  const includes = new Map([...texts].map(([file, text]) => [file, inkIncludesIn(text)]));
  const folded = new Map([...texts.keys()].map((file) => [file.toLowerCase(), file]));
  const spell = (path: string): string =>
    texts.has(path) ? path : (folded.get(path.toLowerCase()) ?? path);
  const found = followIncludes(sources.main.file, (file) => includes.get(file), spell);
  for (const problem of found.problems) problems.push(problem);
  return new Map(
    found.files.map((file) => {
      const lines = withoutComments(texts.get(file) ?? '').split('\n');
      for (const include of includes.get(file) ?? []) {
        const target = found.targets.get(include);
        lines[include.line - 1] = target === undefined ? '' : `INCLUDE ${target}`;
      }
      return [file, lines];
    }),
  );
}

function readInk(sources: Sources, known?: string): ReadResult | Failure {
  const { file: main, text } = sources.main;
  if (COMPILED.test(text)) {
    // An array becomes a container, which takes the memory of several values.
    const values = occurrences(',', text) + 3 * occurrences('[', text);
    return excessOf('values in compiled ink', values, { file: main }) ?? readCompiledInk(sources);
  }
  if (isScript(main)) return failure('no-story', { file: main }, ONLY_A_PROGRAM);
  const problems = new ProblemList();
  const files = gather(sources, problems);
  const texts = new Map([...files].map(([file, lines]) => [file, lines.join('\n')]));
  const excess = excessOf('characters of ink', [...texts.values()].join('').length, { file: main });
  if (excess) return excess;
  const { compiled, messages } = known
    ? (JSON.parse(known) as ReturnType<typeof compileInk>)
    : compileInk(main, texts);
  for (const message of messages)
    problems.push(diagnose(CODES[message.kind], message, message.text));
  if (!compiled) {
    const [problem, ...others] = problems.all().filter(({ severity }) => severity === 'error');
    if (!problem) throw new Error('The compiler gave neither a story nor an error.');
    return { problem, others };
  }
  const { json, functions, places } = compiled;
  const placeOf = (from: number): Location => (from > 0 && places[from]) || { file: main, line: 1 };
  const lineAt = (from: number): string => {
    const { file, line } = placeOf(from);
    return files.get(file)?.[(line ?? 0) - 1] ?? '';
  };
  const reading = draftOfInk(ink().readKnots(json, { functions, lineAt }), placeOf);
  if (isFailure(reading)) return reading;
  for (const problem of reading.diagnostics) problems.push(problem);
  const isNote = ({ severity }: Diagnostic): boolean => severity === 'note';
  const draft = { ...reading.draft, notes: problems.all().filter(isNote) };
  const compilation = (): string => JSON.stringify({ compiled, messages });
  return { draft, diagnostics: problems.all().filter((each) => !isNote(each)), compilation };
}

const KNOT = /^[ \t]{0,9}={2,9}[ \t]{0,9}(\w+)/gm;
const DIVERT = /->[ \t]{0,9}(\w+)/g;

/** In a file that is not named as ink, the evidence is the diverts to its own knots. */
function evidence(opening: string, file: string): number {
  if (/\.ink$/i.test(file) || isScript(file) || COMPILED.test(opening)) return Infinity;
  const knots = new Set(Array.from(opening.matchAll(KNOT), ([, name]) => name));
  const diverts = knots.size > 0 ? [...opening.matchAll(DIVERT)] : [];
  const count = diverts.filter(([, name]) => knots.has(name)).length;
  return count && count + knots.size;
}

/** Names that say what a file or folder is for, and not which story it holds. */
const ROLE =
  /^(main|root|index|start|story|game|ink|src|source|scripts?|assets|web|export|build|dist)$/i;
/** Folders that hold all kinds of things. A zip is unpacked into one that has only a number. */
const ANY_FOLDER = /^(desktop|downloads|documents|stories|te?mp|\d*|\w:|\.)$/i;

/** An ink project is a folder, whose first file is often just main.ink. Inky exports that as main.ink.json. */
function titleOf(stem: string, folders: readonly string[]): string {
  const own = stem.replace(/(?<=.)\.ink$/i, '');
  const name = [own, ...folders].find((each) => !ROLE.test(each)) ?? own;
  return ANY_FOLDER.test(name) ? own : name;
}

export const INK_FORMAT: Format = {
  extensions: ['ink'],
  scriptExtension: 'js',
  evidence,
  read: readInk,
  titleOf,
  slowness: 20,
  hasProjects: true,
  isUnmistakable: true,
};

import { cp, mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { ProgramPlan } from '../../shared/check/program/plan';
import type { ProgramResult } from '../../shared/check/program/result';
import { meantNameOf } from '../../shared/check/report/owners';
import type { FoundFile } from '../class-set/found';
import { newScratch, removeScratch } from '../class-set/scratch';
import { reasonFor } from '../files/file-errors';
import type { StoryOnDisk } from '../files/read-story';
import { fileNamedIn } from './explain';
import { planFiles } from './plan-files';
import { testProgram } from './test-program';
import { copyWork, isInside, replaceStory } from './working-copy';

export interface ProgramOptions {
  readonly command: string;
  /** The teacher's story, which takes the place of the student's own. */
  readonly story?: StoryOnDisk;
  /** How many programs may run at once. */
  readonly jobs?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
  /** Does the work of `planFiles`, for a caller whose thread must stay free. */
  readonly plan?: (files: string[]) => Promise<ReadonlyMap<string, ProgramPlan>>;
}

interface StudentFiles {
  readonly key: string;
  readonly files: readonly Pick<FoundFile, 'path' | 'problem'>[];
}

/** A file that was skipped has a `reason`, and is no story. */
const storiesOf = ({ files }: StudentFiles): string[] =>
  files.flatMap((file) => ('reason' in file || file.problem ? [] : file.path));

const untried = (kind: 'no-story' | 'no-program', reason: string): ProgramResult => ({
  ...{ story: '', games: 0, links: 0, untested: [] },
  failure: { kind, reason, inputs: [] },
});

/** The file of that name, or one that was meant to have it, or the only one of its kind. */
function programIn(files: readonly string[], name: string): string | undefined {
  const meant = (file: string): string => meantNameOf(path.basename(file));
  const kin = files.filter((file) => path.extname(meant(file)) === path.extname(meant(name)));
  const named = kin.filter((file) => meant(file) === meant(name));
  const only = kin.length === 1 ? kin[0] : undefined;
  return named.find((file) => path.basename(file) === name) ?? named[0] ?? only;
}

/** Which story a program reads cannot be seen, so it passes if it plays any one of these. */
async function testStudent(
  student: StudentFiles,
  others: readonly StudentFiles[],
  plans: readonly ProgramPlan[],
  { command, story, signal }: ProgramOptions,
): Promise<ProgramResult> {
  const [files, stories] = [student.files.map((file) => file.path), storiesOf(student)];
  const name = fileNamedIn(command) ?? '';
  const main = name && name === path.basename(name) ? programIn(files, name) : undefined;
  const home = path.dirname(main ?? stories[0] ?? files[0] ?? '');
  const isShared = others.some((other) => other.files.some((file) => isInside(home, file.path)));
  let best = untried('no-story', 'There is no story to test the program against.');
  if (plans.length === 0) return best;
  if (files.length === 0) return untried('no-program', 'No files were handed in.');
  const folder = newScratch();
  const remove = (): void => removeScratch(folder);
  process.once('exit', remove);
  try {
    await mkdir(folder, { mode: 0o700 });
    const inCopy = await copyWork(home, isShared ? files : null, folder);
    const copies = stories.map(inCopy).filter((file) => isInside(folder, file));
    if (story)
      for (const file of [...copies, path.join(folder, path.basename(story.path))])
        await replaceStory(file, story);
    // A browser or Windows may have renamed the files since the student ran them. Nothing is replaced.
    const alsoAs = (file: string, other: string): Promise<unknown> =>
      cp(file, path.join(file, '..', other), { force: false }).catch(() => null);
    if (main) await alsoAs(inCopy(main), name);
    for (const file of copies) await alsoAs(file, meantNameOf(path.basename(file)));
    for (const [at, plan] of plans.entries()) {
      if (
        plans.slice(0, at).some(({ games }) => JSON.stringify(games) === JSON.stringify(plan.games))
      )
        continue;
      const result = await testProgram(plan, { command, folder, signal });
      if (!result.failure) return result;
      if (at === 0 || result.failure.inputs.length > (best.failure?.inputs.length ?? 0))
        best = result;
      if (result.failure.kind !== 'wrong-text') break;
    }
    return best;
  } catch (error) {
    signal?.throwIfAborted();
    return untried('no-program', `The files could not be copied to run them: ${reasonFor(error)}.`);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Tests each student's program in a temporary copy of their files, and gives the results by key. */
export async function testPrograms(
  students: readonly StudentFiles[],
  options: ProgramOptions,
): Promise<Map<string, ProgramResult>> {
  const { story, jobs = availableParallelism(), signal, onProgress, plan = planFiles } = options;
  const storiesFor = (student: StudentFiles): string[] =>
    story ? [story.path] : storiesOf(student);
  onProgress?.(0, students.length);
  const plans = await plan([...new Set(students.flatMap(storiesFor))]);
  const results = new Map<string, ProgramResult>();
  const queue = students.values();
  const work = async (): Promise<void> => {
    for (const student of queue) {
      signal?.throwIfAborted();
      const own = storiesFor(student).flatMap((file) => plans.get(file) ?? []);
      own.sort((a, b) => b.links - a.links || b.story.localeCompare(a.story, 'en'));
      const others = students.filter((other) => other !== student);
      results.set(student.key, await testStudent(student, others, own, options));
      onProgress?.(results.size, students.length);
    }
  };
  // Every loop is left to clean up after itself, even if another has been stopped.
  await Promise.allSettled(Array.from({ length: Math.min(jobs, students.length) }, work));
  signal?.throwIfAborted();
  const failures = [...results.values()].map(({ failure }) => failure);
  const mistyped = failures.find((failure) => failure?.kind === 'no-command');
  if (mistyped && failures.every((failure) => failure?.kind.startsWith('no-')))
    throw new Error([mistyped.reason, mistyped.error].join('\n').trim());
  return results;
}

import path from 'node:path';
import { pairCopies, sketchOf, sketchOfUnreadable } from '../../shared/report/copies';
import { reportOn, reportOnFailure, type Report } from '../../shared/report/report';
import { rubricFor, UNREADABLE_RUBRIC, type Copy } from '../../shared/report/rubric';
import { diagnose, isFailure, type Diagnostic } from '../../shared/story/diagnostics';
import { reasonFor } from '../files/file-errors';
import { readStory } from '../files/read-story';
import { findStories, storiesIn, type FoundFile, type FoundStories } from './find-stories';

function pairFolder(folder: string): Map<string, string> {
  const sketches = storiesIn(folder).flatMap((file) => {
    const [name, loaded] = [path.basename(file), readStory(file)];
    return (isFailure(loaded) ? sketchOfUnreadable(name) : sketchOf(name, loaded)) ?? [];
  });
  return pairCopies(sketches);
}

/** Finds a story's copy in its folder. Copies are read again, not kept, so that memory stays flat. */
function copyFinder(): (file: string) => Copy | null {
  const pairsByFolder = new Map<string, Map<string, string>>();
  return (file) => {
    const folder = path.dirname(file);
    const pairs = pairsByFolder.get(folder) ?? pairFolder(folder);
    pairsByFolder.set(folder, pairs);
    const name = pairs.get(path.basename(file));
    if (name === undefined) return null;
    const copy = readStory(path.join(folder, name));
    if (isFailure(copy)) return { file: copy.problem.file, story: null };
    return { file: copy.file, story: copy.story };
  };
}

export interface CheckOptions {
  readonly goal?: string;
  readonly maxStates?: number;
  readonly rubric?: boolean;
}

/** `found` comes once, first. Then each story has one or more `progress` and its `report`. */
export type CheckEvent =
  | ({ readonly type: 'found' } & FoundStories)
  | ({
      readonly type: 'progress';
      /** The stories finished so far. */
      readonly done: number;
      readonly total: number;
      /** How far this story's search has come; both are 0 as the story is opened. */
      readonly states: number;
      readonly maxStates: number;
    } & FoundFile)
  | ({
      readonly type: 'report';
      /** Its `file` is this event's `name`, and its `rubric` is set if that was asked for. */
      readonly report: Report;
    } & FoundFile);

/** Checks the stories among files and folders, one at a time. No story's fault stops the rest. */
export function checkFiles(
  paths: readonly string[],
  { goal, maxStates, rubric = false }: CheckOptions,
  onEvent: (event: CheckEvent) => void,
): void {
  const { stories, skipped } = findStories(paths);
  onEvent({ type: 'found', stories, skipped });
  const copyOf = copyFinder();
  const failed = (problem: Diagnostic): Report => ({
    ...reportOnFailure(problem),
    rubric: rubric ? UNREADABLE_RUBRIC : null,
  });

  const check = (file: string, onProgress: (states: number, most: number) => void): Report => {
    try {
      const loaded = readStory(file);
      if (isFailure(loaded)) return failed(loaded.problem);
      const report = reportOn(loaded, { goal, maxStates, onProgress });
      return rubric ? { ...report, rubric: rubricFor(loaded, copyOf(file)) } : report;
    } catch (error) {
      return failed(diagnose('unreadable-file', { file: path.basename(file) }, reasonFor(error)));
    }
  };

  stories.forEach((file, done) => {
    const progress = (states: number, most: number): void =>
      onEvent({ type: 'progress', ...file, done, total: stories.length, states, maxStates: most });
    progress(0, 0);
    const report = { ...check(file.path, progress), file: file.name };
    onEvent({ type: 'report', ...file, report });
  });
}

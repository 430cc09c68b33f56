import path from 'node:path';
import { reportOn, reportOnFailure, type Report } from '../../shared/check/report/report';
import { factsOf } from '../../shared/check/marking/facts';
import { rubricFor, UNREADABLE_RUBRIC } from '../../shared/check/marking/rubric';
import { diagnose, isFailure, type Diagnostic } from '../../shared/story/diagnostics';
import { reasonFor } from '../files/file-errors';
import { withScanCache } from '../files/projects';
import { readStory } from '../files/read-story';
import { stampOf } from '../files/story-paths';
import { findStories } from './find-stories';
import type { FoundFile, FoundStories } from './found';
import { HandIns } from './hand-ins';

const MOST_NAMED_AS_SAME = 10;

export interface CheckOptions {
  /** The folder to unpack zips in, which the caller removes. If `null`, a zip throws `NoScratchError`. */
  readonly scratch: string | null;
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
      /** The report's `file` is this event's `name`. Its `rubric` is set if that was asked for. */
      readonly report: Report;
      /** The `stampOf` the file or its zip when it was read, to tell if the report is stale. */
      readonly stamp: string;
    } & FoundFile);

/** Checks each story in the given files, folders and zips. A bad story does not stop the rest. */
export function checkFiles(...given: Parameters<typeof checkEach>): void {
  withScanCache(() => checkEach(...given));
}

function checkEach(
  paths: readonly string[],
  { scratch, goal, maxStates, rubric = false }: CheckOptions,
  onEvent: (event: CheckEvent) => void,
): void {
  const found = findStories(paths, scratch, rubric);
  const { stories } = found;
  const stamps = stories.map((file) => stampOf(file.zip ?? file.path));
  onEvent({ type: 'found', ...found });
  const handIns = new HandIns(found);
  const failed = (problem: Diagnostic): Report => ({
    ...reportOnFailure(problem),
    rubric: rubric ? UNREADABLE_RUBRIC : null,
  });

  const check = (file: FoundFile, onProgress: (states: number, most: number) => void): Report => {
    try {
      const loaded = file.problem ? { problem: file.problem } : readStory(file.path);
      if (isFailure(loaded)) return failed(loaded.problem);
      const report = reportOn(loaded, { goal, maxStates, onProgress });
      const facts = rubric && factsOf(loaded, handIns.copyOf(file), loaded.files.main.bytes);
      return {
        ...report,
        rubric: facts ? rubricFor({ ...report, facts }) : null,
        sameAs: handIns.sameAs(file).slice(0, MOST_NAMED_AS_SAME),
      };
    } catch (error) {
      const at = { file: path.basename(file.path) };
      return failed(diagnose('unreadable-file', at, reasonFor(error)));
    }
  };

  stories.forEach((file, done) => {
    const progress = (states: number, most: number): void =>
      onEvent({ type: 'progress', ...file, done, total: stories.length, states, maxStates: most });
    progress(0, 0);
    const report = { ...check(file, progress), file: file.name };
    onEvent({ type: 'report', ...file, report, stamp: stamps[done] ?? '' });
  });
}

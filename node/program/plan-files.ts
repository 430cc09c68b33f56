import path from 'node:path';
import { planGames, type ProgramPlan } from '../../shared/check/program/plan';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory } from '../files/read-story';

/** The games for each story file that opens, by path. A story that a whole class shares is planned once. */
export function planFiles(files: readonly string[]): Map<string, ProgramPlan> {
  const [plans, known] = [new Map<string, ProgramPlan>(), new Map<string, ProgramPlan>()];
  for (const file of files) {
    const loaded = readStory(file);
    if (isFailure(loaded)) continue;
    const plan = known.get(loaded.fingerprint) ?? planGames(loaded);
    known.set(loaded.fingerprint, plan);
    plans.set(file, { ...plan, story: path.basename(file) });
  }
  return plans;
}

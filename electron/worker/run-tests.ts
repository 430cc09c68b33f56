import path from 'node:path';
import { listWalkthroughs, readWalkthrough } from '../../node/files/walkthrough-files';
import type { CommandRoute } from '../../shared/explorer/route-to';
import type { TestResult } from '../../shared/ipc/write';
import { acceptWalkthrough } from '../../shared/play/walkthrough/accept';
import { parseWalkthrough } from '../../shared/play/walkthrough/parse';
import { carryRenames, type NameChange } from '../../shared/play/walkthrough/renames';
import { runWalkthrough } from '../../shared/play/walkthrough/run';
import type { Story } from '../../shared/story/story';
import { hashOf } from '../../shared/util/text/hash';

/** One walkthrough's result, with what the main process needs in order to replay or accept it. */
export interface TestRun {
  readonly shown: TestResult;
  readonly file: string;
  /** The file's text when it was run. */
  readonly source?: string;
  /** The game up to and including the command that failed, or else all of it. */
  readonly route?: CommandRoute;
  /** The text that Accept would write, if it can. */
  readonly accepted?: string;
}

/** Runs a story's walkthroughs, as they will be once the renames that are not saved yet are written. */
export function runTests(
  story: Story,
  storyPath: string,
  renames: readonly NameChange[],
): TestRun[] {
  return listWalkthroughs(storyPath).map((file) => {
    const [name, source] = [path.basename(file), readWalkthrough(file)];
    if (typeof source !== 'string') return { file, shown: { name, failure: source } };
    const text = carryRenames(story, source, renames);
    const walkthrough = parseWalkthrough(text);
    if ('reason' in walkthrough) return { file, shown: { name, failure: walkthrough } };
    const { failure } = runWalkthrough(story, text);
    const played = walkthrough.steps.slice(0, (failure?.step ?? Infinity) + 1);
    const commands = played.map(({ command }) => command.text);
    const outcome = failure && acceptWalkthrough(story, text);
    const { text: accepted, changes } = outcome && 'changes' in outcome ? outcome : {};
    const stamp = hashOf(`${source}${accepted ?? ''}`);
    const shown = { name, failure, command: commands.at(-1), changes, stamp };
    return { file, source, shown, accepted, route: { commands, seed: walkthrough.seed } };
  });
}

import path from 'node:path';
import type { Command } from 'commander';
import { reasonFor } from '../../node/files/file-errors';
import { readStory, type StoryOnDisk } from '../../node/files/read-story';
import * as files from '../../node/files/walkthrough-files';
import { EXIT_STATUS, notify, plainLine } from '../../node/terminal-output';
import { reportOn } from '../../shared/check/report/report';
import { acceptWalkthrough } from '../../shared/play/walkthrough/accept';
import { evenlySpaced } from '../../shared/play/walkthrough/parse';
import { recordRoute } from '../../shared/play/walkthrough/record';
import { runWalkthrough, type WalkthroughResult } from '../../shared/play/walkthrough/run';
import { formatDiagnostic, isFailure } from '../../shared/story/diagnostics';
import type { Story } from '../../shared/story/story';
import { clip, countOf } from '../../shared/util/text/prose';

interface TestFlags {
  readonly accept?: boolean;
  readonly cover?: boolean;
}

const LONGEST_SHOWN = 2000;

function print(line: string): void {
  process.stdout.write(`${plainLine(line)}\n`);
}

function printText(name: string, text: string): void {
  print(`  ${`${name}:`.padEnd(10)}${clip(evenlySpaced(text), LONGEST_SHOWN)}`);
}

/** A path that works from the current folder, as editors expect. */
const shown = (file: string): string => path.relative('', file);

/** Rewrites a walkthrough's expected text and shows each change, or says why it does not. */
function accept(story: Story, file: string, text: string): void {
  const accepted = acceptWalkthrough(story, text);
  if ('reason' in accepted) {
    print(`${shown(file)}:${accepted.line}: Not accepted, because more than its wording is wrong.`);
    return;
  }
  try {
    files.rewriteWalkthrough(file, accepted.text);
  } catch (error) {
    print(`${shown(file)}: Not accepted, because ${reasonFor(error)}.`);
    return;
  }
  for (const { line, was, now, warning } of accepted.changes) {
    print(`${shown(file)}:${line}: Accepted.${warning ? ` Warning: ${warning}` : ''}`);
    printText('was', was);
    printText('now', now ?? '(removed)');
  }
}

function testFile(story: Story, file: string, accepts = false): WalkthroughResult {
  const text = files.readWalkthrough(file);
  const result: WalkthroughResult =
    typeof text === 'string' ? runWalkthrough(story, text) : { failure: text, endings: [] };
  const { failure } = result;
  if (!failure) return result;
  if (accepts && typeof text === 'string') {
    accept(story, file, text);
    return testFile(story, file);
  }
  print(`${shown(file)}:${failure.line}: ${failure.reason}`);
  if (failure.got !== undefined) {
    printText('expected', failure.expected ?? '(the command to be done)');
    printText('got', failure.got);
  }
  return result;
}

/** Writes a walkthrough for each ending that is not among those reached, and gives the new files. */
function cover(loaded: StoryOnDisk, reached: ReadonlySet<string>): string[] {
  const { endings } = reportOn(loaded);
  if (endings.length === 0) print('No ending was found to write a walkthrough for.');
  return endings.flatMap(({ vertex, reachable, commands, seed, why }) => {
    if (reached.has(vertex)) return [];
    const text = commands && recordRoute(loaded.story, commands, seed);
    let reason = reachable === 'no' ? 'It cannot be reached.' : 'No way to it was found.';
    try {
      if (text) {
        const file = files.addWalkthrough(loaded.path, vertex, text);
        print(`Wrote ${shown(file)}, which reaches ${vertex}.`);
        return file;
      }
    } catch (error) {
      const folder = shown(files.walkthroughFolder(loaded.path));
      throw new Error(plainLine(`${folder} cannot be written: ${reasonFor(error)}.`), {
        cause: error,
      });
    }
    if (commands) reason = 'The way to it could not be written down as commands.';
    print(`No walkthrough for ${vertex}. ${reason}${why ? ` ${why}` : ''}`);
    return [];
  });
}

function testStory(given: string, flags: TestFlags): number {
  const loaded = readStory(given);
  if (isFailure(loaded)) {
    notify(plainLine(formatDiagnostic(loaded.problem)));
    return EXIT_STATUS.badStory;
  }
  const { story } = loaded;
  const results = files
    .listWalkthroughs(loaded.path)
    .map((file) => testFile(story, file, flags.accept));
  if (flags.cover)
    for (const file of cover(loaded, new Set(results.flatMap(({ endings }) => endings))))
      results.push(testFile(story, file));
  if (results.length === 0) {
    const advice = flags.cover ? '' : ' Add --cover to write one for each ending.';
    notify(
      plainLine(
        `There are no walkthroughs in ${shown(files.walkthroughFolder(loaded.path))}.${advice}`,
      ),
    );
    return EXIT_STATUS.badStory;
  }
  const failed = results.filter(({ failure }) => failure).length;
  print(
    `${countOf(results.length, 'walkthrough')}: ${results.length - failed} passed, ${failed} failed.`,
  );
  return failed > 0 ? EXIT_STATUS.badStory : EXIT_STATUS.fine;
}

export function addTestCommand(program: Command, finish: (status: number) => void): void {
  program
    .command('test')
    .description("run a story's walkthroughs, such as cave.tests/win.txt for cave.json")
    .argument('<story>', 'a story file')
    .option('--accept', "rewrite the expected text from today's replies")
    .option('--cover', 'write a walkthrough for each reachable ending that has none')
    .action((story: string, flags: TestFlags) => finish(testStory(story, flags)));
}

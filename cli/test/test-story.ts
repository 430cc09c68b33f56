import path from 'node:path';
import { Option, type Command } from 'commander';
import { reasonFor } from '../../node/files/file-errors';
import { readStory, storiesInArchive, type StoryOnDisk } from '../../node/files/read-story';
import * as files from '../../node/files/walkthrough-files';
import { EXIT_STATUS, notify, plainLine } from '../../node/terminal-output';
import { checkStory } from '../../shared/check/check-story';
import { reportOn } from '../../shared/check/report/report';
import { splitArchiveName } from '../../shared/formats/format';
import { acceptWalkthrough } from '../../shared/play/walkthrough/accept';
import { evenlySpaced } from '../../shared/play/walkthrough/parse';
import { recordRoute } from '../../shared/play/walkthrough/record';
import { runWalkthrough } from '../../shared/play/walkthrough/run';
import type { WalkthroughFailure, WalkthroughResult } from '../../shared/play/walkthrough/run';
import { formatDiagnostic, isFailure, reasonsIn } from '../../shared/story/diagnostics';
import type { Story } from '../../shared/story/story';
import { clip, countOf } from '../../shared/util/text/prose';
import { addProgramOptions, testStoryProgram, type ProgramFlags } from './program';

interface TestFlags extends ProgramFlags {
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

function printFailure(file: string, { line, reason, expected, got }: WalkthroughFailure): void {
  print(`${shown(file)}:${line}: ${reason}`);
  if (got === undefined) return;
  printText('expected', expected ?? '(the command to be done)');
  printText('got', got);
}

/** Rewrites a walkthrough's expected text and shows each change. Says why, if it does not. */
function accept(story: Story, file: string, text: string): boolean {
  const accepted = acceptWalkthrough(story, text);
  if ('reason' in accepted) {
    printFailure(file, accepted);
    print('  Not accepted, because more than the wording is wrong. Mend the story or this file.');
    return false;
  }
  try {
    files.rewriteWalkthrough(file, accepted.text);
  } catch (error) {
    print(`${shown(file)}: Not accepted, because ${reasonFor(error)}.`);
    return false;
  }
  for (const { line, was, now, warning } of accepted.changes) {
    print(`${shown(file)}:${line}: Accepted.${warning ? ` Warning: ${warning}` : ''}`);
    printText('was', was);
    printText('now', now ?? '(removed)');
  }
  return true;
}

function testFile(story: Story, file: string, accepts = false): WalkthroughResult {
  const text = files.readWalkthrough(file);
  const result: WalkthroughResult =
    typeof text === 'string' ? runWalkthrough(story, text) : { failure: text, endings: [] };
  if (result.failure && accepts && typeof text === 'string')
    return accept(story, file, text) ? testFile(story, file) : result;
  if (result.failure) printFailure(file, result.failure);
  return result;
}

/** Names a story of a Twine archive as the app does, so that `#2` and `#The Mill` find the same tests. */
function usualPath(given: string): string {
  const [file, mark] = splitArchiveName(given);
  const suffix = Number(mark) > 0 && storiesInArchive(file)[Number(mark) - 1]?.suffix;
  return suffix ? file + suffix : given;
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

function testStory(given: string, flags: TestFlags): number | Promise<number> {
  const loaded = readStory(usualPath(given));
  if (isFailure(loaded)) {
    const isTests = /\.tests(?:[/\\][^/\\]*)?$/.test(given);
    for (const each of reasonsIn(loaded)) notify(plainLine(formatDiagnostic(each)));
    if (isTests) notify('Name the story, such as cave.json, to run all that is in cave.tests.');
    return EXIT_STATUS.badStory;
  }
  if (flags.program) return testStoryProgram(loaded, flags.program, flags);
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
  // A part of the story that could not be read is a likely cause of a failure, and easily missed.
  if (failed > 0 && checkStory(loaded).some(({ severity }) => severity === 'error'))
    notify('The story itself has errors, which "wayfork check" lists.');
  return failed > 0 ? EXIT_STATUS.badStory : EXIT_STATUS.fine;
}

export function addTestCommand(program: Command, finish: (status: number) => void): void {
  const test = program
    .command('test')
    .description("run a story's walkthroughs, such as cave.tests/win.txt, or test a program on it")
    .argument('<story>', 'a story file')
    .addOption(
      new Option('--accept', "rewrite the expected text from today's replies").conflicts('program'),
    )
    .addOption(
      new Option(
        '--cover',
        'write a walkthrough for each reachable ending that has none',
      ).conflicts('program'),
    );
  addProgramOptions(test, "a student's program")
    .option('--json', 'with --program, print the result as JSON')
    .action(async (story: string, flags: TestFlags) => {
      if (flags.json && !flags.program) test.error('error: --json needs --program.');
      finish(await testStory(story, flags));
    });
}

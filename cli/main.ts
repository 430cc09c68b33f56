import { isMainThread } from 'node:worker_threads';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../package.json';
import { check, type CheckFlags } from './check/check';
import { checkInThisThread } from './check/run-check';
import { addConvertCommand } from './convert/convert';
import { readSource } from '../node/files/read-story';
import { openApp } from '../node/launch/open-app';
import { EXIT_STATUS, guardOutput, notify, plainMessage } from '../node/terminal-output';
import { BUNDLED } from '../shared/check/marking/bundled-schemes';
import { readScheme, type Scheme } from '../shared/check/marking/scheme';
import { seedFrom } from '../shared/engine/game/dice';
import { play, playBundled, type PlayFlags } from './play/play';
import { addProgramOptions } from './test/program';
import { addTestCommand } from './test/test-story';

function parseBudget(text: string): number {
  const states = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  if (states > 0 && Number.isSafeInteger(states)) return states;
  throw new InvalidArgumentError('The budget must be a whole number of states, 1 or more.');
}

function parseJobs(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('The number of jobs must be from 1 to 999.');
}

const SCHEME_NAMES = [...BUNDLED.keys()].join(', ');

function parseScheme(given: string): Scheme {
  const scheme = BUNDLED.get(given) ?? readScheme(readSource(given));
  if (!('fault' in scheme)) return scheme;
  throw new InvalidArgumentError(`${scheme.fault}\nWayfork's own schemes are ${SCHEME_NAMES}.`);
}

function parseSeed(text: string): number {
  const seed = seedFrom(text);
  if (seed === null) throw new InvalidArgumentError('The seed must be a whole number.');
  return seed;
}

function open(story: string | undefined): Promise<number> {
  return openApp(story, () => (story === undefined ? playBundled() : play(story, {})));
}

function finish(status: number): void {
  process.exitCode = status;
}

const program = new Command('wayfork')
  .description(`${description}.`)
  .version(version)
  .helpCommand(true)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(plainMessage(text)) })
  .showHelpAfterError('Run wayfork --help to see how it is used.')
  .argument('[story]', 'a story file to open in the desktop app')
  .action(async (story: string | undefined) => finish(await open(story)));

program
  .command('play')
  .description('play a story in the terminal')
  .argument('<story>', 'a story file')
  .option('--seed <N>', 'fix the dice, so that the same commands give the same game', parseSeed)
  .option('--json', 'print one line of JSON for the opening and one for each line of input')
  .action(async (story: string, flags: PlayFlags) => finish(await play(story, flags)));

const checking = program
  .command('check')
  .description("list a story's problems, endings and traps, or those of a folder of stories")
  .argument('<paths...>', 'story files, and folders or zips to search for them')
  .addOption(new Option('--json', 'print an array with an entry for each story').conflicts('csv'))
  .option('--csv', 'print a row for each story, for a spreadsheet')
  .option('--goal <V>', 'the ending to aim for, in place of those marked "win"')
  .option('--rubric', 'also apply the rules of the choice-story assignment')
  .option('--scheme <scheme>', `mark by a scheme's file, or one of ${SCHEME_NAMES}`, parseScheme)
  .option('--by-student', 'give marks, with an entry for each student in place of each story')
  .option('--feedback <folder>', 'write a feedback sheet for each student in this folder')
  .option('--budget <N>', 'the most states to search in each story', parseBudget)
  .option('--jobs <N>', 'the most cores to use, if not all', parseJobs);
addProgramOptions(checking, "each student's program").action(
  async (paths: string[], flags: CheckFlags) => finish(await check(paths, flags)),
);

addTestCommand(program, finish);
addConvertCommand(program, finish);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    finish(error.exitCode === 0 ? EXIT_STATUS.fine : EXIT_STATUS.wrongUsage);
  } else {
    notify(error instanceof Error ? error.message : String(error));
    finish(EXIT_STATUS.badStory);
  }
}

if (isMainThread) {
  guardOutput();
  // Inside a package this runs on Electron as plain Node, where Commander would guess at arguments.
  program.parseAsync(process.argv, { from: 'node' }).catch(fail);
} else void checkInThisThread();

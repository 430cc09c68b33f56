import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { readStory, type StoryOnDisk } from '../../node/files/read-story';
import { untilStopped } from '../../node/launch/processes';
import { testPrograms } from '../../node/program/test-class';
import { testProgram } from '../../node/program/test-program';
import { EXIT_STATUS, plainJson, plainLine } from '../../node/terminal-output';
import { planGames } from '../../shared/check/program/plan';
import {
  failureDetails,
  passedInWords,
  type ProgramResult,
} from '../../shared/check/program/result';
import { formatDiagnostic, isFailure } from '../../shared/story/diagnostics';
import { someOf } from '../../shared/util/text/prose';

export interface ProgramFlags {
  readonly program?: string;
  readonly story?: StoryOnDisk;
  readonly json?: boolean;
}

const MOST_UNTESTED_SHOWN = 20;

function parseCommand(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give a command, such as "python3 adventure.py".');
}

function parseStory(file: string): StoryOnDisk {
  const loaded = readStory(file);
  if (isFailure(loaded)) throw new InvalidArgumentError(formatDiagnostic(loaded.problem));
  return loaded;
}

export function addProgramOptions(command: Command, whose: string): Command {
  return command
    .option(
      '--program <command>',
      `run ${whose} with your own rights, and test how it plays`,
      parseCommand,
    )
    .option('--story <file>', "with --program, use the teacher's story in its place", parseStory)
    .hook('preAction', () => {
      const { story, program } = command.opts<ProgramFlags>();
      if (story && !program) command.error('error: --story needs --program.');
    });
}

function resultLines(result: ProgramResult): string[] {
  const { failure, untested } = result;
  const details = (failure ? failureDetails(failure) : []).flatMap(([label, text]) =>
    text.split('\n').map((line, at) => `  ${(at === 0 ? `${label}:` : '').padEnd(10)}${line}`),
  );
  const more = (count: number): string => `${count} more links were not tested.`;
  return [
    failure?.reason ?? passedInWords(result),
    ...details,
    ...someOf(failure ? [] : untested, MOST_UNTESTED_SHOWN, more),
  ];
}

/** Tests a program in the story's folder or, with the teacher's story, in a temporary copy of that. */
export async function testStoryProgram(
  loaded: StoryOnDisk,
  command: string,
  { story, json }: ProgramFlags,
): Promise<number> {
  const [plan, folder] = [story ? null : planGames(loaded), path.dirname(loaded.path)];
  const [result] = await untilStopped(async (signal) =>
    plan
      ? [await testProgram(plan, { command, folder, signal })]
      : (await testPrograms([{ key: '', files: [loaded] }], { command, story, signal })).values(),
  );
  if (!result) return EXIT_STATUS.badStory;
  const lines = json ? [plainJson(result)] : resultLines(result).map(plainLine);
  process.stdout.write(`${lines.join('\n')}\n`);
  if (result.failure?.kind === 'no-command') return EXIT_STATUS.wrongUsage;
  return result.failure ? EXIT_STATUS.badStory : EXIT_STATUS.fine;
}

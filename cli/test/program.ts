import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { readStory, type StoryOnDisk } from '../../node/files/read-story';
import { untilStopped } from '../../node/launch/processes';
import { testPrograms } from '../../node/program/test-class';
import { testProgram } from '../../node/program/test-program';
import { EXIT_STATUS, plainJson, plainLine } from '../../node/terminal-output';
import { planGames } from '../../shared/check/program/plan';
import { failureDetails, resultInWords } from '../../shared/check/program/result';
import type { ProgramResult } from '../../shared/check/program/result';
import { formatDiagnostic, isFailure } from '../../shared/story/diagnostics';

export interface ProgramFlags {
  readonly program?: string;
  readonly story?: StoryOnDisk;
  readonly json?: boolean;
}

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
  const details = failureDetails(result.failure).flatMap(([label, text]) =>
    text.split('\n').map((line, at) => `  ${(at === 0 ? `${label}:` : '').padEnd(10)}${line}`),
  );
  return [...resultInWords(result), ...details];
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

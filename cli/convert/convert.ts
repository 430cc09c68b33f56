import { InvalidArgumentError, type Command } from 'commander';
import { readStory } from '../../node/files/read-story';
import { OUTPUT_FORMATS, outputFormatOf } from '../../node/files/write-converted';
import { writeConverted, type WriteResult } from '../../node/files/write-converted';
import { exportWarnings } from '../../shared/check/report/summary';
import { reportOn } from '../../shared/check/report/report';
import { formatDiagnostic, isFailure, reasonsIn } from '../../shared/story/diagnostics';
import { countOf, listOf, someOf } from '../../shared/util/text/prose';
import { EXIT_STATUS, notify, plainLine } from '../../node/terminal-output';

const MOST_REASONS_LISTED = 50;
const EXTENSIONS = listOf(
  OUTPUT_FORMATS.map(({ extension }) => `.${extension}`),
  'or',
);
const UNKNOWN_EXTENSION = `Its name must end in ${EXTENSIONS}.`;

function parseTarget(file: string): string {
  if (!outputFormatOf(file)) throw new InvalidArgumentError(UNKNOWN_EXTENSION);
  return file;
}

function indented(lines: readonly string[]): string {
  return lines.map((line) => `\n  ${plainLine(line)}`).join('');
}

function explain(outcome: WriteResult, file: string, plain?: boolean): string {
  switch (outcome.result) {
    case 'written':
      return `Wrote ${file}.${indented(outcome.notes)}`;
    case 'refused': {
      const rest = (count: number): string => `… and ${countOf(count, 'more reason')}.`;
      const reasons = indented(someOf(outcome.reasons, MOST_REASONS_LISTED, rest));
      return `${file} was not written, because ${plain ? 'the story cannot be made plain' : 'part of the story would be lost'}:${reasons}`;
    }
    case 'exists':
      return `${file} already exists. Add --force to replace it.`;
    case 'is-source':
      return `${file} is the story being converted, and is never replaced. Choose another name.`;
    case 'unknown-extension':
      return `${file} was not written. ${UNKNOWN_EXTENSION}`;
    case 'failed':
      return `${file} cannot be written: ${outcome.reason}.`;
  }
}

interface ConvertFlags {
  readonly force?: boolean;
  readonly plain?: boolean;
}

function convertFile(from: string, to: string, { force, plain }: ConvertFlags): number {
  const source = readStory(from);
  if (isFailure(source)) {
    for (const each of reasonsIn(source)) notify(plainLine(formatDiagnostic(each)));
    return EXIT_STATUS.badStory;
  }
  const outcome = writeConverted(source, to, { replace: force, plain });
  notify(explain(outcome, plainLine(to), plain));
  if (outcome.result !== 'written') return EXIT_STATUS.badStory;
  const warnings = exportWarnings(reportOn(source));
  if (warnings.length > 0) notify(`It has problems:${indented(warnings)}`);
  return EXIT_STATUS.fine;
}

export function addConvertCommand(program: Command, finish: (status: number) => void): void {
  program
    .command('convert')
    .description('write a story in another format')
    .argument('<from>', 'a story file')
    .argument('<to>', `the file to write, ending in ${EXTENSIONS}`, parseTarget)
    .option('--force', 'replace the file if it exists')
    .option('--plain', "write a .txt or .json that the choice-story assignment's loader takes")
    .action((from: string, to: string, flags: ConvertFlags) =>
      finish(convertFile(from, to, flags)),
    );
}

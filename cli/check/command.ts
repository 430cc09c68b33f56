import { InvalidArgumentError, Option, type Command } from 'commander';
import { check, type CheckFlags } from './check';

function parseBudget(text: string): number {
  const states = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  if (states > 0 && Number.isSafeInteger(states)) return states;
  throw new InvalidArgumentError('The budget must be a whole number of states, 1 or more.');
}

export function addCheckCommand(program: Command, finish: (status: number) => void): void {
  program
    .command('check')
    .description("list a story's problems, endings and traps, or those of a folder of stories")
    .argument('<paths...>', 'story files, and folders to search for them')
    .addOption(new Option('--json', 'print an array with an entry for each story').conflicts('csv'))
    .option('--csv', 'print a row for each story, for a spreadsheet')
    .option('--goal <V>', 'the ending to aim for, in place of those marked "win"')
    .option('--rubric', 'also apply the rules of the choice-story assignment')
    .option('--budget <N>', 'the most states to search in each story', parseBudget)
    .action((paths: string[], flags: CheckFlags) => finish(check(paths, flags)));
}

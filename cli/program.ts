import { Command, InvalidArgumentError } from 'commander';
import { description, version } from '../package.json';
import { addCheckCommand } from './check/command';
import { addConvertCommand } from './convert/convert';
import { hasDisplay } from './desktop/display';
import { appExecutable, openApp } from './desktop/open-app';
import { isSandboxBlocked, SANDBOX_ADVICE, SANDBOX_BLOCKED } from './desktop/sandbox';
import { notify } from './notify';
import { plainMessage } from './plain';
import { play, playBundled, type PlayOptions } from './play/play';

function parseSeed(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('The seed must be a whole number.');
  return Number(BigInt.asUintN(32, BigInt(text)));
}

async function open(story: string | undefined): Promise<number> {
  const instead = 'so Wayfork plays here in the terminal.';
  if (hasDisplay()) {
    const executable = await appExecutable();
    if (!isSandboxBlocked(executable)) return openApp(executable, story);
    notify(`${SANDBOX_BLOCKED}, ${instead} ${SANDBOX_ADVICE}`);
  } else notify(`There is no display to open the app on, ${instead}`);
  return story === undefined ? playBundled() : play(story, {});
}

export function createProgram(finish: (status: number) => void): Command {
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
    .action(async (story: string, options: PlayOptions) => finish(await play(story, options)));

  addCheckCommand(program, finish);
  addConvertCommand(program, finish);

  return program;
}

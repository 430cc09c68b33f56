import { existsSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { readable, type MissingText } from '../../shared/check/program/match';
import { inputsOf, type ProgramTurn } from '../../shared/check/program/moves';
import type { ProgramFailure } from '../../shared/check/program/result';
import { clip, quoted } from '../../shared/util/text/prose';
import type { RunningProgram } from './running-program';

const LONGEST_SHOWN = 600;
const FLUSH =
  ' Nothing that it printed arrived. In C, call fflush(stdout) after printing, and test again.';
const ERROR_LINES = 6;
/** Java and JavaScript put the cause first, and a long stack would push it out of the last lines. */
const OUTER_FRAMES = /^([ \t]+at .*\r?\n)(?:[ \t]+at .*\r?\n)+/gm;
/** The statuses with which sh and cmd.exe say that they could not run a command. */
const NOT_RUN = new Set<unknown>([126, 127, 9009]);
const FILE_NAME = /^(?:\.[/\\]\S+|[\w /\\-]+\.(?:py|java|jar|js|c|cpp|rb|go|sh))$/;

/** The program's file, if the command seems to name one. */
export const fileNamedIn = (command: string): string | undefined =>
  command
    .match(/"[^"]*"|'[^']*'|\S+/g)
    ?.map((word) => word.replace(/^["']|["']$/g, ''))
    .find((word) => FILE_NAME.test(word));

const shown = (text: string): string =>
  clip(readable(text).replace(/\s+/g, ' ').trim(), LONGEST_SHOWN);

/** Puts a game's outcome into words. With no `mismatch`, all the text was right, and only the end can be wrong. */
export function explain(
  run: RunningProgram,
  turns: readonly ProgramTurn[],
  mismatch: MissingText | null,
  isLate = false,
): ProgramFailure | null {
  const { status, errors, launch } = run;
  // Output that is held back is lost if the program crashes or hangs, so the fault may be at any turn.
  const isUnseen = run.hasHadInput && mismatch?.turn === 0 && mismatch.got === '';
  const inputs = inputsOf(mismatch && !isUnseen ? turns.slice(0, mismatch.turn + 1) : turns);
  let when = inputs.length > 0 ? `After ${quoted(inputs.at(-1) ?? '')} was typed` : 'At the start';
  if (isUnseen) when = 'Somewhere in this game';
  const lines = stripVTControlCharacters(errors)
    .replace(OUTER_FRAMES, '$1')
    .replaceAll(launch.folder + path.sep, '')
    .trimEnd()
    .split(/\r?\n/);
  const error =
    lines
      .slice(-ERROR_LINES)
      .map((line) => clip(line, LONGEST_SHOWN))
      .join('\n') || undefined;
  const [wanted] = mismatch?.missing.texts ?? [];
  const texts = { expected: wanted && shown(wanted), got: shown(mismatch?.got ?? run.reply) };
  const failed = (
    kind: ProgramFailure['kind'],
    reason: string,
    more: object = texts,
  ): ProgramFailure => ({ kind, reason: reason + (isUnseen ? FLUSH : ''), inputs, ...more, error });

  if (status && run.output === '' && inputs.length === 0) {
    const file = fileNamedIn(launch.command);
    if (file && !existsSync(path.resolve(launch.folder, file)))
      return failed(
        'no-program',
        `There is no ${file} in the story's folder, so the program could not start.`,
        {},
      );
    if (NOT_RUN.has(status) || errors.includes('is not recognized as an internal'))
      return failed(
        'no-command',
        `The command ${quoted(launch.command)} could not be run. Check its spelling, and that it works in a terminal.`,
        {},
      );
  }
  if (run.hasFlooded)
    return failed(
      'too-much-output',
      `${when}, the program printed without end. Look for a loop that prints and never asks for input.`,
    );
  // Some programs end well with a status other than 0, but those write no error.
  if (typeof status === 'string' || (status && (error || mismatch)))
    return failed(
      'crashed',
      `${when}, the program crashed (${typeof status === 'string' ? status : `exit status ${status}`}).${error ? ' Its error usually says why.' : ''}`,
    );
  if (mismatch) {
    const what = isUnseen ? 'anything' : mismatch.missing.what;
    if (isLate)
      return failed(
        'too-slow',
        `${when}, the program took too long to print ${what}. Look for a loop that never ends, or a long pause.`,
      );
    const did = status === null ? 'did not print' : 'stopped without printing';
    const advice =
      inputs.length > 0
        ? 'Check where it goes for that input, and that it prints all of the text there, even at an ending.'
        : 'It must print that before it asks for anything.';
    return failed('wrong-text', `${when}, the program ${did} ${what}. ${advice}`);
  }
  if (status === null)
    return failed(
      'did-not-stop',
      `${when}, the game was over, but the program kept running. It must stop there, and ask for nothing more.`,
      { got: texts.got },
    );
  return run.hasLeftChildren
    ? failed(
        'left-running',
        'The program ended, but left another process running. It must end, or wait for, all that it starts.',
        {},
      )
    : null;
}

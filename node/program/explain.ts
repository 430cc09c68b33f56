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
const AT_START = 'It must print that before it asks for a choice.';
const ON_THE_WAY =
  'Check where it goes for that input, and that it prints all of the text there, even at an ending.';
const ADVICE: Partial<Record<ProgramFailure['kind'], string>> = {
  'too-much-output': 'Look for a loop that prints and never asks for input.',
  'too-slow': 'Look for a loop that never ends, or a long pause.',
  'did-not-stop': 'It must stop there, and ask for no more choices.',
  'left-running': 'It must end, or wait for, all that it starts.',
};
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

/** The end of the error output, where a crash's cause is. */
function errorOf({ errors, launch }: RunningProgram): string | undefined {
  const text = stripVTControlCharacters(errors).replace(OUTER_FRAMES, '$1').trimEnd();
  const lines = text.replaceAll(launch.folder + path.sep, '').split(/\r?\n/);
  const last = lines.slice(-ERROR_LINES).map((line) => clip(line, LONGEST_SHOWN));
  return last.join('\n') || undefined;
}

type Cause = readonly [ProgramFailure['kind'], string];

function whyNotStarted({
  status,
  errors,
  launch: { command, folder },
}: RunningProgram): Cause | null {
  const file = fileNamedIn(command);
  if (file && !existsSync(path.resolve(folder, file)))
    return [
      'no-program',
      `There is no ${file} in the story's folder, so the program could not start.`,
    ];
  const reason = `The command ${quoted(command)} could not be run. Check its spelling, and that it works in a terminal.`;
  const isNotRun = NOT_RUN.has(status) || errors.includes('is not recognized as an internal');
  return isNotRun ? ['no-command', reason] : null;
}

/** Puts a game's outcome into words. With no `mismatch`, all the text was right, and only the end can be wrong. */
export function explain(
  run: RunningProgram,
  turns: readonly ProgramTurn[],
  mismatch: MissingText | null,
  isLate = false,
): ProgramFailure | null {
  const [{ status, launch }, error] = [run, errorOf(run)];
  // Output that is held back is lost if the program crashes or hangs, so the fault may be at any turn.
  const isUnseen = run.hasHadInput && mismatch?.turn === 0 && mismatch.got === '';
  const typed = inputsOf(mismatch && !isUnseen ? turns.slice(0, mismatch.turn + 1) : turns);
  const inputs = [...(launch.answers ?? []), ...typed];
  const cause = status && run.output === '' && inputs.length === 0 && whyNotStarted(run);
  if (cause) return { kind: cause[0], reason: cause[1], inputs, error };

  let when = typed.length > 0 ? `After ${quoted(typed.at(-1) ?? '')} was typed` : 'At the start';
  if (isUnseen) when = 'Somewhere in this game';
  const what = isUnseen ? 'anything' : mismatch?.missing.what;
  const [wanted] = mismatch?.missing.texts ?? [];
  const texts = { expected: wanted && shown(wanted), got: shown(mismatch?.got ?? run.reply) };
  const failed = (kind: ProgramFailure['kind'], did: string): ProgramFailure => {
    const reason = `${when}, the program ${did} ${ADVICE[kind] ?? ''}`.trim();
    return { kind, reason: reason + (isUnseen ? FLUSH : ''), inputs, ...texts, error };
  };

  if (run.hasFlooded) return failed('too-much-output', 'printed without end.');
  const how = typeof status === 'string' ? status : `exit status ${status}`;
  // Some programs end well with a status other than 0, but those write no error.
  if (typeof status === 'string' || (status && (error || mismatch)))
    return failed('crashed', `crashed (${how}).${error ? ' Its error usually says why.' : ''}`);
  if (what && isLate) return failed('too-slow', `took too long to print ${what}.`);
  const did = status === null ? 'did not print' : 'stopped without printing';
  if (what)
    return failed('wrong-text', `${did} ${what}. ${typed.length > 0 ? ON_THE_WAY : AT_START}`);
  if (status === null) return failed('did-not-stop', 'kept running, though the game was over.');
  return run.hasLeftChildren ? failed('left-running', 'ended, but left a process running.') : null;
}

export function explainStrays(run: RunningProgram, turns: readonly ProgramTurn[]): ProgramFailure {
  const inputs = [...(run.launch.answers ?? []), ...inputsOf(turns)];
  const reason = `After ${quoted(inputs.at(-1) ?? '')} was typed, the program printed most of the story. It must print only where the player has come to. Move any printing of the whole story out of the game's loop.`;
  return { kind: 'too-much-output', reason, inputs };
}

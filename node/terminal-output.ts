import { fstatSync, writeFileSync } from 'node:fs';
import { attempt } from '../shared/util/attempt';
import { errorCode, reasonFor } from './files/file-errors';
import { showControls } from '../shared/util/text/clean';

// What may reach a terminal. Joiners, variation selectors and the marks that only lend a direction
// to their neighbours (U+061C, U+200E, U+200F) are part of real writing, and pass.

const UNSEEN = [
  // Embeddings, overrides and isolates, which turn the text after them round.
  '\\u202a-\\u202e\\u2066-\\u2069',
  // Line and paragraph separators, and the breaks and operators that have no width.
  '\\u2028\\u2029\\u00ad\\u200b\\u2060-\\u2064\\ufeff',
  // Shaping switches, annotation and music controls, and tags, which can spell out hidden text.
  '\\u206a-\\u206f\\ufff9-\\ufffb\\u{1d173}-\\u{1d17a}\\u{e0000}-\\u{e007f}',
].join('');
/** The one honest use of tags, as in the flag of Wales. */
const REGION_FLAG = '\\u{1f3f4}[\\u{e0030}-\\u{e0039}\\u{e0061}-\\u{e007a}]{3,6}\\u{e007f}';
const FLAG_OR_UNSEEN = new RegExp(`(${REGION_FLAG})|[${UNSEEN}]`, 'gu');
/** `JSON.stringify` escapes only the controls below a space. */
const UNESCAPED = new RegExp(`[\\u007f-\\u009f${UNSEEN}]`, 'gu');

function replaceUnseen(text: string, sign: string): string {
  return text.replace(FLAG_OR_UNSEEN, (_, flag: string | undefined) => flag ?? sign);
}

/** Leaves a sign for each invisible control, so that one name cannot pass for another. */
export function showUnseen(text: string): string {
  return replaceUnseen(text, '\ufffd');
}

/** A story's text, where signs for invisible controls would only litter right-to-left prose. */
export function plainProse(text: string): string {
  return showControls(replaceUnseen(text, ''));
}

export function plainMessage(text: string): string {
  return showControls(showUnseen(text));
}

/** A line break in a name would let it pose as other output. */
export function plainLine(text: string): string {
  return plainMessage(text).replace(/[\t\n]/g, ' ');
}

/** Parses to the same values as `JSON.stringify` would give. */
export function plainJson(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNESCAPED, (found) => found.split('').map(escape).join(''));
}

/** Messages go to standard error, which leaves standard output to the story or the report. */
export function notify(message: string): void {
  process.stderr.write(`${plainMessage(message)}\n`);
}

export const EXIT_STATUS = { fine: 0, badStory: 1, wrongUsage: 2 } as const;

/** Ends the command, with the reason, when its output cannot be written. */
export function guardOutput(): void {
  const { stdout, stderr } = process;
  const stop = (error: unknown): never => {
    // A reader such as `head` may close the pipe early, which is no fault of ours.
    if (errorCode(error) === 'EPIPE') process.exit(EXIT_STATUS.fine);
    notify(`The output is not complete, because ${reasonFor(error)}.`);
    process.exit(EXIT_STATUS.badStory);
  };
  for (const stream of [stdout, stderr]) stream.on('error', stop);
  if (!attempt(() => fstatSync(stdout.fd).isFile())) return;
  // Node's own stream does not notice when a file takes only part of what is written.
  stdout._write = (chunk: Buffer, _encoding, done): void => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      stop(error);
    }
    done();
  };
}

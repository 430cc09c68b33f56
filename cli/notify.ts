import { plainMessage } from './plain';

/** Messages go to standard error, which leaves standard output to the story or the report. */
export function notify(message: string): void {
  process.stderr.write(`${plainMessage(message)}\n`);
}

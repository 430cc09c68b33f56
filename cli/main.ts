import { CommanderError } from 'commander';
import { EXIT_STATUS, notify } from './output';
import { createProgram } from './program';
import { errorCode } from '../node/files/file-errors';

// A reader such as `head` may close the pipe early, which is no fault of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    process.exit(errorCode(error) === 'EPIPE' ? EXIT_STATUS.fine : EXIT_STATUS.badStory);
  });
}

// Inside a package this runs on Electron as plain Node, where Commander would guess at arguments.
createProgram((status) => (process.exitCode = status))
  .parseAsync(process.argv, { from: 'node' })
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT_STATUS.fine : EXIT_STATUS.wrongUsage;
    } else {
      notify(error instanceof Error ? error.message : String(error));
      process.exitCode = EXIT_STATUS.badStory;
    }
  });
